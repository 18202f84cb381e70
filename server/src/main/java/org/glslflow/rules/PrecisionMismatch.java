package org.glslflow.rules;

import java.net.URI;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.glslflow.edit.Fix;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.InterfaceVariable;
import org.glslflow.engine.ProgramStages;
import org.glslflow.engine.Unit;
import org.glslflow.findings.Finding;
import org.glslflow.findings.Suppressions;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Severity;
import org.glslflow.origin.Span;
import org.glslflow.source.ItemSourceMap;
import org.glslflow.text.Location;
import org.glslflow.workspace.FileKind;
import org.jspecify.annotations.Nullable;

/**
 * A uniform whose precision differs between two stages of an ES program, which then does not link.
 *
 * <pre>
 * uniform vec2 size;                          // blur.vert, where floats are highp
 * precision mediump float; uniform vec2 size; // blur.frag: reported
 * </pre>
 */
public final class PrecisionMismatch {
    static final String CODE = "precision-mismatch";

    private PrecisionMismatch() {}

    /** Those that hold in all of a document's variants. */
    public static List<Finding> of(Engine engine, GlslDocument document) {
        Map<Location, Finding> found = new LinkedHashMap<>();
        Set<Location> satisfied = new HashSet<>();
        for (Unit unit : document.units()) {
            boolean mayDiffer = unit.hasRoot(document.uri()) && mayBeEs(unit);
            for (Unit earlier : mayDiffer ? ProgramStages.before(engine, unit) : List.<Unit>of()) {
                for (InterfaceVariable uniform :
                        mayBeEs(earlier) ? InterfaceVariable.of(unit) : List.<InterfaceVariable>of()) {
                    Span name = uniform.symbol().span();
                    if (uniform.flow() == InterfaceVariable.Flow.UNIFORM && name != null) {
                        Finding finding = compare(unit, uniform, unit.locate(name), earlier);
                        if (finding == null) {
                            satisfied.add(unit.locate(name));
                        } else if (finding.location().uri().equals(document.uri())) {
                            found.put(finding.location(), finding);
                        }
                    }
                }
            }
        }
        found.keySet().removeAll(satisfied);
        return Suppressions.shown(found.values(), document);
    }

    /** Without a {@code #version}, a shader that states precisions is one for WebGL 1. */
    private static boolean mayBeEs(Unit unit) {
        Language language = unit.preprocessed().language();
        return language.target() != Target.VULKAN && (language.isEs() || language.version() == null);
    }

    private static @Nullable Finding compare(Unit unit, InterfaceVariable uniform, Location place, Unit earlier) {
        InterfaceVariable other = InterfaceVariable.of(earlier).stream()
                .filter(each -> each.flow() == InterfaceVariable.Flow.UNIFORM && each.meets(uniform))
                .findFirst()
                .orElse(null);
        Map<String, Precision> ours = precisionsOf(unit, uniform);
        Map<String, Precision> theirs = other == null ? Map.of() : precisionsOf(earlier, other);
        String part = ours.keySet().stream()
                .filter(name -> theirs.containsKey(name) && theirs.get(name) != ours.get(name))
                .findFirst()
                .orElse(null);
        if (other == null
                || part == null
                || mayBeConfigured(unit, earlier, uniform)
                || mayBeConfigured(earlier, unit, uniform)) {
            return null;
        }
        Precision here = Objects.requireNonNull(ours.get(part));
        Precision there = Objects.requireNonNull(theirs.get(part));
        URI file = earlier.plan().root().uri();
        // Drivers for ES 1.00 let it pass unless both stages use the uniform.
        boolean isUsed = StageMismatch.isUsed(unit, uniform, false) && StageMismatch.isUsed(earlier, other, false);
        return new Finding(
                CODE,
                isUsed || uniform.block() != null ? Severity.WARNING : Severity.HINT,
                "`" + uniform.name() + part + "` is `" + here.qualifier + "` here, but `" + there.qualifier + "` in "
                        + (unit.hasRoot(file) ? "the stage before" : FileKind.name(file))
                        + ", so the program may not link",
                place,
                List.of(new Finding.Related(
                        earlier.locate(Objects.requireNonNull(other.symbol().span())), "it is declared here too")),
                Set.of(),
                part.isEmpty() && there.compareTo(here) > 0 ? raising(unit, uniform, place, there) : List.of());
    }

    /** Those that are known, by what follows the name: nothing, or the path to a member of a struct. */
    private static Map<String, Precision> precisionsOf(Unit unit, InterfaceVariable uniform) {
        Precision precision = Precision.NONE;
        if (uniform.symbol() instanceof VariableSymbol variable) {
            precision = variable.variable().precision();
        } else if (uniform.symbol() instanceof FieldSymbol field) {
            precision =
                    Objects.requireNonNull(field.owner().field(field.name())).precision();
        }
        Map<String, Precision> parts = new LinkedHashMap<>();
        addParts("", uniform.type(), precision, unit.preprocessed().language().stage() == Stage.VERTEX, parts);
        return parts;
    }

    /** In a vertex shader that states no version, a number has the default of ES. */
    private static void addParts(
            String path, Type type, Precision stated, boolean isVertex, Map<String, Precision> parts) {
        if (type instanceof Type.Array array) {
            addParts(path, array.element(), stated, isVertex, parts);
        } else if (type instanceof Type.Struct struct) {
            struct.fields()
                    .forEach(field ->
                            addParts(path + "." + field.name(), field.type(), field.precision(), isVertex, parts));
        } else if (stated != Precision.NONE) {
            parts.put(path, stated);
        } else if (isVertex && type instanceof Type.Numeric number && number.scalar() != Scalar.BOOL) {
            parts.put(path, Precision.HIGH);
        }
    }

    /** Whether another {@code #if} configuration, or a file that is missing, may declare it otherwise. */
    private static boolean mayBeConfigured(Unit unit, Unit other, InterfaceVariable uniform) {
        return unit.preprocessed().hasUnresolvedInclude()
                || Stream.of("highp", "mediump", "lowp", uniform.name())
                        .anyMatch(word -> StageMismatch.hides(unit, other, word));
    }

    /** Offered for a plain declaration of one name. */
    private static List<Fix> raising(Unit unit, InterfaceVariable uniform, Location name, Precision wanted) {
        Item item = unit.itemAt(name.uri(), name.range().start());
        List<Token> tokens = item == null ? List.of() : item.chunk().tokens();
        for (int i = 2; item != null && i + 1 < tokens.size(); i++) {
            if (tokens.get(i).is(uniform.name())
                    && tokens.get(i - 1).is(uniform.type().toString())
                    && tokens.get(i + 1).is(";")) {
                boolean isStated = Stream.of("mediump", "lowp").anyMatch(tokens.get(i - 2)::is);
                Origin type = new Origin(isStated ? i - 2 : i - 1, i);
                ItemSourceMap sourceMap = new ItemSourceMap(unit, item);
                return sourceMap.isAuthored(type)
                        ? List.of(new Fix(
                                "Declare `" + uniform.name() + "` as `" + wanted.qualifier + "`",
                                Fix.Kind.QUICK_FIX,
                                () -> sourceMap.replacing(type, wanted.qualifier + " " + uniform.type())))
                        : List.of();
            }
        }
        return List.of();
    }
}
