package org.glslflow.replay;

import java.net.URI;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.unit.Item;
import org.glslflow.origin.Origin;
import org.glslflow.play.StageText;
import org.glslflow.replay.SourceStatement.Insertion;
import org.glslflow.replay.SourceStatement.Role;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** The statements that the author of a stage wrote, found from the runner's sites or from lines. */
public final class SourceStatements {
    private static final Set<String> BEFORE_STATEMENT = Set.of(";", "{", "}", ":", ")");

    private final StageText stage;
    private final IdentityHashMap<Item, Function> functions = new IdentityHashMap<>();
    private final IdentityHashMap<SourceStatement, CodeLine> lines = new IdentityHashMap<>();

    SourceStatements(StageText stage) {
        this.stage = stage;
        for (StageText.Piece piece : stage.pieces()) {
            for (Item item : piece.checked().items()) {
                Body body = item.body();
                if (body != null
                        && !StageText.isHosts(piece.preprocessed()
                                .locate(item.chunk().token(0).site()))) {
                    functions.put(item, new Function(piece.preprocessed(), item, body));
                }
            }
        }
    }

    /** Null for the host's code, and for what runs between statements. */
    public @Nullable SourceStatement at(CodeSite site) {
        Function function = functions.get(stage.itemOf(site));
        Map.Entry<Integer, SourceStatement> before = function == null
                ? null
                : function.byStart.floorEntry(site.origin().start());
        return before != null
                        && site.origin().start() < before.getValue().tokens().end()
                ? before.getValue()
                : null;
    }

    /** The one on which it starts. */
    public CodeLine lineOf(SourceStatement statement) {
        return lines.computeIfAbsent(statement, CodeLine::of);
    }

    /** All that do something. */
    public Stream<SourceStatement> all() {
        return functions.values().stream().flatMap(Function::running);
    }

    /** The closing brace of a statement's function. */
    SourceStatement endAround(SourceStatement statement) {
        return Objects.requireNonNull(functions.get(statement.item())).end;
    }

    /** The first statement that reaches a line or comes after it, in the function that has the line. */
    public @Nullable SourceStatement firstFrom(URI uri, int line) {
        return functions.values().stream()
                .filter(function -> function.startsBy(uri, line))
                .flatMap(Function::running)
                .filter(each -> each.location().uri().equals(uri)
                        && each.location().range().end().line() >= line)
                .min(Comparator.comparing(each -> each.location().range().start()))
                .orElse(null);
    }

    private static final class Function {
        final NavigableMap<Integer, SourceStatement> byStart = new TreeMap<>();
        final SourceStatement end;
        private final Preprocessed text;
        private final Item item;

        Function(Preprocessed text, Item item, Body body) {
            this.text = text;
            this.item = item;
            body.statements().forEach(this::add);
            Origin brace = Origin.token(item.chunk().tokens().size() - 1);
            end = new SourceStatement(text, item, brace, Insertion.BEFORE_STATEMENT, brace, Role.PLAIN);
        }

        Stream<SourceStatement> running() {
            return byStart.values().stream().filter(statement -> statement.role() != Role.BARE_DECLARATION);
        }

        /** One in another file may have a header included in its middle. */
        boolean startsBy(URI uri, int line) {
            Location start = text.locate(item.chunk().token(0).site());
            return !start.uri().equals(uri) || start.range().start().line() <= line;
        }

        private void add(@Nullable TypedStmt statement) {
            if (statement instanceof TypedStmt.Block block
                    && isBrace(block.origin().start())) {
                block.statements().forEach(this::add);
            } else if (statement instanceof TypedStmt.If branch) {
                addHead(branch.origin(), branch.condition());
                add(branch.then());
                add(branch.otherwise());
            } else if (statement instanceof TypedStmt.Switch choice) {
                addHead(choice.origin(), choice.selector());
                choice.cases().forEach(each -> each.body().forEach(this::add));
            } else if (statement instanceof TypedStmt.Loop loop) {
                addLoop(loop);
            } else if (statement instanceof TypedStmt.Evaluate evaluate) {
                put(evaluate.origin(), Insertion.BEFORE_EXPRESSION, evaluate.origin(), Role.PLAIN);
            } else if (statement instanceof TypedStmt.Block || statement instanceof TypedStmt.Declare) {
                Origin whole = withType(statement.origin());
                put(
                        whole,
                        Insertion.BEFORE_STATEMENT,
                        whole,
                        initializes(statement) ? Role.PLAIN : Role.BARE_DECLARATION);
            } else if (statement != null) {
                Origin whole = withSemicolon(statement.origin());
                put(whole, Insertion.AROUND_STATEMENT, whole, Role.PLAIN);
            }
        }

        private void addHead(Origin statement, TypedExpr tested) {
            put(
                    new Origin(statement.start(), tested.origin().end()),
                    Insertion.BEFORE_EXPRESSION,
                    tested.origin(),
                    Role.BRANCH);
        }

        private void addLoop(TypedStmt.Loop loop) {
            addInHead(loop.initializer());
            addInHead(loop.declared());
            TypedExpr condition = loop.condition();
            TypedExpr step = loop.step();
            if (condition != null && loop.declared() == null) {
                put(condition.origin(), Insertion.BEFORE_EXPRESSION, condition.origin(), Role.LOOP_TEST);
            }
            if (step != null) {
                put(step.origin(), Insertion.BEFORE_EXPRESSION, step.origin(), Role.LOOP_HEAD);
            }
            add(loop.body());
        }

        private void addInHead(@Nullable TypedStmt part) {
            if (part instanceof TypedStmt.Block declarators) {
                declarators.statements().forEach(this::addInHead);
            } else if (part instanceof TypedStmt.Declare declare && declare.initializer() != null) {
                put(
                        declare.origin(),
                        Insertion.AROUND_EXPRESSION,
                        declare.initializer().origin(),
                        Role.LOOP_HEAD);
            } else if (part instanceof TypedStmt.Evaluate) {
                put(part.origin(), Insertion.BEFORE_EXPRESSION, part.origin(), Role.LOOP_HEAD);
            }
        }

        private static boolean initializes(TypedStmt declaration) {
            return declaration instanceof TypedStmt.Block declarators
                    ? declarators.statements().stream().anyMatch(Function::initializes)
                    : declaration instanceof TypedStmt.Declare one
                            && one.initializer() != null
                            && one.symbol().value() == null;
        }

        private boolean isBrace(int token) {
            return item.chunk().token(token).is("{");
        }

        private Origin withType(Origin declarator) {
            int start = declarator.start();
            while (start > 0
                    && !BEFORE_STATEMENT.contains(item.chunk().token(start - 1).text())) {
                start--;
            }
            return new Origin(start, declarator.end());
        }

        private Origin withSemicolon(Origin statement) {
            int last = statement.end() - 1;
            while (last < item.chunk().tokens().size() - 1
                    && !item.chunk().token(last).is(";")) {
                last++;
            }
            return new Origin(statement.start(), last + 1);
        }

        private void put(Origin tokens, Insertion insertion, Origin operand, Role role) {
            byStart.put(tokens.start(), new SourceStatement(text, item, tokens, insertion, operand, role));
        }
    }
}
