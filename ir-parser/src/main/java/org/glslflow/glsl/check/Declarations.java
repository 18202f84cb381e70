package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.glsl.syntax.TypeSpecifier;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;

/** Declares variables, global and local, and hands other declarations on. */
final class Declarations {
    private final CheckContext cx;

    Declarations(CheckContext cx) {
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
    boolean check(DeclaredEntity entity) {
        TypeRules types = new TypeRules(cx, entity);
        cx.reporter.firstOf(() -> {
            if (!entity.qualifiers().written.isEmpty()) {
                cx.declarations.checkQualifiers(entity);
            }
            if (entity.position() != DeclaredEntity.Position.DEFAULT) {
                types.check();
            }
        });
        return !types.isForbidden();
    }

    void checkQualifiers(DeclaredEntity entity) {
        new QualifierRules(cx, entity).check();
        new LayoutRules(cx, entity).check();
    }

    private void qualifiers(Declaration.Qualifiers declaration) {
        QualifierList qualifiers = QualifierList.read(cx, declaration.qualifiers());
        if (declaration.names().isEmpty()) {
            if (!cx.scopes.isGlobal()) {
                cx.report(
                        SemanticError.MISPLACED, declaration.origin(), "a declaration of defaults", "at the top level");
                return;
            }
            DeclaredEntity defaults =
                    new DeclaredEntity(DeclaredEntity.Position.DEFAULT, qualifiers, Type.UNKNOWN, declaration.origin());
            check(defaults);
            new FeedbackBuffers(cx).declare("", defaults);
            new StageLayouts(cx).declare(qualifiers);
        }
        for (Name name : declaration.names()) {
            if (qualifiers.setting("buffer_reference") != null) {
                new Blocks(cx).declareReferenceAhead(name, qualifiers);
            } else if (BuiltinTypes.named(name.text()) != null || cx.scopes.find(name.text()) instanceof StructSymbol) {
                if (Shapes.handleKind(cx.types.named(name)) == BuiltinType.Kind.ATOMIC_COUNTER) {
                    new AtomicCounters(cx).declareDefault(qualifiers);
                }
            } else if (!qualifiers.is("")
                    && cx.scopes.find(name.text()) == null
                    && !name.text().startsWith("gl_")) {
                declareUntyped(name, qualifiers);
            } else if (!name.isMissing()) {
                new Redeclarations(cx).requalify(name, qualifiers);
            }
        }
    }

    /** {@code uniform speed;} still declares the name, so that its uses are no further errors. */
    private void declareUntyped(Name name, QualifierList qualifiers) {
        cx.report(SemanticError.MISSING_TYPE, name.origin(), name.text());
        VariableSymbol symbol = cx.variables.plain(
                name,
                Type.UNKNOWN,
                Storage.UNKNOWN,
                Precision.NONE,
                qualifiers.published,
                VariableSymbol.Kind.ORDINARY,
                false);
        cx.scopes.declare(symbol, name, name.origin().end());
    }

    private void claimConstantId(Name name, QualifierList qualifiers) {
        QualifierList.Setting id = qualifiers.setting("constant_id");
        if (id != null && id.value() != null) {
            GlobalScope.Key<String> key =
                    new GlobalScope.Key<>(String.class, new Qualifiers.Layout(id.name(), id.value()));
            String owner = cx.globals.get(key);
            if (owner != null) {
                cx.report(
                        SemanticError.BAD_LAYOUT,
                        id.origin(),
                        id.name(),
                        id.value() + " is already used by " + Reporter.quote(owner));
            }
            cx.globals.put(key, name.text());
        }
    }

    private List<TypedStmt.Declare> variables(Declaration.Variables declaration) {
        QualifierList qualifiers = QualifierList.read(cx, declaration.type().qualifiers());
        TypeSpecifier specifier = declaration.type().specifier();
        int configured = cx.constants.configuredCount();
        Type base = cx.types.declared(specifier);
        Precision precision = cx.precisions.of(qualifiers, base, specifier.origin());
        DeclaredEntity.Position position =
                cx.scopes.isGlobal() ? DeclaredEntity.Position.GLOBAL : DeclaredEntity.Position.LOCAL;
        if (declaration.declarators().isEmpty()) {
            new QualifierRules(cx, new DeclaredEntity(position, qualifiers, base, specifier.origin())).check();
        }
        List<TypedStmt.Declare> declared =
                new ArrayList<>(declaration.declarators().size());
        for (Declarator declarator : declaration.declarators()) {
            Name name = declarator.name();
            Type type = cx.types.array(base, declarator.dimensions());
            Expression written = declarator.initializer();
            TypedExpr initializer = written == null ? null : new Initializers(cx).check(written, type);
            DeclaredEntity entity = new DeclaredEntity(
                    position,
                    qualifiers,
                    initializer == null ? type : Constructors.sized(type, initializer.type()),
                    name.origin());
            if (name.isMissing()) {
                continue;
            } else if (new Redeclarations(cx).redeclare(name, entity)) {
                // An array that gets its size here may get its elements too.
                if (initializer != null
                        && qualifiers.is("")
                        && cx.scopes.find(name.text()) instanceof VariableSymbol resized) {
                    declared.add(new TypedStmt.Declare(resized, initializer, name.origin(), declarator.origin()));
                }
                continue;
            }
            if (!check(entity)) {
                entity = new DeclaredEntity(position, qualifiers, Type.UNKNOWN, name.origin());
            }
            if (cx.scopes.isGlobal()) {
                new VertexArrays(cx).declare(name.text(), entity);
                new Locations(cx).declare(name.text(), entity);
                new FeedbackBuffers(cx).declare(name.text(), entity);
                new AtomicCounters(cx).declare(name.text(), entity);
                new RayPayloads(cx).declare(name.text(), entity);
                claimConstantId(name, qualifiers);
            }
            boolean isConfigured = cx.constants.configuredCount() > configured;
            VariableSymbol symbol = cx.variables.initialized(name, entity, precision, initializer, isConfigured);
            cx.scopes.declare(symbol, name, declarator.origin().end());
            // A uniform's or a specialisation constant's initialiser is only a default.
            boolean isDefault =
                    qualifiers.is("uniform") || symbol.kind() == VariableSymbol.Kind.SPECIALIZATION_CONSTANT;
            declared.add(
                    isDefault && initializer != null
                            ? new TypedStmt.Declare(
                                    symbol, null, initializer.constant(), name.origin(), declarator.origin())
                            : new TypedStmt.Declare(symbol, initializer, name.origin(), declarator.origin()));
        }
        return declared;
    }
}
