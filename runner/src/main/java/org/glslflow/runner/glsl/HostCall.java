package org.glslflow.runner.glsl;

import java.util.ArrayList;
import java.util.List;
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
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.code.CodeSite;

/** Makes the {@code main} that a host would write around the function that it calls. */
final class HostCall {
    private static final Type.Numeric VEC4 = Type.Numeric.vector(Scalar.FLOAT, 4);

    private HostCall() {}

    /** Each {@code in} parameter takes the next of the named inputs. An {@code out} parameter or the result is the colour. */
    static Routine of(Routine called, List<String> inputs) {
        Place color = Place.of(new Variable("color", VEC4, Storage.OUTPUT));
        List<Stmt> body = new ArrayList<>();
        List<Stmt.Argument> arguments = new ArrayList<>();
        int next = 0;
        for (Variable parameter : called.parameters()) {
            if (parameter.storage() != Storage.IN_PARAMETER && parameter.type().equals(VEC4)) {
                boolean isRead = parameter.storage() == Storage.INOUT_PARAMETER;
                Constant black = new Constant.Components(VEC4, new long[] {0, 0, 0, Double.doubleToLongBits(1)});
                body.add(new Stmt.Assign(
                        color, Expr.Literal.of(black), Stmt.Assign.Form.PLAIN, Origin.NONE, Origin.NONE));
                arguments.add(
                        isRead
                                ? new Stmt.Argument.InOut(new Expr.Load(color, Origin.NONE))
                                : new Stmt.Argument.Out(color, Origin.NONE));
            } else if (next < inputs.size()
                    && parameter.type() instanceof Type.Numeric type
                    && type.equals(Type.Numeric.vector(Scalar.FLOAT, type.rows()))) {
                Place input = Place.of(new Variable(inputs.get(next++), VEC4, Storage.INPUT));
                arguments.add(
                        new Stmt.Argument.In(new Expr.Load(input.then(Swizzle.identity(type.rows())), Origin.NONE)));
            } else {
                throw new CannotRun(
                        new CodeSite(called, called.origin(), called.name()),
                        "`" + called.name() + "` does not draw a flat picture, so it cannot be run");
            }
        }
        body.add(new Stmt.Call(
                called.signature(), arguments, called.returnType().equals(VEC4) ? color : null, Origin.NONE));
        return new Routine(
                new Callee.Signature("", List.of()), Type.VOID, List.of(), body, Routine.Role.ENTRY_POINT, Origin.NONE);
    }
}
