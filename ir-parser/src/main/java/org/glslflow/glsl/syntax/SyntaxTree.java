package org.glslflow.glsl.syntax;

import java.util.List;
import org.glslflow.origin.Problem;

/** What a chunk says. It is mostly one declaration, but a fragment has statements too, and broken text may give several. */
public record SyntaxTree(List<Statement> statements, List<Problem> problems) {
    /** The nodes that hold a token, outermost first. */
    public List<Node> pathTo(int token) {
        for (Statement statement : statements) {
            if (statement.origin().contains(token)) {
                return statement.pathTo(token);
            }
        }
        return List.of();
    }
}
