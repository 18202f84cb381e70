package org.glslflow.ir;

import java.util.List;
import org.glslflow.origin.Origin;

/**
 * A function with its body.
 *
 * @param isEntryPoint whether the invocation ends when it returns, with nothing left to read private globals
 */
public record Routine(
        Callee.Signature signature,
        Type returnType,
        List<Variable> parameters,
        List<Stmt> body,
        boolean isEntryPoint,
        Origin origin) {
    public String name() {
        return signature.name();
    }

    public Routine withBody(List<Stmt> newBody) {
        return new Routine(signature, returnType, parameters, newBody, isEntryPoint, origin);
    }
}
