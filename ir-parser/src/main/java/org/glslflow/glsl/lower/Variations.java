package org.glslflow.glsl.lower;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.glslflow.glsl.pp.Alternative;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.glsl.syntax.SyntaxTree;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a chunk's alternatives by how they sit in its syntax. One that lines up with statements replaces just those. One inside
 * a simple statement or a header makes that doubtful. Any other can change the very nesting of the code, as a conditional
 * {@code if (c)} or loop header does, so the statements around it are unsettled: nothing is known of how often or
 * in what order they run.
 */
final class Variations {
    private static final Set<String> CONTROL = Set.of("if", "else", "for", "while", "do", "switch");
    private static final Set<String> LABELS = Set.of("case", "default");
    private static final Set<String> OUTPUTS = Set.of("out", "inout");

    private final Chunk chunk;
    private final Queue<Alternative> aligned = new PriorityQueue<>(Variations::outermostFirst);

    /** By the first token of the statement that they are in. */
    private final Map<Integer, List<Alternative>> inner = new HashMap<>();

    private final BitSet unsettled = new BitSet();

    Variations(Chunk chunk, SyntaxTree tree) {
        this.chunk = chunk;
        Statement.Block body = null;
        for (Statement statement : tree.statements()) {
            if (body == null && statement instanceof Declaration.Function function) {
                body = function.body();
            }
        }
        for (Alternative alternative : chunk.alternatives()) {
            Origin tokens = alternative.tokens();
            if (alternative.shape() == Alternative.Shape.UNBALANCED) {
                unsettleAll(body, alternative);
            } else if (body == null) {
                sort(tree.statements(), alternative);
            } else if (isInBraces(body, tokens)) {
                sort(body.statements(), alternative);
            } else if (overlap(body.origin(), tokens)
                    || (tokens.end() <= body.origin().start() && mayChangeDirection(alternative))) {
                unsettleAll(body, alternative);
            }
        }
    }

    /** Takes the next alternative that lines up with statements, if it starts before {@code end}. */
    @Nullable
    Alternative nextBefore(int end) {
        return !aligned.isEmpty() && aligned.element().tokens().start() < end ? aligned.remove() : null;
    }

    /** Those in a statement's own text, which leaves out the statements inside it. */
    List<Alternative> inside(Origin statement) {
        return inner.isEmpty() ? List.of() : inner.getOrDefault(statement.start(), List.of());
    }

    boolean isUnsettled(Origin statement) {
        return unsettled.get(statement.start());
    }

    private void sort(List<Statement> block, Alternative alternative) {
        Origin tokens = alternative.tokens();
        int first = firstEndingAfter(block, tokens.start());
        int end = first;
        boolean hasLabel = mentions(alternative, LABELS) && !alternative.words().contains("switch");
        for (; end < block.size() && block.get(end).origin().start() < tokens.end(); end++) {
            hasLabel |= block.get(end) instanceof Statement.Label;
        }
        if (end == first + 1 && !hasLabel && sortInto(block.get(first), alternative)) {
            return;
        }
        boolean linesUp = first == end
                || tokens.equals(block.get(first).origin().to(block.get(end - 1).origin()));
        boolean isWhole = alternative.shape() == Alternative.Shape.STATEMENTS;
        if (block.isEmpty() || (!hasLabel && linesUp && (isWhole || !mayNest(alternative)))) {
            aligned.add(alternative);
            if (!isWhole && first == end && end < block.size()) {
                attach(block.get(end), alternative);
            }
        } else {
            Statement from = block.get(hasLabel ? 0 : Math.min(first, block.size() - 1));
            unsettle(
                    from.origin()
                            .to(block.get(hasLabel ? block.size() - 1 : Math.min(end, block.size() - 1))
                                    .origin()),
                    alternative);
        }
    }

    /** Tells whether the alternative has found a place inside the statement. */
    private boolean sortInto(Statement statement, Alternative alternative) {
        Origin tokens = alternative.tokens();
        if (!statement.origin().contains(tokens) || statement.origin().equals(tokens)) {
            return false;
        }
        if (statement instanceof Statement.Block block) {
            if (isInBraces(block, tokens)) {
                sort(block.statements(), alternative);
            }
            return isInBraces(block, tokens);
        }
        boolean isCompound = false;
        for (Node child : statement instanceof Declaration ? List.<Node>of() : statement.children()) {
            if (child instanceof Statement inside && !isCondition(statement, inside)) {
                isCompound = true;
                if (overlap(inside.origin(), tokens)) {
                    return sortInto(inside, alternative);
                } else if (tokens.start() == tokens.end()
                        && (tokens.start() == inside.origin().start()
                                || tokens.start() == inside.origin().end())) {
                    return false;
                }
            }
        }
        if (statement instanceof Statement.Attributed attributed) {
            attach(attributed.statement(), alternative);
            return !mayNest(alternative);
        }
        attach(statement, alternative);
        return !mayNest(alternative)
                && !(isCompound && (tokens.start() == statement.origin().start() || hasElse(tokens)));
    }

    private static boolean isCondition(Statement statement, Statement child) {
        return (statement instanceof Statement.For loop && loop.condition() == child)
                || (statement instanceof Statement.While other && other.condition() == child);
    }

    private void attach(Statement statement, Alternative alternative) {
        inner.computeIfAbsent(statement.origin().start(), start -> new ArrayList<>())
                .add(alternative);
    }

    private void unsettleAll(Statement.@Nullable Block body, Alternative alternative) {
        unsettle(
                new Origin(
                        body == null ? 0 : body.origin().start() + 1,
                        chunk.tokens().size()),
                alternative);
    }

    /** Each statement of the region answers for its own names, so those of the other text are needed only once. */
    private void unsettle(Origin region, Alternative alternative) {
        unsettled.set(region.start(), Math.max(region.start(), region.end()));
        aligned.add(new Alternative(
                new Origin(region.start(), region.start()),
                alternative.words(),
                alternative.mayCall(),
                alternative.shape()));
    }

    /** Whether the other text may take the code after it as its body. */
    private boolean mayNest(Alternative alternative) {
        int next = alternative.tokens().end();
        return mentions(alternative, CONTROL)
                && !(next < chunk.tokens().size() && chunk.token(next).is(";"));
    }

    private boolean hasElse(Origin tokens) {
        return chunk.tokens().subList(tokens.start(), tokens.end()).stream().anyMatch(token -> token.is("else"));
    }

    private boolean mayChangeDirection(Alternative inHeader) {
        return mentions(inHeader, OUTPUTS)
                || chunk
                        .tokens()
                        .subList(inHeader.tokens().start(), inHeader.tokens().end())
                        .stream()
                        .anyMatch(token -> OUTPUTS.contains(token.text()));
    }

    private static boolean mentions(Alternative alternative, Set<String> words) {
        return !Collections.disjoint(alternative.words(), words);
    }

    private static boolean isInBraces(Statement.Block block, Origin tokens) {
        return tokens.start() > block.origin().start()
                && tokens.end() < block.origin().end();
    }

    /** An empty stretch overlaps what it is strictly inside. */
    private static boolean overlap(Origin a, Origin b) {
        return a.start() < b.end() && b.start() < a.end();
    }

    private static int firstEndingAfter(List<Statement> block, int token) {
        int low = 0;
        for (int high = block.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (block.get(middle).origin().end() > token) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private static int outermostFirst(Alternative a, Alternative b) {
        int byStart = Integer.compare(a.tokens().start(), b.tokens().start());
        return byStart != 0
                ? byStart
                : Integer.compare(b.tokens().end(), a.tokens().end());
    }
}
