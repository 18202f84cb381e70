package org.glslflow.ide.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Join;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.origin.Origin;

/** Cuts a routine's structured statements into basic blocks, each headed by its phis. Blocks that cannot be reached are left out. */
final class FlowGraph {
    static final class Block {
        final List<Line> phis = new ArrayList<>();
        final List<Line> lines = new ArrayList<>();
        final List<Arrow> arrows = new ArrayList<>();

        private boolean isEmpty() {
            return phis.isEmpty() && lines.isEmpty();
        }
    }

    record Arrow(Block target, String label, boolean isBack) {}

    private final StatementNotation statements;
    private final List<Block> blocks = new ArrayList<>();
    private final Block exit = new Block();
    private Block current = new Block();
    private Block breaks = exit;
    private Block continues = exit;

    private FlowGraph(Facts facts) {
        statements = new StatementNotation(facts, true);
    }

    /** In the order of the text, so the entry is first. */
    static List<Block> of(Facts facts) {
        Routine routine = facts.active().routine();
        FlowGraph graph = new FlowGraph(facts.active());
        graph.start(graph.current);
        graph.current.lines.add(new Line(
                0, graph.statements.header(), Origin.token(routine.origin().start())));
        routine.body().forEach(graph::statement);
        graph.exit.lines.add(new Line(0, "exit", Origin.token(routine.origin().end() - 1)));
        graph.fallInto(graph.exit);
        return graph.withoutEmptyBlocks();
    }

    private void statement(Stmt statement) {
        Origin head = Notation.head(statement);
        if (statement instanceof Stmt.If branch) {
            Block test = end("if (" + statements.of(branch.condition()) + ")", head);
            Block after = join(branch, Join.Kind.EXIT, 0);
            arm(test, "true", branch.then(), after);
            arm(test, "false", branch.otherwise(), after);
            start(after);
        } else if (statement instanceof Stmt.Loop loop) {
            loop(loop);
        } else if (statement instanceof Stmt.Switch choice) {
            choice(choice, end("switch (" + statements.of(choice.selector()) + ")", head));
        } else if (statement instanceof Stmt.Jump jump
                && (jump.kind() == Stmt.Jump.Kind.BREAK || jump.kind() == Stmt.Jump.Kind.CONTINUE)) {
            goTo(jump.kind() == Stmt.Jump.Kind.BREAK ? breaks : continues, false);
        } else {
            String text = statements.of(statement);
            if (text != null) {
                current.lines.add(new Line(0, text, statement.origin()));
            }
            if (statement instanceof Stmt.Return || statement instanceof Stmt.Jump) {
                goTo(exit, false);
            }
        }
    }

    private void arm(Block test, String label, List<Stmt> body, Block after) {
        start(new Block());
        test.arrows.add(new Arrow(current, label, false));
        body.forEach(this::statement);
        goTo(after, false);
    }

    private void loop(Stmt.Loop loop) {
        Block outerBreaks = breaks;
        Block outerContinues = continues;
        Block head = join(loop, Join.Kind.LOOP_HEAD, 0);
        breaks = join(loop, Join.Kind.EXIT, 0);
        continues = join(loop, Join.Kind.CONTINUING, 0);
        fallInto(head);
        loop.body().forEach(this::statement);
        fallInto(continues);
        loop.continuing().forEach(this::statement);
        goTo(head, true);
        start(breaks);
        breaks = outerBreaks;
        continues = outerContinues;
    }

    private void choice(Stmt.Switch choice, Block test) {
        Block outerBreaks = breaks;
        breaks = join(choice, Join.Kind.EXIT, 0);
        for (int i = 0; i < choice.cases().size(); i++) {
            Stmt.Case each = choice.cases().get(i);
            fallInto(join(choice, Join.Kind.CASE, i));
            test.arrows.add(new Arrow(
                    current,
                    Stream.concat(
                                    each.labels().stream().map(statements::of),
                                    Stream.of("default").filter(label -> each.isDefault()))
                            .collect(Collectors.joining(", ")),
                    false));
            each.body().forEach(this::statement);
        }
        if (choice.cases().stream().noneMatch(Stmt.Case::isDefault)) {
            test.arrows.add(new Arrow(breaks, "default", false));
        }
        fallInto(breaks);
        breaks = outerBreaks;
    }

    private Block join(Stmt statement, Join.Kind kind, int index) {
        Block block = new Block();
        statements
                .phis(statement, kind, index)
                .forEach(phi -> block.phis.add(new Line(0, phi, Notation.head(statement))));
        return block;
    }

    /** Ends the current block with a test, whose arrows are still to be added. */
    private Block end(String test, Origin origin) {
        Block block = current;
        block.lines.add(new Line(0, test, origin));
        current = new Block();
        return block;
    }

    private void goTo(Block target, boolean isBack) {
        current.arrows.add(new Arrow(target, "", isBack));
        current = new Block();
    }

    private void fallInto(Block next) {
        goTo(next, false);
        start(next);
    }

    private void start(Block block) {
        blocks.add(block);
        current = block;
    }

    /** Leads each arrow past empty blocks, and joins each block to a sole successor that nothing else enters. */
    private List<Block> withoutEmptyBlocks() {
        Map<Block, Integer> entries = new HashMap<>(Map.of(blocks.get(0), 1));
        for (Deque<Block> work = new ArrayDeque<>(List.of(blocks.get(0))); !work.isEmpty(); ) {
            Block block = work.remove();
            block.arrows.replaceAll(FlowGraph::shortened);
            for (Arrow arrow : block.arrows) {
                if (entries.merge(arrow.target, 1, Integer::sum) == 1) {
                    work.add(arrow.target);
                }
            }
        }
        for (Block block : blocks) {
            while (entries.containsKey(block)
                    && block.arrows.size() == 1
                    && block.arrows.get(0).target != exit
                    && entries.remove(block.arrows.get(0).target, 1)) {
                Block next = block.arrows.remove(0).target;
                block.lines.addAll(next.lines);
                block.arrows.addAll(next.arrows);
            }
        }
        return blocks.stream().filter(entries::containsKey).toList();
    }

    /** It follows at most one back arrow, since an empty loop has no block to stop at. */
    private static Arrow shortened(Arrow arrow) {
        Arrow last = arrow;
        while (!last.isBack && last.target.isEmpty() && last.target.arrows.size() == 1) {
            last = last.target.arrows.get(0);
        }
        return new Arrow(last.target, arrow.label, last.isBack);
    }
}
