package org.glslflow.glsl.pp;

import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.lex.Token;
import org.jspecify.annotations.Nullable;

/** One {@code #define}. Macros are compared by identity. */
public final class Macro {
    private final Token name;
    private final @Nullable List<String> parameters;
    private final List<Token> body;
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
