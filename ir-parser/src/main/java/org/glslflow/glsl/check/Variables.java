package org.glslflow.glsl.check;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;

/** Makes the symbol and the IR variable for each name that a declaration introduces. */
final class Variables {
    private final CheckContext cx;
    private @Nullable Set<String> madePrecise;

    Variables(CheckContext cx) {
        this.cx = cx;
    }

    /** A global or a local variable. */
    VariableSymbol initialized(
            Name name,
            DeclaredEntity entity,
            Precision precision,
            @Nullable TypedExpr initializer,
            boolean isConfigured) {
        QualifierList qualifiers = entity.qualifiers();
        boolean isConst = qualifiers.has("const");
        boolean isConstant = isConst && (initializer == null || cx.constants.isConstant(initializer));
        if (initializer != null) {
            new Initializers(cx).checkAllowed(entity, initializer, isConstant);
        } else if (isConst) {
            cx.report(SemanticError.MISSING_INITIALIZER, name.origin(), name.text());
        }
        VariableSymbol.Kind kind = isConstant ? constantKind(qualifiers) : VariableSymbol.Kind.ORDINARY;
        Storage storage = !cx.scopes.isGlobal()
                ? Storage.LOCAL
                : isConst && !isConstant ? Storage.GLOBAL : qualifiers.globalStorage(cx);
        Set<Variable.Trait> traits = traits(name, qualifiers.published, isConfigured);
        if (storage == Storage.GLOBAL && initializer == null && !cx.isPrelude()) {
            traits.add(Variable.Trait.UNINITIALIZED);
        }
        if (qualifiers.has("inout") || (qualifiers.has("varying") && cx.language.stage() == null)) {
            traits.add(Variable.Trait.PRESET);
        }
        if (kind == VariableSymbol.Kind.SPECIALIZATION_CONSTANT) {
            traits.add(Variable.Trait.SPECIALIZATION);
        }
        Constant value =
                isConstant && initializer != null && !Shapes.isUnknown(entity.type()) ? initializer.constant() : null;
        Expr.Provenance provenance = isConfigured
                        || (initializer != null
                                && ConstantExpressions.provenance(initializer) == Expr.Provenance.CONFIGURED)
                ? Expr.Provenance.CONFIGURED
                : Expr.Provenance.NAMED;
        VariableSymbol symbol = new VariableSymbol(
                new Variable(name.text(), entity.type(), storage, precision, traits),
                entity.type(),
                qualifiers.published,
                cx.chunk.span(name.origin()),
                kind,
                value,
                provenance,
                cx.isPrelude());
        if (initializer != null) {
            cx.specializations.declare(symbol, initializer);
        }
        return symbol;
    }

    private static VariableSymbol.Kind constantKind(QualifierList qualifiers) {
        return qualifiers.setting("constant_id") != null || qualifiers.isOpen
                ? VariableSymbol.Kind.SPECIALIZATION_CONSTANT
                : VariableSymbol.Kind.CONSTANT;
    }

    /** A variable that has no value of its own: a parameter, a block's instance or a block's member. */
    VariableSymbol plain(
            Name name,
            Type type,
            Storage storage,
            Precision precision,
            Qualifiers qualifiers,
            VariableSymbol.Kind kind,
            boolean isConfigured) {
        Set<Variable.Trait> traits = traits(name, qualifiers, isConfigured);
        if (kind == VariableSymbol.Kind.BLOCK_INSTANCE && (qualifiers.has("uniform") || qualifiers.has("buffer"))) {
            traits.add(Variable.Trait.RESOURCE_BLOCK);
        }
        Variable variable = new Variable(name.text(), type, storage, precision, traits);
        return new VariableSymbol(
                variable,
                type,
                qualifiers,
                cx.chunk.span(name.origin()),
                kind,
                null,
                Expr.Provenance.NAMED,
                cx.isPrelude());
    }

    private Set<Variable.Trait> traits(Name name, Qualifiers qualifiers, boolean isConfigured) {
        Set<Variable.Trait> traits = EnumSet.noneOf(Variable.Trait.class);
        for (String word : qualifiers.words()) {
            switch (word) {
                case "const" -> traits.add(Variable.Trait.CONST);
                case "precise" -> traits.add(Variable.Trait.PRECISE);
                case "shared" -> traits.add(Variable.Trait.SHARED);
                case "nonuniformEXT" -> traits.add(Variable.Trait.NONUNIFORM);
                case "flat", "perprimitiveEXT", "perprimitiveNV" -> traits.add(Variable.Trait.FLAT);
                default -> {}
            }
        }
        if (isConfigured) {
            traits.add(Variable.Trait.CONFIGURED);
        }
        if (madePrecise().contains(name.text())) {
            traits.add(Variable.Trait.PRECISE);
        }
        return traits;
    }

    /** The names in this chunk's {@code precise a, b;} statements, which reach back to their declarations. */
    private Set<String> madePrecise() {
        if (madePrecise == null) {
            madePrecise = new HashSet<>();
            Chunk chunk = cx.chunk;
            boolean isInList = false;
            for (int i = 0; i + 1 < chunk.size(); i++) {
                Token token = chunk.token(i);
                boolean isListed = isInList
                        && (token.is(",")
                                || chunk.token(i + 1).is(",")
                                || chunk.token(i + 1).is(";"));
                if (isListed) {
                    madePrecise.add(token.text());
                }
                isInList = isListed || (token.isIdentifier() && token.is("precise"));
            }
        }
        return madePrecise;
    }
}
