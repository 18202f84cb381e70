package org.glslflow.glsl.sema;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.glsl.syntax.TypeSpecifier;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Declares variables, global and local, and hands other declarations on. */
final class Declarations {
    private final Context cx;
    private @Nullable Set<String> madePrecise;

    Declarations(Context cx) {
        this.cx = cx;
    }

    /** Any declaration but a function's. The result has one entry for each new variable. */
    List<TypedStmt.Declare> declare(Declaration declaration) {
        if (declaration instanceof Declaration.Variables variables) {
            return variables(variables);
        } else if (declaration instanceof Declaration.DefaultPrecision precision) {
            cx.precisions.declareDefault(precision);
        } else if (declaration instanceof Declaration.InterfaceBlock block) {
            if (!cx.scopes.isGlobal()) {
                cx.report(SemanticError.MISPLACED, block.name().origin(), "a block", "declared at the top level");
            }
            return new Blocks(cx).declare(block);
        } else if (declaration instanceof Declaration.Qualifiers qualifiers) {
            qualifiers(qualifiers);
        }
        return List.of();
    }

    /** Applies the rules for what may have which type, qualifiers and layout. Says whether the type can stand. */
    boolean check(Entity entity) {
        TypeRules types = new TypeRules(cx, entity);
        cx.reporter.firstOf(() -> {
            if (!entity.qualifiers().written.isEmpty()) {
                new QualifierRules(cx, entity).check();
                new LayoutRules(cx, entity).check();
            }
            if (entity.position() != Entity.Position.DEFAULT) {
                types.check();
            }
        });
        return !types.isForbidden();
    }

    private void qualifiers(Declaration.Qualifiers declaration) {
        QualifierList qualifiers = QualifierList.read(cx, declaration.qualifiers());
        if (declaration.names().isEmpty()) {
            if (!cx.scopes.isGlobal()) {
                cx.report(
                        SemanticError.MISPLACED, declaration.origin(), "a declaration of defaults", "at the top level");
                return;
            }
            check(new Entity(Entity.Position.DEFAULT, qualifiers, Type.UNKNOWN, declaration.origin()));
            new StageLayouts(cx).declare(qualifiers);
        }
        for (Name name : declaration.names()) {
            if (qualifiers.setting("buffer_reference") != null) {
                new Blocks(cx).declareReferenceAhead(name, qualifiers);
            } else if (BuiltinTypes.named(name.text()) != null || cx.scopes.find(name.text()) instanceof StructSymbol) {
                cx.types.named(name);
            } else if (!qualifiers.is("")
                    && cx.scopes.find(name.text()) == null
                    && !name.text().startsWith("gl_")) {
                cx.report(SemanticError.MISSING_TYPE, name.origin(), name.text());
                cx.scopes.declare(
                        plain(
                                name,
                                Type.UNKNOWN,
                                Storage.UNKNOWN,
                                Precision.NONE,
                                qualifiers.published,
                                VariableSymbol.Kind.ORDINARY,
                                false),
                        name,
                        name.origin().end());
            } else if (!name.isMissing()) {
                new Redeclarations(cx).requalify(name, qualifiers);
            }
        }
    }

    private List<TypedStmt.Declare> variables(Declaration.Variables declaration) {
        QualifierList qualifiers = QualifierList.read(cx, declaration.type().qualifiers());
        TypeSpecifier specifier = declaration.type().specifier();
        int configured = cx.constants.configuredCount();
        Type base = cx.types.declared(specifier);
        Precision precision = cx.precisions.of(qualifiers, base, specifier.origin());
        Entity.Position position = cx.scopes.isGlobal() ? Entity.Position.GLOBAL : Entity.Position.LOCAL;
        if (declaration.declarators().isEmpty()) {
            new QualifierRules(cx, new Entity(position, qualifiers, base, specifier.origin())).check();
        }
        List<TypedStmt.Declare> declared =
                new ArrayList<>(declaration.declarators().size());
        for (Declarator declarator : declaration.declarators()) {
            Name name = declarator.name();
            Type type = cx.types.array(base, declarator.dimensions());
            Expression written = declarator.initializer();
            TypedExpr initializer = written == null ? null : new Constructors(cx).initializer(written, type);
            Entity entity = new Entity(
                    position,
                    qualifiers,
                    initializer == null ? type : Constructors.sized(type, initializer.type()),
                    name.origin());
            if (name.isMissing() || new Redeclarations(cx).redeclare(name, entity)) {
                continue;
            }
            if (!check(entity)) {
                entity = new Entity(position, qualifiers, Type.UNKNOWN, name.origin());
            }
            if (cx.scopes.isGlobal()) {
                new VertexArrays(cx).declare(name.text(), entity);
                new Locations(cx).declare(name.text(), entity);
            }
            boolean isConfigured = cx.isConfigured(declaration.origin()) || cx.constants.configuredCount() > configured;
            VariableSymbol symbol = variable(name, entity, precision, initializer, isConfigured);
            cx.scopes.declare(symbol, name, declarator.origin().end());
            // A uniform's or a specialisation constant's initialiser is only a default.
            boolean isDefault =
                    qualifiers.is("uniform") || symbol.kind() == VariableSymbol.Kind.SPECIALIZATION_CONSTANT;
            declared.add(
                    new TypedStmt.Declare(symbol, isDefault ? null : initializer, name.origin(), declarator.origin()));
        }
        return declared;
    }

