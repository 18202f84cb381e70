package org.glslflow.glsl.check;

import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;

/** Says whether what an expression names may be read or written. */
final class AccessRules {
    private final CheckContext cx;

    AccessRules(CheckContext cx) {
        this.cx = cx;
    }

    /** What a field, a swizzle or an index selects from; null for any other node. */
    static @Nullable TypedExpr base(TypedExpr node) {
        if (node instanceof TypedExpr.Field field) {
            return field.base();
        } else if (node instanceof TypedExpr.Swizzled swizzled) {
            return swizzled.base();
        } else if (node instanceof TypedExpr.Folded folded) {
            return folded.source();
        }
        return node instanceof TypedExpr.Index index ? index.base() : null;
    }

    static TypedExpr root(TypedExpr node) {
        TypedExpr base = base(node);
        return base == null ? node : root(base);
    }

    static @Nullable VariableSymbol variable(TypedExpr node) {
        return root(node) instanceof TypedExpr.Name name ? name.symbol() : null;
    }

    /** Whether it is part of memory that other invocations share, or may be. */
    static boolean isMemory(TypedExpr node) {
        TypedExpr root = root(node);
        if (root instanceof TypedExpr.Name name) {
            Storage storage = name.symbol().variable().storage();
            return storage == Storage.MEMORY || storage == Storage.UNKNOWN;
        }
        return root instanceof TypedExpr.Dereference || root instanceof TypedExpr.Opaque;
    }

    /** The variable or field on the way to this place that has a qualifier, if any. */
    static @Nullable Symbol qualified(TypedExpr node, String word) {
        for (TypedExpr step = node; step != null; step = base(step)) {
            if (step instanceof TypedExpr.Field field
                    && field.field().qualifiers().has(word)) {
                return field.field();
            } else if (step instanceof TypedExpr.Name name
                    && name.symbol().qualifiers().has(word)) {
                return name.symbol();
            }
        }
        return null;
    }

    void read(TypedExpr node) {
        Symbol writeOnly = qualified(node, "writeonly");
        if (writeOnly != null && !(Shapes.innermost(node.type()) instanceof Type.Handle)) {
            cx.report(SemanticError.WRITE_ONLY, node.origin(), writeOnly.name());
        }
    }

    /** A read that glslang overlooks: by a call, an index, a {@code return} or a compound assignment. */
    void readInPassing(TypedExpr node) {
        if (qualified(node, "writeonly") != null) {
            cx.reporter.leniently(() -> read(node));
        }
    }

    /** Checks a target, and says whether it is a place that the tree can write. */
    boolean write(TypedExpr target, Occurrence.Role role) {
        if (role == Occurrence.Role.READ_WRITE) {
            readInPassing(target);
        }
        TypedExpr root = markWritten(target, role);
        if (root instanceof TypedExpr.Opaque opaque) {
            opaque.parts().stream().limit(1).forEach(part -> markWritten(part, Occurrence.Role.READ_WRITE));
            if (Shapes.isUnknown(opaque.type())) {
                return false;
            }
        }
        if (!(root instanceof TypedExpr.Name || root instanceof TypedExpr.Dereference)) {
            cx.report(SemanticError.NOT_ASSIGNABLE, target.origin());
            return false;
        }
        Symbol readOnly = Shapes.handleKind(target.type()) == null ? qualified(target, "readonly") : null;
        if (readOnly != null && root instanceof TypedExpr.Dereference) {
            cx.reporter.leniently(() -> refuse(target, readOnly, "`readonly`"));
        } else if (readOnly != null) {
            return refuse(target, readOnly, "`readonly`");
        }
        return checkSwizzles(target)
                && (!(root instanceof TypedExpr.Name name) || checkVariable(target, name.symbol()));
    }

    private TypedExpr markWritten(TypedExpr node, Occurrence.Role role) {
        if (node instanceof TypedExpr.Field || node instanceof TypedExpr.Name) {
            cx.names.reclassify(node.origin().end() - 1, role);
        }
        TypedExpr base = base(node);
        return base == null ? node : markWritten(base, role);
    }

    private boolean checkSwizzles(TypedExpr target) {
        for (TypedExpr step = target; step != null; step = base(step)) {
            if (step instanceof TypedExpr.Swizzled part && part.swizzle().hasRepeats()) {
                cx.report(SemanticError.REPEATED_COMPONENT, part.origin());
                return false;
            }
        }
        return true;
    }

    private boolean checkVariable(TypedExpr target, VariableSymbol symbol) {
        Variable variable = symbol.variable();
        if (variable.is(Variable.Trait.CONST)) {
            return refuse(target, symbol, "`const`");
        } else if (variable.storage().isReadOnly()) {
            return refuse(target, symbol, variable.storage() == Storage.INPUT ? "an input" : "a uniform");
        } else if (cx.types.isOpaque(target.type()) && Shapes.handleKind(target.type()) != BuiltinType.Kind.OBJECT) {
            return refuse(target, symbol, "of an opaque type");
        } else if ((symbol.qualifiers().has("hitAttributeEXT")
                        || symbol.qualifiers().has("hitAttributeNV"))
                && cx.language.stage() != null
                && !cx.isIn(Stage.INTERSECTION)) {
            return refuse(target, symbol, "set by the intersection shader");
        } else if (symbol.qualifiers().layout("shaderRecordEXT") != null
                || symbol.qualifiers().layout("shaderRecordNV") != null) {
            return refuse(target, symbol, "in the shader record");
        }
        if (cx.isIn(Stage.MESH) && symbol.qualifiers().has("taskPayloadSharedEXT")) {
            return refuse(target, symbol, "set by the task shader");
        } else if (symbol.name().equals("gl_FragDepth")
                && !cx.has(Feature.DEPTH_WITH_EARLY_TESTS)
                && new StageLayouts(cx).isDeclared("in", "early_fragment_tests")) {
            return refuse(target, symbol, "tested before the shader runs, under `early_fragment_tests`");
        }
        if (cx.isIn(Stage.TESS_CONTROL)
                && symbol.qualifiers().has("out")
                && !variable.storage().isLocal()
                && qualified(target, "patch") == null
                && !symbol.name().equals("gl_ViewportMask")) {
            checkOwnVertex(target);
        }
        cx.usage.use(symbol, true, -1);
        return true;
    }

    private void checkOwnVertex(TypedExpr target) {
        for (TypedExpr step = target; step != null; step = base(step)) {
            if (step instanceof TypedExpr.Index element
                    && element.base() instanceof TypedExpr.Name
                    && !Shapes.isUnknown(element.index().type())
                    && !(element.index() instanceof TypedExpr.Name index
                            && index.symbol().name().equals("gl_InvocationID"))) {
                cx.report(SemanticError.FOREIGN_VERTEX, element.index().origin());
            }
        }
    }

    private boolean refuse(TypedExpr target, Symbol symbol, String reason) {
        cx.report(symbol, SemanticError.READ_ONLY, target.origin(), symbol.name(), reason);
        return false;
    }
}
