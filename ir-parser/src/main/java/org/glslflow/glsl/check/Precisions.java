package org.glslflow.glsl.check;

import java.util.Set;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Qualifier;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/** Precision qualifiers and their defaults, which are scoped like variables. */
final class Precisions {
    private static final Set<String> LOW_BY_DEFAULT = Set.of(
            "sampler2D", "samplerCube", "samplerExternalOES", "__samplerExternal2DY2YEXT", "texture2D", "textureCube");

    private final CheckContext cx;

    Precisions(CheckContext cx) {
        this.cx = cx;
    }

    private static GlobalScope.Key<Precision> key(Type type) {
        return new GlobalScope.Key<>(Precision.class, type);
    }

    static Precision named(String word) {
        return switch (word) {
            case "lowp" -> Precision.LOW;
            case "mediump" -> Precision.MEDIUM;
            case "highp" -> Precision.HIGH;
            default -> Precision.NONE;
        };
    }

    /** The type whose default a declaration takes, or null if it has no precision. */
    private static @Nullable Type governing(Type type) {
        Type element = Shapes.innermost(type);
        if (element instanceof Type.Numeric numeric) {
            return numeric.scalar() == Scalar.FLOAT
                    ? Type.FLOAT
                    : numeric.scalar().isInteger() && numeric.scalar().bits == 32 ? Type.INT : null;
        }
        BuiltinType builtin = element instanceof Type.Handle ? BuiltinTypes.of(element) : null;
        return builtin != null && (builtin.texture() != null || builtin.kind() == BuiltinType.Kind.ATOMIC_COUNTER)
                ? element
                : null;
    }

    void declareDefault(Declaration.DefaultPrecision declaration) {
        Type type = cx.types.resolve(declaration.type());
        Precision precision = named(declaration.precision().word());
        cx.require(Feature.PRECISION_QUALIFIERS, declaration.precision().origin());
        if (declaration.precision() instanceof Qualifier.Unknown unknown) {
            cx.reporter.undeclared(SemanticError.UNKNOWN_QUALIFIER, unknown.word(), unknown.origin());
        }
        if (type.equals(governing(type))) {
            checkCounter(type, precision, declaration.precision().origin());
            cx.scopes.put(key(type), precision, declaration.origin().end());
        } else if (!Shapes.isUnknown(type) && Shapes.handleKind(type) != BuiltinType.Kind.SAMPLER_STATE) {
            cx.report(
                    SemanticError.BAD_PRECISION,
                    declaration.type().origin(),
                    type,
                    "a default precision; only `float`, `int` and opaque types can");
        }
    }

    /** The precision of a declaration whose type is written at {@code origin}. */
    Precision of(QualifierList qualifiers, Type type, Origin origin) {
        Type governing = governing(type);
        boolean isMeaningful = cx.has(Feature.MEANINGFUL_PRECISION);
        for (Qualifier qualifier : qualifiers.written) {
            Precision written = named(qualifier.word());
            if (written != Precision.NONE) {
                if (governing == null && !mayHaveIgnoredPrecision(Shapes.innermost(type))) {
                    cx.report(SemanticError.BAD_PRECISION, qualifier.origin(), type, "a precision");
                }
                checkCounter(type, written, qualifier.origin());
                return isMeaningful ? written : Precision.NONE;
            }
        }
        if (governing == null || !isMeaningful) {
            return Precision.NONE;
        }
        Precision precision = cx.scopes.get(key(governing));
        if (precision == null && cx.language.isEs()) {
            precision = predeclared(governing);
            if (precision == null && !qualifiers.isOpen && cx.reporter.isFirst(key(governing))) {
                cx.reporter.report(cx.chunk
                        .problem(SemanticError.MISSING_PRECISION, origin, governing)
                        .with(new Problem.Repair.DeclarePrecision(governing.toString())));
            }
        }
        return precision == null ? Precision.NONE : precision;
    }

    private void checkCounter(Type type, Precision precision, Origin origin) {
        if (cx.language.isEs()
                && precision != Precision.HIGH
                && Shapes.handleKind(type) == BuiltinType.Kind.ATOMIC_COUNTER) {
            cx.report(SemanticError.BAD_PRECISION, origin, type, "a precision other than `highp`");
        }
    }

    private boolean mayHaveIgnoredPrecision(Type type) {
        return type instanceof Type.Numeric numeric
                ? numeric.scalar() != Scalar.BOOL
                : type instanceof Type.Handle && !Shapes.isVoid(type) && !cx.types.isReference(type);
    }

    private @Nullable Precision predeclared(Type governing) {
        if (governing instanceof Type.Numeric) {
            if (cx.isIn(Stage.FRAGMENT)) {
                return governing.equals(Type.INT) ? Precision.MEDIUM : null;
            }
            return cx.language.stage() == null ? Precision.NONE : Precision.HIGH;
        }
        if (Shapes.handleKind(governing) == BuiltinType.Kind.ATOMIC_COUNTER) {
            return Precision.HIGH;
        }
        return LOW_BY_DEFAULT.contains(governing.toString()) ? Precision.LOW : null;
    }
}
