package org.glslflow.glsl.syntax;

import java.util.List;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;

/**
 * What a chunk says. It is mostly one declaration, but a fragment has statements too, and broken text may give several.
 *
 * @param skipped the tokens that recovery passed over, whose names may be read or written
 */
public record SyntaxTree(List<Statement> statements, List<Origin> skipped, List<Problem> problems) {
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
