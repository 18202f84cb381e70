package org.glslflow.glsl.syntax;

import java.util.List;
import java.util.function.Supplier;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Parses one chunk. Every input gives a tree, and nothing in it is deeper than the limits. */
public final class Parser {
    /** Of brackets, and of statements inside statements. */
    public static final int NESTING_LIMIT = 2_000;

    /** Of operators or {@code else if}s in a row. */
    public static final int CHAIN_LIMIT = 50_000;

    /** Leaves room for a whole chain at the deepest level, where each level takes a few nodes. */
    static final int DEPTH_LIMIT = CHAIN_LIMIT + 4 * NESTING_LIMIT;

    /** A shorter one is parsed whole about as quickly as its header is. */
    private static final int LEAST_TOKENS_OF_LONG_FUNCTION = 200;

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

    /**
     * The tree of a long function with nothing in its body, which is all that it takes to declare it. Null if the chunk is anything
     * but one function whose header is sound and whose braces balance.
     */
    public static @Nullable SyntaxTree parseHeader(Chunk chunk) {
        int size = chunk.size();
        int body = size < LEAST_TOKENS_OF_LONG_FUNCTION ? -1 : bodyOf(chunk);
        SyntaxTree header = body < 0 ? null : parse(chunk, () -> Tokens.ofHeader(chunk, body));
        if (header == null
                || !header.problems().isEmpty()
                || !header.skipped().isEmpty()
                || header.statements().size() != 1
                || !(header.statements().get(0) instanceof Declaration.Function prototype)) {
            return null;
        }
        Statement function = new Declaration.Function(
                prototype.attributes(),
                prototype.returnType(),
                prototype.name(),
                prototype.parameters(),
                new Statement.Block(List.of(), new Origin(body, size)),
                new Origin(prototype.origin().start(), size));
        return new SyntaxTree(List.of(function), List.of(), List.of());
    }

    /** The chunk's first brace, if it follows a parenthesis and the last token closes it; or else -1. */
    private static int bodyOf(Chunk chunk) {
        int last = chunk.size() - 1;
        int body = 0;
        while (body < last && !chunk.token(body).is("{")) {
            body++;
        }
        if (body == 0 || !chunk.token(body - 1).is(")")) {
            return -1;
        }
        int depth = 1;
        int end = body;
        while (depth > 0 && end < last) {
            depth += chunk.token(++end).nesting('{', '}');
        }
        return depth == 0 && end == last ? body : -1;
    }

    public static SyntaxTree parse(Chunk chunk) {
        return parse(chunk, () -> new Tokens(chunk));
    }

    private static SyntaxTree parse(Chunk chunk, Supplier<Tokens> tokens) {
        try {
            GlslGrammar grammar = new GlslGrammar(tokens.get());
            grammar.getInterpreter().setPredictionMode(PredictionMode.SLL);
            List<Statement> statements = grammar.chunk().nodes;
            if (chunk.size() > CHAIN_LIMIT) {
                statements.forEach(statement -> checkDepth(statement, 0));
            }
            return grammar.tree(statements);
        } catch (LimitException excess) {
            int limit = excess.kind == SyntaxMessage.TOO_DEEP ? NESTING_LIMIT : CHAIN_LIMIT;
            return new SyntaxTree(
                    List.of(new Statement.Opaque(List.of(), new Origin(0, chunk.size()))),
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
