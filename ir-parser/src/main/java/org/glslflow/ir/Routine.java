package org.glslflow.ir;

import java.util.List;
import org.glslflow.origin.Origin;

/** A function with its body. */
public record Routine(
        Callee.Signature signature,
        Type returnType,
        List<Variable> parameters,
        List<Stmt> body,
        Role role,
        Origin origin) {
    /** The entry point's name, in GLSL and in Mesa's IRs. */
    public static final String MAIN = "main";

    /** Who calls a function. */
    public enum Role {
        ORDINARY,
        /** The invocation starts with it, and ends when it returns, with nothing left to read private globals. */
        ENTRY_POINT,
        /** A host's entry point calls it with each invocation's own arguments, and outputs its results. Others may too. */
        CALLED_BY_HOST;

        public static Role entryPointIf(boolean isEntryPoint) {
            return isEntryPoint ? ENTRY_POINT : ORDINARY;
        }
    }

    public boolean isEntryPoint() {
        return role == Role.ENTRY_POINT;
    }

    public boolean isCalledByHost() {
        return role == Role.CALLED_BY_HOST;
    }

    public String name() {
        return signature.name();
    }

    public Routine withBody(List<Stmt> newBody) {
        return new Routine(signature, returnType, parameters, newBody, role, origin);
    }
}
