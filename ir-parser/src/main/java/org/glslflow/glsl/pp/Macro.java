package org.glslflow.glsl.pp;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.lex.Token;
import org.jspecify.annotations.Nullable;

/** One {@code #define}. Macros are compared by identity. */
public final class Macro {
    private final Token name;
    private final @Nullable List<String> parameters;
    private final List<Token> body;

    /** For each token of the body, the index of the parameter that it names, or -1. */
    private final int[] parameterIndices;

    private final BitSet usedParameters = new BitSet(0);
    /** The innermost branch around the definition that another configuration may skip. */
    final @Nullable Conditional branch;

    final Role role;

    enum Role {
        ORDINARY,
        /** Defined by the {@code #ifndef} that tests it, so every configuration has it from there on. */
        GUARD,
        /** A host's default, which the shader may define anew. */
        PRELUDE,
        /** Set by a {@link Configuration}, and defined nowhere in the text. */
        SETTING
    }

    Macro(Token name, @Nullable List<String> parameters, List<Token> body, @Nullable Conditional branch, Role role) {
        this.role = role;
        this.name = name;
        this.parameters = parameters;
        this.body = body;
        this.branch = branch;
        parameterIndices = new int[body.size()];
        for (int i = 0; i < parameterIndices.length; i++) {
            parameterIndices[i] =
                    parameters == null ? -1 : parameters.indexOf(body.get(i).text());
            if (parameterIndices[i] >= 0) {
                usedParameters.set(parameterIndices[i]);
            }
        }
    }

    /** The index of the parameter that a token of the body names, or -1. */
    int parameterAt(int token) {
        return parameterIndices[token];
    }

    /** Whether the body has no use for a parameter. */
    boolean drops(int parameter) {
        return !usedParameters.get(parameter);
    }

    public Token name() {
        return name;
    }

    /** Null for a macro that is used without parentheses. */
    public @Nullable List<String> parameters() {
        return parameters;
    }

    public List<Token> body() {
        return body;
    }

    /** Whether a host can define it otherwise: it is from a prelude, or its definition is conditional. */
    public boolean isDefault() {
        return role == Role.PRELUDE
                || role == Role.SETTING
                || (role == Role.ORDINARY && branch != null)
                || (role == Role.GUARD && !body.isEmpty());
    }

    boolean isSameDefinitionAs(Macro other) {
        return Objects.equals(parameters, other.parameters) && Token.spell(body).equals(Token.spell(other.body));
    }

    /** The definition on one line. */
    @Override
    public String toString() {
        String head = name.text() + (parameters == null ? "" : "(" + String.join(", ", parameters) + ")");
        return ("#define " + head + " " + Token.spell(body)).stripTrailing();
    }
}
