package org.glslflow.glsl.check;

import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/** What to write instead, for the mistakes that shader authors make most. Each answer is null if there is nothing to add. */
final class Advice {
    private Advice() {}

    /** For an undeclared name: one that HLSL or C has, or a built-in function without its call. */
    static @Nullable String onName(String name, SemanticError kind) {
        if (kind == SemanticError.UNKNOWN_VARIABLE
                && !BuiltinFunctions.named(name).isEmpty()) {
            return "only a built-in function has that name";
        }
        String glsl = switch (name) {
            case "lerp" -> "mix";
            case "frac" -> "fract";
            case "atan2" -> "atan(y, x)";
            case "saturate" -> "clamp(x, 0.0, 1.0)";
            case "rsqrt" -> "inversesqrt";
            case "fabs" -> "abs";
            case "ddx" -> "dFdx";
            case "ddy" -> "dFdy";
            case "float2", "float3", "float4" -> name.replace("float", "vec");
            case "int2", "int3", "int4" -> name.replace("int", "ivec");
            case "uint2", "uint3", "uint4" -> name.replace("uint", "uvec");
            case "float2x2", "float3x3", "float4x4" -> "mat" + name.charAt(name.length() - 1);
            default -> null;
        };
        return glsl == null ? null : "GLSL has " + Reporter.quote(glsl);
    }

    /** Adds the successor of something that a later version or the other target has dropped. {@code what} is quoted. */
    static Problem onAbsence(Problem problem, String what, Language language) {
        boolean isVulkan = language.target() == Target.VULKAN;
        String successor = switch (what) {
            case "`texture2D`", "`texture3D`", "`textureCube`" -> "`texture`";
            case "`texture2DLod`", "`textureCubeLod`" -> "`textureLod`";
            case "`texture2DProj`" -> "`textureProj`";
            case "`attribute`" -> "`in`";
            case "`varying`" -> language.stage() == Stage.FRAGMENT ? "`in`" : "`out`";
            case "`gl_FragColor`", "`gl_FragData`" -> language.stage() == Stage.FRAGMENT ? "an `out` variable" : null;
            case "`gl_VertexID`", "`gl_InstanceID`" ->
                isVulkan && language.stage() == Stage.VERTEX ? what.replace("ID", "Index") : null;
            default -> null;
        };
        // The same word may be Vulkan's type, which has no successor.
        boolean isType = what.startsWith("`texture") && problem.kind() == SemanticError.NOT_ON_TARGET && !isVulkan;
        boolean isDropped = !isType && Feature.GLOBAL_IN_OUT.isIn(language);
        return successor != null && isDropped ? problem.advising(successor + " has taken its place") : problem;
    }

    static @Nullable String onMismatch(Type expected, Type found) {
        if (!(expected instanceof Type.Numeric to && found instanceof Type.Numeric from)) {
            return null;
        }
        if (to.equals(Type.BOOL)) {
            return from.scalar() == Scalar.BOOL ? "use `any` or `all`" : null;
        } else if (from.isScalar() || (from.rows() == to.rows() && from.columns() == to.columns())) {
            return "convert it with `" + to + "(...)`";
        }
        boolean isNarrower =
                from.isVector() && !to.isMatrix() && to.scalar() == from.scalar() && to.rows() < from.rows();
        return isNarrower ? "select components, as in `." + "xyz".substring(0, to.rows()) + "`" : null;
    }

    static @Nullable String onOperands(Op op, Type.Numeric left, Type.Numeric right) {
        if (left.equals(Type.BOOL) && right.equals(Type.BOOL)) {
            return op == Op.BIT_AND || op == Op.BIT_OR || op == Op.BIT_XOR ? "use `" + op.symbol.repeat(2) + "`" : null;
        }
        boolean hasFloat = left.scalar().isFloat() || right.scalar().isFloat();
        boolean areVectors = left.isVector() && right.isVector();
        return switch (op) {
            case REMAINDER -> hasFloat ? "use `mod`" : null;
            case BIT_XOR -> hasFloat ? "for a power, use `pow`" : null;
            case LESS -> areVectors ? "use `lessThan`" : null;
            case LESS_EQUAL -> areVectors ? "use `lessThanEqual`" : null;
            case GREATER -> areVectors ? "use `greaterThan`" : null;
            case GREATER_EQUAL -> areVectors ? "use `greaterThanEqual`" : null;
            case MULTIPLY ->
                left.isMatrix() && right.isVector() && left.columns() != right.rows()
                        ? "the vector needs " + left.columns() + " components"
                        : null;
            default -> null;
        };
    }

    static @Nullable String onField(Type type, String name) {
        if (name.equals("length") && Type.lengthOf(type) != 0) {
            return type instanceof Type.Numeric vector && vector.isVector()
                    ? "use `length(v)` for its magnitude"
                    : "use `.length()`";
        }
        return type instanceof Type.Numeric matrix && matrix.isMatrix() ? "select a column first, as in `[0]`" : null;
    }
}
