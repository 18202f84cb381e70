package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.TypeSpecifier;
import org.glslflow.ir.Op;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Cooperative matrices and vectors. Their types are handles with arguments, and their operators are checked and then left
 * opaque. An argument that is a specialisation constant is open, and agrees with any other.
 */
final class Cooperatives {
    private static final String MATRIX = "coopmat";
    private static final String VECTOR = "coopvecNV";

    /** How many arguments each type takes. */
    private static final Map<String, Integer> ARITIES =
            Map.of(MATRIX, 5, "fcoopmatNV", 4, "icoopmatNV", 4, "ucoopmatNV", 4, VECTOR, 2);

    private static final int SCOPE = 1;
    private static final int ROWS = 2;
    private static final int COLUMNS = 3;
    private static final int USE = 4;
    private static final List<String> USES = List.of("gl_MatrixUseA", "gl_MatrixUseB", "gl_MatrixUseAccumulator");
    private static final Map<Long, String> SCOPES = Map.of(2L, "gl_ScopeWorkgroup", 3L, "gl_ScopeSubgroup");

    private final CheckContext cx;

    Cooperatives(CheckContext cx) {
        this.cx = cx;
    }

    /** The type as a handle, if it is one of these. */
    static Type.@Nullable Handle of(Type type) {
        return type instanceof Type.Handle handle && !handle.arguments().isEmpty() ? handle : null;
    }

    static boolean agree(Type.Handle first, Type.Handle second) {
        return first.name().equals(second.name())
                && IntStream.range(0, first.arguments().size()).allMatch(i -> agree(first, i, second, i));
    }

    private static boolean agree(Type.Handle first, int index, Type.Handle second, int otherIndex) {
        String a = first.arguments().get(index);
        String b = second.arguments().get(otherIndex);
        return a.equals(b) || a.equals(Type.Handle.OPEN) || b.equals(Type.Handle.OPEN);
    }

    /** A built-in type with angle brackets. The shapes of tensors and long vectors are not tracked, so they are unknown. */
    Type resolve(TypeSpecifier.Named specifier) {
        String name = specifier.name().text();
        List<String> arguments = new ArrayList<>();
        for (Expression argument : specifier.arguments()) {
            arguments.add(argument(name, arguments.size(), argument));
        }
        Integer arity = ARITIES.get(name);
        // Without brackets, it is the result of a function that is declared by its SPIR-V instruction.
        if (arity == null || arguments.isEmpty()) {
            return Type.UNKNOWN;
        }
        if (arguments.size() != arity) {
            cx.report(SemanticError.TYPE_ARGUMENT_COUNT, specifier.name().origin(), name, arity, arguments.size());
            return Type.UNKNOWN;
        }
        return new Type.Handle(name, List.copyOf(arguments));
    }

    private String argument(String type, int index, Expression argument) {
        if (argument instanceof Expression.Identifier identifier && BuiltinTypes.named(identifier.name()) != null) {
            return Objects.requireNonNull(BuiltinTypes.named(identifier.name()))
                    .type()
                    .toString();
        }
        Long value = ConstantExpressions.integer(cx.constants.mention(argument));
        if (value == null) {
            return Type.Handle.OPEN;
        } else if (index == USE && type.equals(MATRIX) && value >= 0 && value < USES.size()) {
            return USES.get(value.intValue());
        }
        return index == SCOPE && !type.equals(VECTOR) ? SCOPES.getOrDefault(value, value.toString()) : value.toString();
    }

    /** One scalar for every component, or a value of the same shape to convert. A vector may also list its components. */
    void checkConstructor(Type.Handle type, List<TypedExpr> arguments, Origin origin) {
        Type.Handle source = arguments.size() == 1 ? of(arguments.get(0).type()) : null;
        if (source != null && !isConvertible(source, type)) {
            cx.report(SemanticError.BAD_COMPONENT, arguments.get(0).origin(), type, source);
        } else if (arguments.isEmpty() || (arguments.size() > 1 && !isVector(type))) {
            cx.report(SemanticError.PART_COUNT, origin, type, "1 value", arguments.size());
        }
    }

    static boolean isMatrix(Type.Handle type) {
        return of(type) != null && !isVector(type);
    }

    private static boolean isVector(Type.Handle type) {
        return type.name().equals(VECTOR);
    }

    private static boolean isConvertible(Type.Handle from, Type.Handle to) {
        if (isVector(from) || isVector(to)) {
            return isVector(from) == isVector(to) && agree(from, 1, to, 1);
        }
        return IntStream.of(SCOPE, ROWS, COLUMNS).allMatch(i -> agree(from, i, to, i));
    }

    /** The type of {@code left op right} where one of them is cooperative, or null if they do not go together. */
    static @Nullable Type result(Op op, Type left, Type right) {
        if (of(left) != null && of(right) != null) {
            return Shapes.agree(left, right) ? left : null;
        }
        Type.Handle type = of(left) != null ? of(left) : of(right);
        boolean hasScalar = (of(left) != null ? right : left) instanceof Type.Numeric other && other.isScalar();
        return type != null && hasScalar && (op == Op.MULTIPLY || isVector(type)) ? type : null;
    }

    /** The type of a call of {@code max}, {@code exp} or the like on cooperative vectors; null for any other call. */
    static @Nullable Type componentwise(List<TypedExpr> arguments) {
        Type.Handle first = arguments.isEmpty() ? null : of(arguments.get(0).type());
        return first != null
                        && isVector(first)
                        && arguments.stream().allMatch(argument -> Shapes.agree(argument.type(), first))
                ? first
                : null;
    }

    /** Checks the matrices of {@code A * B + C}, and gives the type of the result. */
    Type multiplyAdd(List<TypedExpr> arguments) {
        Type.Handle a = matrix(arguments, 0);
        Type.Handle b = matrix(arguments, 1);
        Type.Handle c = matrix(arguments, 2);
        if (a == null || b == null || c == null) {
            return Type.UNKNOWN;
        }
        if (!agree(a, COLUMNS, b, ROWS)) {
            refuse(
                    arguments.get(1),
                    "a matrix with " + a.arguments().get(COLUMNS) + " rows, one for each column of the first");
        } else if (!agree(a, ROWS, c, ROWS) || !agree(b, COLUMNS, c, COLUMNS)) {
            refuse(
                    arguments.get(2),
                    "a matrix of " + a.arguments().get(ROWS) + " rows and "
                            + b.arguments().get(COLUMNS) + " columns");
        }
        return c;
    }

    private Type.@Nullable Handle matrix(List<TypedExpr> arguments, int index) {
        TypedExpr argument = arguments.get(index);
        Type.Handle type = of(argument.type());
        if (type == null || isVector(type)) {
            if (!Shapes.isUnknown(argument.type())) {
                refuse(argument, "a cooperative matrix");
            }
            return null;
        }
        String use = type.name().equals(MATRIX) ? type.arguments().get(USE) : Type.Handle.OPEN;
        if (!use.equals(Type.Handle.OPEN) && !use.equals(USES.get(index))) {
            refuse(argument, "a matrix for " + Reporter.quote(USES.get(index)));
            return null;
        }
        return type;
    }

    private void refuse(TypedExpr argument, String expected) {
        cx.report(SemanticError.ARGUMENT_KIND, argument.origin(), "coopMatMulAdd", expected);
    }
}
