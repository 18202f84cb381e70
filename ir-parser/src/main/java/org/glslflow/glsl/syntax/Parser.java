package org.glslflow.glsl.syntax;

import java.util.List;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.origin.Origin;

/** Parses one chunk. Every input gives a tree, and nothing in it is deeper than the limits. */
public final class Parser {
    /** Of brackets, and of statements inside statements. */
    public static final int NESTING_LIMIT = 2_000;

    /** Of operators or {@code else if}s in a row. */
    public static final int CHAIN_LIMIT = 50_000;

    /** Leaves room for a whole chain at the deepest level, where each level takes a few nodes. */
    static final int DEPTH_LIMIT = CHAIN_LIMIT + 4 * NESTING_LIMIT;

    /** Abandons the whole chunk. */
    static final class LimitException extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final SyntaxMessage kind;
        private final int token;

        LimitException(SyntaxMessage kind, int token) {
            super(null, null, false, false);
            this.kind = kind;
            this.token = token;
        }
    }

    private Parser() {}

    public static SyntaxTree parse(Chunk chunk) {
        try {
            GlslGrammar grammar = new GlslGrammar(new Tokens(chunk));
            grammar.getInterpreter().setPredictionMode(PredictionMode.SLL);
            List<Statement> statements = grammar.chunk().nodes;
            if (chunk.tokens().size() > CHAIN_LIMIT) {
                statements.forEach(statement -> checkDepth(statement, 0));
            }
            return grammar.tree(statements);
        } catch (LimitException excess) {
            int limit = excess.kind == SyntaxMessage.TOO_DEEP ? NESTING_LIMIT : CHAIN_LIMIT;
            return new SyntaxTree(
                    List.of(new Statement.Opaque(
                            List.of(), new Origin(0, chunk.tokens().size()))),
                    List.of(),
                    List.of(chunk.problem(excess.kind, Origin.token(excess.token), limit)));
        }
    }

    /** A chain that leans left is parsed by a loop, but whoever reads the tree will recurse. */
    private static void checkDepth(Node node, int depth) {
        if (depth > DEPTH_LIMIT) {
            throw new LimitException(SyntaxMessage.TOO_LONG, node.origin().start());
        }
        for (Node child : node.children()) {
            checkDepth(child, depth + 1);
        }
    }
}
