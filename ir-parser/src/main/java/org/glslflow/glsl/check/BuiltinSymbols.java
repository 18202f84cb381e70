package org.glslflow.glsl.check;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.glslflow.glsl.builtin.BuiltinVariable;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Built-in variables as symbols, and the redeclarations that change them. */
final class BuiltinSymbols {
    static final String WORK_GROUP_SIZE = "gl_WorkGroupSize";

    private BuiltinSymbols() {}

    /** The members that a redeclaration of a built-in block keeps. */
    record KeptMembers(Set<String> names) {
        static GlobalScope.Key<KeptMembers> key(String block, String direction) {
            return new GlobalScope.Key<>(KeptMembers.class, direction + " " + block);
        }
    }

    /** Null if this language has no such variable; that is reported if another has. */
    static @Nullable VariableSymbol resolve(CheckContext cx, String name, Origin origin) {
        BuiltinVariable builtin = BuiltinVariables.find(name, cx.language);
        if (builtin == null) {
            return unavailable(cx, name, origin);
        }
        if (name.equals(WORK_GROUP_SIZE)) {
            cx.report(SemanticError.NO_WORK_GROUP_SIZE, origin);
        }
        String block = builtin.block();
        if (block != null) {
            KeptMembers kept = cx.globals.get(KeptMembers.key(block, direction(builtin)));
            if (kept != null && !kept.names.contains(name)) {
                cx.report(SemanticError.NOT_REDECLARED, origin, name, block);
            }
        }
        return symbol(builtin);
    }

    /** glslang declares the constants of all its extensions, enabled or not, and keeps the old colour outputs for Vulkan. */
    private static @Nullable VariableSymbol unavailable(CheckContext cx, String name, Origin origin) {
        List<BuiltinVariable> others = BuiltinVariables.named(name);
        Gate gate = others.stream().map(BuiltinVariable::gate).reduce(Gate::or).orElse(null);
        if (gate == null) {
            return null;
        }
        Runnable report = () -> cx.reporter.require(gate, Reporter.quote(name), origin);
        boolean isOldColour = (name.equals("gl_FragColor") || name.equals("gl_FragData"))
                && cx.isIn(Stage.FRAGMENT)
                && cx.has(Feature.DEPRECATED);
        if (others.get(0).direction() != BuiltinVariable.Direction.CONST && !isOldColour) {
            report.run();
            return null;
        }
        cx.reporter.lenientlyForVulkan(report);
        return symbol(others.get(0));
    }

    /** The value of a constant such as {@code gl_MaxClipDistances}; no limit at all if the language lacks it. */
    static int limit(CheckContext cx, String constant) {
        BuiltinVariable builtin = BuiltinVariables.find(constant, cx.language);
        return builtin != null && builtin.value() instanceof Constant.Components value
                ? (int) value.bits(0)
                : Integer.MAX_VALUE;
    }

    /** The most elements that a built-in array can have. */
    static int lengthLimit(CheckContext cx, String array) {
        return BuiltinVariables.named(array).stream()
                .map(BuiltinVariable::limit)
                .filter(Objects::nonNull)
                .mapToInt(constant -> limit(cx, constant))
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }

    static String direction(BuiltinVariable builtin) {
        return builtin.direction().name().toLowerCase(Locale.ROOT);
    }

    static VariableSymbol symbol(BuiltinVariable builtin) {
        List<String> words = builtin.isPatch() ? List.of("patch", direction(builtin)) : List.of(direction(builtin));
        VariableSymbol.Kind kind = builtin.direction() == BuiltinVariable.Direction.CONST
                ? VariableSymbol.Kind.CONSTANT
                : VariableSymbol.Kind.ORDINARY;
        return new VariableSymbol(
                builtin.variable(),
                builtin.type(),
                new Qualifiers(words, List.of()),
                null,
                kind,
                builtin.value(),
                builtin.isLimit() ? Expr.Provenance.CONFIGURED : Expr.Provenance.NAMED,
                false);
    }
}
