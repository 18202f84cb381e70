package org.glslflow.glsl.check;

import java.util.List;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.check.DeclaredEntity.Position;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * The 8-bit and 16-bit types. Their storage extensions only let them be kept in blocks, loaded, stored and converted;
 * all else takes an arithmetic extension. The brain and 8-bit floats have no operators under any.
 */
final class SmallTypes {
    private static final List<Feature> ARITHMETIC = List.of(Feature.FLOAT16, Feature.INT16, Feature.INT8);

    private final CheckContext cx;
    /** Whether some small type may exist here without its arithmetic. */
    private final boolean hasStorageExtension;

    SmallTypes(CheckContext cx) {
        this.cx = cx;
        hasStorageExtension = cx.enables("GL_EXT_shader_16bit_storage") || cx.enables("GL_EXT_shader_8bit_storage");
    }

    private static @Nullable Feature arithmeticOf(Scalar scalar) {
        return switch (scalar) {
            case FLOAT16 -> Feature.FLOAT16;
            case INT16, UINT16 -> Feature.INT16;
            case INT8, UINT8 -> Feature.INT8;
            default -> null;
        };
    }

    /** Whether it is a float that only conversions, {@code dot} and cooperative matrices take. */
    static boolean hasNoOperators(Scalar scalar) {
        return scalar == Scalar.BFLOAT16 || scalar == Scalar.FLOAT_E5M2 || scalar == Scalar.FLOAT_E4M3;
    }

    /** Requires arithmetic for each small type within a type. {@code use} reads on into a name such as "16-bit floats". */
    void require(Type type, String use, Origin origin) {
        for (int i = 0; hasStorageExtension && i < ARITHMETIC.size(); i++) {
            Feature needed = ARITHMETIC.get(i);
            if (!cx.has(needed) && Shapes.holds(type, scalar -> arithmeticOf(scalar) == needed)) {
                cx.require(needed, use + " " + needed.description, origin);
            }
        }
    }

    /** Whether only a constructor converts a value of this type, and it cannot be an index or a selector. */
    boolean isOnlyStored(Scalar scalar) {
        Feature needed = hasStorageExtension ? arithmeticOf(scalar) : null;
        return needed != null && !cx.has(needed) && !cx.has(Feature.EXPLICIT_TYPES);
    }

    void checkDeclaration(DeclaredEntity entity) {
        Position position = entity.position();
        if (position == Position.PARAMETER) {
            require(entity.type(), "parameters that hold", entity.origin());
        } else if (position == Position.LOCAL || (position == Position.GLOBAL && !entity.is("uniform"))) {
            require(entity.type(), "variables outside blocks that hold", entity.origin());
        }
    }

    /** An assignment or a {@code return}. */
    void checkCopy(TypedExpr value) {
        if (!(value.type() instanceof Type.Numeric)) {
            require(value.type(), "copies of arrays and structs that hold", value.origin());
        }
    }

    /** Only a conversion of one value is left to a type without arithmetic. */
    void checkConstructor(Type type, List<TypedExpr> arguments, Origin origin) {
        if (arguments.size() > 1 || !(type instanceof Type.Numeric)) {
            require(type, "constructors that put together", origin);
        }
    }

    /** A subgroup operation takes each small or 64-bit type only under an extension of its own. */
    void checkSubgroupOperand(TypedExpr operand) {
        Feature needed = !(operand.type() instanceof Type.Numeric type)
                ? null
                : switch (type.scalar()) {
                    case FLOAT16 -> Feature.SUBGROUP_FLOAT16;
                    case INT8, UINT8 -> Feature.SUBGROUP_INT8;
                    case INT16, UINT16 -> Feature.SUBGROUP_INT16;
                    case INT64, UINT64 -> Feature.SUBGROUP_INT64;
                    default -> null;
                };
        if (needed != null) {
            cx.require(needed, operand.origin());
        }
    }
}
