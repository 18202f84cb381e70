package org.glslflow.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Walk;
import org.glslflow.origin.Origin;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** A pass with a statement put in after one of its lines, which evaluates an expression there. */
public final class ShownExpression {
    /** Starts the statement, and tells it from the author's. A choice makes even a call an expression with a value. */
    private static final String MARK = "0x0000005";

    final StageText stage;
    final Stmt.Evaluate statement;

    private final Unit unit;
    private final Source source;
    private final int line;

    /** A statement with none inside it; {@code isBody} if no braces set it off from the branch or loop around it. */
    private record Leaf(TypedStmt statement, boolean isBody) {}

    ShownExpression(ScenePass pass, Source source, int line, String expression) {
        unit = pass.unit;
        this.source = source;
        this.line = line;
        String text = " " + marked(expression) + "; ";
        List<TextEdit> edits = unit.items().stream()
                .filter(item -> item.body() != null
                        && isOwn(item)
                        && lineOf(item, 0) <= line
                        && line <= lineOf(item, item.chunk().tokens().size() - 1))
                .findFirst()
                .map(item -> insertion(item, text))
                .orElseThrow(() -> new RunRefusal(null, "line " + line + " is not in a function"));
        stage = ScenePass.link(
                unit.replacing(source, new Source(source.uri(), source.text().edited(edits), source.map())));
        List<Stmt.Evaluate> found = new ArrayList<>();
        for (Routine routine : stage.program().routines().values()) {
            Walk.statements(routine.body(), each -> {
                if (each instanceof Stmt.Evaluate evaluate
                        && isMarked(stage, new CodeSite(routine, each.origin(), ""))) {
                    found.add(evaluate);
                }
            });
        }
        if (found.isEmpty()) {
            throw new RunRefusal(null, "`" + expression + "` has no value after line " + line);
        }
        statement = found.get(0);
    }

    /** An expression with the same value, which {@link #isMarked} tells from any of the author's. */
    public static String marked(String expression) {
        String value = "(" + expression.replaceAll("\\R", " ") + ")";
        return MARK + " > 0 ? " + value + " : " + value;
    }

    public static boolean isMarked(StageText stage, CodeSite site) {
        return MARK.equals(stage.firstToken(site));
    }

    private boolean isOwn(Item item) {
        Location location = unit.locate(item);
        return location.uri().equals(source.uri())
                && source.covers(location.range().start());
    }

    private Range rangeOf(Item item, int token) {
        return source.inSource(
                unit.locate(item.chunk().span(Origin.token(token))).range());
    }

    private int lineOf(Item item, int token) {
        return ScenePass.lineNumber(source, rangeOf(item, token).start().line());
    }

    private TextEdit before(Item item, int token, String text) {
        return new TextEdit(Range.at(rangeOf(item, token).start()), text);
    }

    private TextEdit after(Item item, int token, String text) {
        return new TextEdit(Range.at(rangeOf(item, token).end()), text);
    }

    private List<TextEdit> insertion(Item item, String text) {
        List<Leaf> leaves = new ArrayList<>();
        Objects.requireNonNull(item.body()).statements().forEach(each -> collect(item, each, false, leaves));
        int last = item.chunk().tokens().size() - 1;
        for (int i = leaves.size() - 1; i >= 0; i--) {
            Leaf leaf = leaves.get(i);
            int start = leaf.statement.origin().start();
            int end = leaf.statement.origin().end() - 1;
            while (end < last && !item.chunk().token(end).is(";")) {
                end++;
            }
            if (lineOf(item, start) <= line && line <= lineOf(item, end)) {
                // Nothing runs after a jump, so the value is taken just before it.
                boolean jumps = leaf.statement instanceof TypedStmt.Return || leaf.statement instanceof TypedStmt.Jump;
                return List.of(
                        before(item, start, (leaf.isBody ? "{" : "") + (jumps ? text : "")),
                        after(item, end, (jumps ? "" : text) + (leaf.isBody ? "}" : "")));
            }
        }
        return List.of(betweenStatements(item, text, last));
    }

    /** For a line with a brace, a heading or nothing: where the next statement would start. */
    private TextEdit betweenStatements(Item item, String text, int last) {
        int token = 0;
        while (token < last && lineOf(item, token + 1) <= line) {
            token++;
        }
        while (token < last
                && !Set.of("{", "}", ";").contains(item.chunk().token(token).text())) {
            token++;
        }
        boolean mustStayInside = token == last || item.chunk().token(token + 1).is("else");
        return mustStayInside ? before(item, token, text) : after(item, token, text);
    }

    private static void collect(Item item, @Nullable TypedStmt statement, boolean isBody, List<Leaf> leaves) {
        if (statement instanceof TypedStmt.Block block
                && item.chunk().token(block.origin().start()).is("{")) {
            block.statements().forEach(inner -> collect(item, inner, false, leaves));
        } else if (statement instanceof TypedStmt.If branch) {
            collect(item, branch.then(), true, leaves);
            collect(item, branch.otherwise(), true, leaves);
        } else if (statement instanceof TypedStmt.Loop loop) {
            collect(item, loop.body(), true, leaves);
        } else if (statement instanceof TypedStmt.Switch choice) {
            choice.cases().forEach(each -> each.body().forEach(inner -> collect(item, inner, false, leaves)));
        } else if (statement != null) {
            leaves.add(new Leaf(statement, isBody));
        }
    }
}
