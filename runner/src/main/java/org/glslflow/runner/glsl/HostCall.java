package org.glslflow.runner.glsl;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;

/** Makes the {@code main} that a host would write around the function that it calls. */
final class HostCall {
    private static final Type.Numeric VEC4 = Type.Numeric.vector(Scalar.FLOAT, 4);

    private HostCall() {}

    /** Whether a function gives one colour for so many float inputs. Hosts also call functions for sound and cube maps. */
    static boolean fits(Routine called, List<String> inputs) {
        Map<Boolean, List<Type>> byDirection = called.parameters().stream()
                .collect(Collectors.partitioningBy(
                        HostCall::isInput, Collectors.mapping(Variable::type, Collectors.toList())));
        List<Type> taken = Objects.requireNonNull(byDirection.get(true));
        return List.of(VEC4)
                        .equals(
                                called.returnType().equals(Type.VOID)
                                        ? byDirection.get(false)
                                        : List.of(called.returnType()))
                && taken.size() == inputs.size()
                && taken.stream().allMatch(type -> type.equals(Type.Numeric.vector(Scalar.FLOAT, Type.lengthOf(type))));
    }

    private static boolean isInput(Variable parameter) {
        return parameter.storage() == Storage.IN_PARAMETER;
    }

    /** Each {@code in} parameter takes the next of the named inputs. The other parameter, or the result, is the colour. */
    static Routine of(Routine called, List<String> inputs) {
        Place color = Place.of(new Variable("color", VEC4, Storage.OUTPUT));
        Constant black = new Constant.Components(VEC4, new long[] {0, 0, 0, Double.doubleToLongBits(1)});
        List<Stmt.Argument> arguments = new ArrayList<>();
        int next = 0;
        for (Variable parameter : called.parameters()) {
            if (isInput(parameter)) {
                Place input = Place.of(new Variable(inputs.get(next++), VEC4, Storage.INPUT));
                Swizzle taken = Swizzle.identity(Type.lengthOf(parameter.type()));
                arguments.add(new Stmt.Argument.In(new Expr.Load(input.then(taken), Origin.NONE)));
            } else if (parameter.storage() == Storage.INOUT_PARAMETER) {
                arguments.add(new Stmt.Argument.InOut(new Expr.Load(color, Origin.NONE)));
            } else {
                arguments.add(new Stmt.Argument.Out(color, Origin.NONE));
            }
        }
        List<Stmt> body = List.of(
                new Stmt.Assign(color, Expr.Literal.of(black), Stmt.Assign.Form.PLAIN, Origin.NONE, Origin.NONE),
                new Stmt.Call(
                        called.signature(), arguments, called.returnType().equals(VEC4) ? color : null, Origin.NONE));
        return new Routine(
                new Callee.Signature("", List.of()), Type.VOID, List.of(), body, Routine.Role.ENTRY_POINT, Origin.NONE);
    }
}