    private VariableSymbol variable(
            Name name, Entity entity, Precision precision, @Nullable TypedExpr initializer, boolean isConfigured) {
        QualifierList qualifiers = entity.qualifiers();
        boolean isConst = qualifiers.has("const");
        boolean isConstant = isConst && (initializer == null || cx.constants.isConstant(initializer));
        if (initializer != null) {
            checkInitializer(entity, initializer, isConstant);
        } else if (isConst) {
            cx.report(SemanticError.MISSING_INITIALIZER, name.origin(), name.text());
        }
        VariableSymbol.Kind kind = !isConstant
                ? VariableSymbol.Kind.ORDINARY
                : qualifiers.setting("constant_id") == null && !qualifiers.isOpen
                        ? VariableSymbol.Kind.CONSTANT
                        : VariableSymbol.Kind.SPECIALIZATION_CONSTANT;
        Storage storage = !cx.scopes.isGlobal()
                ? Storage.LOCAL
                : isConst && !isConstant ? Storage.GLOBAL : qualifiers.globalStorage(cx);
        Set<Variable.Trait> traits = traits(name, qualifiers.published, isConfigured);
        if (storage == Storage.GLOBAL && initializer == null && !cx.chunk.is(Chunk.Trait.PRELUDE)) {
            traits.add(Variable.Trait.UNINITIALIZED);
        }
        if (kind == VariableSymbol.Kind.SPECIALIZATION_CONSTANT) {
            traits.add(Variable.Trait.SPECIALIZATION);
        }
        Constant value =
                isConstant && initializer != null && !Shapes.isUnknown(entity.type()) ? initializer.constant() : null;
        Expr.Provenance provenance =
                isConfigured || (initializer != null && Constants.provenance(initializer) == Expr.Provenance.CONFIGURED)
                        ? Expr.Provenance.CONFIGURED
                        : Expr.Provenance.NAMED;
        return new VariableSymbol(
                new Variable(name.text(), entity.type(), storage, precision, traits),
                entity.type(),
                qualifiers.published,
                cx.chunk.span(name.origin()),
                kind,
                value,
                provenance,
                cx.isPrelude());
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
        Variable variable = new Variable(name.text(), type, storage, precision, traits(name, qualifiers, isConfigured));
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
            List<Token> tokens = cx.chunk.tokens();
            boolean isInList = false;
            for (int i = 0; i + 1 < tokens.size(); i++) {
                Token token = tokens.get(i);
                boolean isListed = isInList
                        && (token.is(",")
                                || tokens.get(i + 1).is(",")
                                || tokens.get(i + 1).is(";"));
                if (isListed) {
                    madePrecise.add(token.text());
                }
                isInList = isListed || token.is("precise");
            }
        }
        return madePrecise;
    }

    private void checkInitializer(Entity entity, TypedExpr initializer, boolean isConstant) {
        Origin origin = initializer.origin();
        if (cx.types.isArrayValue(entity.type())) {
            cx.require(Feature.ARRAY_VALUES, origin);
        }
        if (Shapes.hasUnsizedDimension(initializer.type())) {
            cx.report(SemanticError.UNSIZED_USE, origin, "an initializer");
        } else if (cx.types.isOpaque(entity.type())) {
            cx.report(SemanticError.FORBIDDEN_INITIALIZER, origin, "a variable of an opaque type");
        } else if (entity.is("const")) {
            if (!isConstant && cx.scopes.isGlobal()) {
                cx.report(SemanticError.GLOBAL_NOT_CONSTANT, origin, "a global `const`");
            } else if (!isConstant) {
                cx.reporter.require(Feature.PACK_420.gate(), "a `const` whose initializer is not constant", origin);
            }
        } else if (entity.is("uniform")) {
            if (cx.require(Feature.UNIFORM_INITIALIZERS, origin) && !cx.constants.isConstant(initializer)) {
                cx.report(SemanticError.NOT_CONSTANT, origin, "the initializer of a uniform");
            }
        } else if (entity.is("shared") && cx.has(Feature.NULL_INITIALIZERS)) {
            return;
        } else if (!entity.is("")) {
            cx.report(
                    SemanticError.FORBIDDEN_INITIALIZER,
                    origin,
                    "a variable that is " + Reporter.quote(entity.storage()));
        } else if (cx.scopes.isGlobal() && !cx.has(Feature.COMPUTED_GLOBALS) && !cx.constants.isConstant(initializer)) {
            cx.report(SemanticError.GLOBAL_NOT_CONSTANT, origin, "a global in GLSL ES");
        }
    }
}
