package org.glslflow.glsl.sema;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.glslflow.glsl.builtin.BuiltinVariable;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.ir.Expr;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Built-in variables as symbols, and the redeclarations that change them. */
final class BuiltIns {
    private BuiltIns() {}

    /** The members that a redeclaration of a built-in block keeps. */
    record KeptMembers(Set<String> names) {
        static GlobalScope.Key<KeptMembers> key(String block, String direction) {
            return new GlobalScope.Key<>(KeptMembers.class, direction + " " + block);
        }
    }

    /** Null if this language has no such variable; that is reported if another has. */
    static @Nullable VariableSymbol resolve(Context cx, String name, Origin origin) {
        BuiltinVariable builtin = BuiltinVariables.find(name, cx.language);
        if (builtin == null) {
            BuiltinVariables.named(name).stream()
                    .map(BuiltinVariable::gate)
                    .reduce(Gate::or)
                    .ifPresent(gate -> cx.reporter.require(gate, Reporter.quote(name), origin));
            return null;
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
