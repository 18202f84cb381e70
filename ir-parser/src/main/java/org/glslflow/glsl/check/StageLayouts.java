package org.glslflow.glsl.check;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.glslflow.glsl.builtin.BuiltinVariable;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.LayoutQualifier;
import org.glslflow.glsl.check.QualifierList.Setting;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Declarations such as {@code layout(triangles) in;}, which set a default or describe the whole stage. */
final class StageLayouts {
    private static final List<String> AXES = List.of("local_size_x", "local_size_y", "local_size_z");

    /** Later declarations may change these; all the others must agree. */
    private static final Set<String> DEFAULTS = Set.of(
            "packing", "order", "sampler", "image", "stream", "xfb_buffer", "xfb_stride", "set", "binding", "offset");

    private final CheckContext cx;

    StageLayouts(CheckContext cx) {
        this.cx = cx;
    }

    /** {@code topic} is a qualifier's group, or its name if it has none. */
    private static GlobalScope.Key<Qualifiers.Layout> key(String storage, String topic) {
        return new GlobalScope.Key<>(Qualifiers.Layout.class, storage + " " + topic);
    }

    private static String topic(String name) {
        List<LayoutQualifier> uses = LayoutQualifier.named(name);
        return uses.isEmpty() || uses.get(0).group().isEmpty()
                ? name
                : uses.get(0).group();
    }

    /** What a declaration's own layout says on a topic, or else the default for its storage. */
    Qualifiers.@Nullable Layout inEffect(QualifierList qualifiers, String topic) {
        return qualifiers.published.layouts().stream()
                .filter(layout -> topic(layout.name()).equals(topic))
                .reduce((first, last) -> last)
                .orElseGet(() -> cx.globals.get(key(qualifiers.storage, topic)));
    }

    boolean isDeclared(String storage, String topic) {
        return cx.globals.get(key(storage, topic)) != null;
    }

    void declare(QualifierList qualifiers) {
        Map<String, Setting> lastOfTopic = new LinkedHashMap<>();
        for (Setting setting : qualifiers.settings) {
            String topic = topic(setting.name());
            Setting earlier = lastOfTopic.put(topic, setting);
            if (earlier != null
                    && !DEFAULTS.contains(topic)
                    && !earlier.name().equals(setting.name())
                    && !cx.has(Feature.REPEATED_LAYOUTS)) {
                cx.report(SemanticError.CONFLICTING_QUALIFIERS, setting.origin(), setting.name(), earlier.name());
            }
        }
        lastOfTopic.forEach((topic, setting) -> set(qualifiers.storage, topic, setting));
        new VertexArrays(cx).declareLayout(qualifiers.storage, lastOfTopic.values());
        for (Setting setting : qualifiers.settings) {
            if (setting.name().startsWith("local_size") || setting.name().startsWith("derivative_group")) {
                declareWorkGroup(setting.origin());
                return;
            }
        }
    }

    private void set(String storage, String topic, Setting setting) {
        Qualifiers.Layout layout = new Qualifiers.Layout(setting.name(), setting.value());
        Qualifiers.Layout earlier = cx.globals.get(key(storage, topic));
        boolean isComparable =
                earlier != null && !DEFAULTS.contains(topic) && (earlier.value() == null) == (layout.value() == null);
        if (isComparable && !layout.equals(earlier) && !cx.isPrelude()) {
            cx.report(SemanticError.CONFLICTING_QUALIFIERS, setting.origin(), layout, Objects.requireNonNull(earlier));
        }
        cx.globals.put(key(storage, topic), layout);
    }

    /** Gives {@code gl_WorkGroupSize} its value, if the layouts so far fix one. */
    private void declareWorkGroup(Origin origin) {
        long[] size = {1, 1, 1};
        boolean isDeclared = false;
        boolean isKnown = true;
        for (int axis = 0; axis < size.length; axis++) {
            Qualifiers.Layout layout = cx.globals.get(key("in", AXES.get(axis)));
            boolean isSpecialized = cx.globals.get(key("in", AXES.get(axis) + "_id")) != null;
            isDeclared |= layout != null || isSpecialized;
            isKnown &= !isSpecialized && (layout == null || layout.value() != null);
            size[axis] = layout == null ? 1 : Objects.requireNonNullElse(layout.value(), 1);
        }
        BuiltinVariable builtin = BuiltinVariables.find(BuiltinSymbols.WORK_GROUP_SIZE, cx.language);
        if (!isDeclared || builtin == null) {
            return;
        }
        if (cx.globals.get(key("in", "local_size_variable")) != null) {
            cx.report(SemanticError.CONFLICTING_QUALIFIERS, origin, "local_size_variable", "local_size_x");
        }
        if (isKnown) {
            checkDerivativeGroups(size, origin);
        }
        VariableSymbol symbol = BuiltinSymbols.symbol(builtin);
        Constant value = isKnown ? new Constant.Components(Type.Numeric.vector(Scalar.UINT, 3), size) : null;
        cx.globals.put(GlobalScope.nameKey(symbol.name()), symbol.withValue(value));
        declarePosition("gl_LocalInvocationID");
        declarePosition("gl_GlobalInvocationID");
    }

    /** Notes the axes along which the invocations of a workgroup do not differ. */
    private void declarePosition(String name) {
        BuiltinVariable builtin = BuiltinVariables.find(name, cx.language);
        if (builtin == null) {
            return;
        }
        VariableSymbol symbol = BuiltinSymbols.symbol(builtin);
        Variable plain = symbol.variable();
        Set<Variable.Trait> traits = EnumSet.copyOf(plain.traits());
        if (isSingle("local_size_y")) {
            traits.add(Variable.Trait.ONE_ROW);
        }
        if (isSingle("local_size_z")) {
            traits.add(Variable.Trait.ONE_LAYER);
        }
        Variable variable = new Variable(name, plain.type(), plain.storage(), plain.precision(), traits);
        cx.globals.put(
                GlobalScope.nameKey(name),
                new VariableSymbol(
                        variable,
                        symbol.type(),
                        symbol.qualifiers(),
                        null,
                        symbol.kind(),
                        null,
                        symbol.provenance(),
                        false));
    }

    private boolean isSingle(String axis) {
        Qualifiers.Layout layout = cx.globals.get(key("in", axis));
        return cx.globals.get(key("in", axis + "_id")) == null && (layout == null || Objects.equals(layout.value(), 1));
    }

    private void checkDerivativeGroups(long[] size, Origin origin) {
        Qualifiers.Layout grouping = cx.globals.get(key("in", "derivatives"));
        if (grouping == null) {
            return;
        }
        boolean isQuads = grouping.name().contains("quads");
        if (isQuads ? size[0] % 2 != 0 || size[1] % 2 != 0 : size[0] * size[1] * size[2] % 4 != 0) {
            cx.report(
                    SemanticError.BAD_LAYOUT,
                    origin,
                    grouping.name(),
                    isQuads ? "needs an even width and height" : "needs a multiple of four invocations");
        }
    }
}
