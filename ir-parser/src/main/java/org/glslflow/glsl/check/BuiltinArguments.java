package org.glslflow.glsl.check;

import java.util.Set;
import java.util.stream.IntStream;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.LayoutQualifier;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Storage;
import org.jspecify.annotations.Nullable;

/** What a built-in function asks of its arguments besides their types. */
final class BuiltinArguments {
    private static final Set<String> ATOMIC_FORMATS =
            Set.of("r32i", "r32ui", "r32f", "r64i", "r64ui", "size1x32", "rg16f", "rgba16f");

    private final CheckContext cx;
    private final Candidate.Builtin function;
    private final String name;

    BuiltinArguments(CheckContext cx, Candidate.Builtin function) {
        this.cx = cx;
        this.function = function;
        this.name = function.callee().name();
    }

    void check(int index, TypedExpr argument) {
        String unmet = switch (function.demand(index)) {
            case NONE -> Shapes.handleKind(argument.type()) == BuiltinType.Kind.IMAGE ? unmetByImage(argument) : null;
            case CONSTANT -> unmetByConstant(index, argument);
            case MEMORY -> AccessRules.isMemory(argument) ? null : "a `buffer` or `shared` variable";
            case INTERPOLANT -> isInterpolant(argument) ? null : "an input of the shader";
        };
        if (unmet != null) {
            cx.report(SemanticError.ARGUMENT_KIND, argument.origin(), name, unmet);
        }
    }

    private @Nullable String unmetByConstant(int index, TypedExpr argument) {
        Long value = ConstantExpressions.integer(argument);
        String parameter = function.overload().parameters().get(index).name();
        if (value != null && parameter.equals("comp") && (value < 0 || value > 3)) {
            return "0, 1, 2 or 3";
        }
        if (value != null && parameter.equals("clusterSize") && Long.bitCount(value) != 1) {
            return "a power of two";
        }
        if (parameter.equals("offset") && isOutsideTexelOffsets(argument)) {
            return "within `gl_MinProgramTexelOffset` and `gl_MaxProgramTexelOffset`, from "
                    + BuiltinSymbols.limit(cx, "gl_MinProgramTexelOffset") + " to "
                    + BuiltinSymbols.limit(cx, "gl_MaxProgramTexelOffset");
        }
        new RayPayloads(cx).checkArgument(parameter, argument);
        boolean mayVary = (parameter.equals("offset") && cx.has(Feature.VARIABLE_TEXEL_OFFSETS))
                || (parameter.startsWith("offset") && cx.enables("GL_NV_gpu_shader5"));
        return mayVary || cx.constants.isConstant(argument) ? null : "a constant expression";
    }

    /** A gather has wider limits of its own, which no constant gives. */
    private boolean isOutsideTexelOffsets(TypedExpr argument) {
        int most = BuiltinSymbols.limit(cx, "gl_MaxProgramTexelOffset");
        int least = BuiltinSymbols.limit(cx, "gl_MinProgramTexelOffset");
        return function.overload().intrinsic().kind() == BuiltinKind.TEXTURE
                && !name.contains("Gather")
                && least < most
                && argument.constant() instanceof Constant.Components offset
                && offset.type().scalar().isInteger()
                && IntStream.range(0, offset.type().size())
                        .anyMatch(i -> offset.bits(i) < least || offset.bits(i) > most);
    }

    private @Nullable String unmetByImage(TypedExpr image) {
        BuiltinKind kind = function.overload().intrinsic().kind();
        boolean updates = kind == BuiltinKind.IMAGE_ATOMIC;
        boolean isAtomic = updates || kind == BuiltinKind.IMAGE_ATOMIC_LOAD || kind == BuiltinKind.IMAGE_ATOMIC_STORE;
        if ((updates || kind == BuiltinKind.IMAGE_LOAD || kind == BuiltinKind.IMAGE_ATOMIC_LOAD)
                && AccessRules.qualified(image, "writeonly") != null) {
            return "an image that is not `writeonly`";
        }
        if ((updates || kind == BuiltinKind.IMAGE_STORE || kind == BuiltinKind.IMAGE_ATOMIC_STORE)
                && AccessRules.qualified(image, "readonly") != null) {
            return "an image that is not `readonly`";
        }
        VariableSymbol variable = isAtomic ? AccessRules.variable(image) : null;
        String format = variable == null ? null : LayoutRules.format(variable.qualifiers());
        if (format != null && !LayoutQualifier.named(format).isEmpty() && !ATOMIC_FORMATS.contains(format)) {
            return "an image with a single 32-bit or 64-bit channel, not " + Reporter.quote(format);
        }
        return null;
    }

    private boolean isInterpolant(TypedExpr argument) {
        if (argument instanceof TypedExpr.Swizzled && !cx.has(Feature.SWIZZLED_INTERPOLANTS)) {
            return false;
        }
        VariableSymbol root = AccessRules.variable(argument);
        if (root == null) {
            return AccessRules.root(argument) instanceof TypedExpr.Opaque;
        }
        Storage storage = root.variable().storage();
        return storage == Storage.INPUT
                || storage == Storage.UNKNOWN
                || root.qualifiers().has("varying");
    }
}
