package org.glslflow.glsl.check;

import java.util.Set;
import org.glslflow.glsl.builtin.BuiltinVariable;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.sema.ChunkSummary;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.glsl.syntax.Qualifier;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** Declarations of what already exists: sizes for unsized arrays, built-in variables, and added qualifiers. */
final class Redeclarations {
    private final CheckContext cx;

    Redeclarations(CheckContext cx) {
        this.cx = cx;
    }

    /** Says whether the declaration is of an existing variable, and if so applies it. */
    boolean redeclare(Name name, DeclaredEntity entity) {
        if (name.text().startsWith("gl_") && cx.scopes.isGlobal() && !cx.isPrelude()) {
            BuiltinVariable builtin = BuiltinVariables.find(name.text(), cx.language);
            if (builtin != null) {
                builtin(name, entity, builtin);
                return true;
            }
        }
        if (entity.type() instanceof Type.Array array
                && cx.scopes.getHere(GlobalScope.nameKey(name.text())) instanceof VariableSymbol earlier
                && !earlier.isPrelude()
                && earlier.kind() == VariableSymbol.Kind.ORDINARY
                && isResized(earlier.type(), array)
                && earlier.qualifiers()
                        .words()
                        .equals(entity.qualifiers().published.words())) {
            int highest = cx.usage.highestIndex(earlier.variable());
            if (array.length() > 0 && highest >= array.length()) {
                cx.report(SemanticError.SIZE_BELOW_INDEX, name.origin(), name.text(), array.length(), highest);
            }
            new VertexArrays(cx).declare(name.text(), entity);
            replace(name, earlier.redeclared(array, earlier.qualifiers()), array.length());
            return true;
        }
        return false;
    }

    private static boolean isResized(Type earlier, Type.Array later) {
        return earlier instanceof Type.Array array
                && Shapes.isUnsized(array)
                && Shapes.agree(array.element(), later.element());
    }

    /** {@code size} is as in {@link ChunkSummary#redeclares}. */
    void replace(Name name, VariableSymbol symbol, int size) {
        cx.names.add(name.origin().start(), symbol, Occurrence.Role.MENTION);
        cx.scopes.bind(symbol, name.origin().end());
        if (cx.scopes.isGlobal()) {
            cx.usage.redeclare(name.text(), size);
        }
    }

    private void builtin(Name name, DeclaredEntity entity, BuiltinVariable builtin) {
        Gate gate = builtin.redeclaration();
        QualifierList qualifiers = entity.qualifiers();
        if (gate == null) {
            cx.report(SemanticError.RESERVED_PREFIX, name.origin());
        } else if (!entity.is(BuiltinSymbols.direction(builtin))
                && cx.language.stage() != null
                && !qualifiers.isOpen
                && !(entity.is("") && name.text().startsWith("gl_Last"))) {
            cx.report(SemanticError.BAD_REDECLARATION, name.origin(), name.text(), "as " + Reporter.quote(builtin));
        } else if (cx.reporter.require(gate, "redeclarations of " + Reporter.quote(name.text()), name.origin())) {
            checkType(name, entity.type(), builtin.type());
            cx.declarations.checkQualifiers(entity);
        }
        if (cx.scopes.find(name.text()) instanceof VariableSymbol earlier
                && !Set.copyOf(earlier.qualifiers().layouts()).equals(Set.copyOf(qualifiers.published.layouts()))) {
            cx.report(SemanticError.BAD_REDECLARATION, name.origin(), name.text(), "with the same layout each time");
        }
        VariableSymbol symbol = BuiltinSymbols.symbol(builtin);
        Type type = entity.type() instanceof Type.Array && symbol.type() instanceof Type.Array
                ? entity.type()
                : symbol.type();
        replace(
                name,
                symbol.redeclared(type, symbol.qualifiers().and(qualifiers.published)),
                type instanceof Type.Array array ? array.length() : ChunkSummary.BEFORE_USE);
    }

    /** A built-in keeps its type, but may get a size within its limit. */
    void checkType(Name name, Type declared, Type builtin) {
        if (declared instanceof Type.Array array
                && builtin instanceof Type.Array original
                && (Shapes.agree(array.element(), original.element()) || Shapes.isUnsized(original.element()))) {
            int limit = BuiltinSymbols.lengthLimit(cx, name.text());
            if (array.length() > limit) {
                cx.report(
                        SemanticError.BAD_REDECLARATION,
                        name.origin(),
                        name.text(),
                        "with at most " + limit + " elements");
            }
        } else if (!Shapes.agree(declared, builtin)) {
            cx.report(
                    SemanticError.BAD_REDECLARATION,
                    name.origin(),
                    name.text(),
                    "with the type " + Reporter.quote(builtin));
        }
    }

    /** {@code invariant name;} and {@code precise name;} */
    void requalify(Name name, QualifierList qualifiers) {
        VariableSymbol symbol = cx.expressions.resolve(name.text(), name.origin());
        cx.names.add(name.origin().start(), symbol, Occurrence.Role.MENTION);
        Storage storage = symbol.variable().storage();
        if (storage == Storage.UNKNOWN || qualifiers.isOpen) {
            return;
        }
        if (symbol.isBuiltIn()
                && symbol.kind() == VariableSymbol.Kind.CONSTANT
                && qualifiers.setting("constant_id") != null) {
            cx.scopes.bind(symbol.specialized(), name.origin().end());
            return;
        }
        for (Qualifier qualifier : qualifiers.written) {
            String refusal = switch (qualifier.word()) {
                case "precise" -> storage.isLocal() || cx.scopes.isGlobal() ? null : "a global from inside a function";
                case "invariant" -> invarianceRefusal(symbol);
                default -> "a variable that is already declared";
            };
            if (refusal != null) {
                cx.report(SemanticError.MISPLACED_QUALIFIER, qualifier.origin(), qualifier.word(), refusal);
            }
        }
        if (cx.scopes.isGlobal()) {
            cx.usage.redeclare(name.text(), ChunkSummary.BEFORE_USE);
        }
    }

    private @Nullable String invarianceRefusal(VariableSymbol symbol) {
        if (!cx.scopes.isGlobal()) {
            return "anything from inside a function";
        } else if (symbol.name().equals("gl_FrontFacing")) {
            return "`gl_FrontFacing`";
        }
        Storage storage = symbol.variable().storage();
        return QualifierRules.invarianceRefusal(
                cx,
                storage == Storage.INPUT
                        ? "in"
                        : storage == Storage.OUTPUT || symbol.qualifiers().has("out") ? "out" : "");
    }
}
