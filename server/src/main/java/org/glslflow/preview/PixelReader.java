package org.glslflow.preview;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.preview.PixelValues.LineResult;
import org.glslflow.preview.PixelValues.ValueAt;
import org.glslflow.replay.CodeLine;
import org.glslflow.replay.Pause;
import org.glslflow.replay.SourceStatement;
import org.glslflow.replay.Timeline;
import org.glslflow.runner.compile.ProbePoint;
import org.glslflow.runner.machine.RecordedStep;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a pixel's recording by line and by turn. Each line shows its last turn, unless the author has chosen a turn of one
 * line: the others then show the turns that go with that one.
 */
final class PixelReader {
    private static final int MOST_PLOTTED = 512;
    private static final int LONGEST_VALUE = 120;

    /** One run of a line: its statements as they began, and the indices of the steps that have its results. */
    private record Turn(List<Pause> pauses, List<Integer> results) {
        int start() {
            return pauses.get(0).step();
        }
    }

    private final Timeline timeline;
    private final List<RecordedStep> steps;
    private final Map<CodeLine, List<Turn>> turns = new LinkedHashMap<>();
    /** The statements that have run, each with the turns of its line. */
    private final IdentityHashMap<SourceStatement, List<Turn>> turnsAt = new IdentityHashMap<>();

    PixelReader(Timeline timeline) {
        this.timeline = timeline;
        steps = timeline.recording.steps();
        int next = 0;
        for (int i = 0; i < steps.size(); i++) {
            for (; next < timeline.size() && timeline.get(next).step() == i; next++) {
                begin(timeline.get(next));
            }
            SourceStatement statement = steps.get(i).value() == null
                    ? null
                    : timeline.statements.at(steps.get(i).site());
            List<Turn> own = statement == null ? List.of() : turnsOf(statement);
            if (statement != null && !own.isEmpty() && isResult(steps.get(i), statement)) {
                own.get(own.size() - 1).results.add(i);
            }
        }
        turns.values().removeIf(List::isEmpty);
    }

    private List<Turn> turnsOf(SourceStatement statement) {
        return turnsAt.computeIfAbsent(
                statement, first -> turns.computeIfAbsent(lineOf(statement), line -> new ArrayList<>()));
    }

    private CodeLine lineOf(SourceStatement statement) {
        return timeline.statements.lineOf(statement);
    }

    private void begin(Pause pause) {
        List<Turn> own = turnsOf(pause.statement());
        if (pause.startsLine() || own.isEmpty()) {
            own.add(new Turn(new ArrayList<>(), new ArrayList<>()));
        }
        if (!pause.isResumed()) {
            own.get(own.size() - 1).pauses.add(pause);
        }
    }

    private static boolean isResult(RecordedStep step, SourceStatement statement) {
        return switch (step.event()) {
            case ASSIGNMENT, RETURN -> true;
            case CONDITION -> statement.role() == SourceStatement.Role.BRANCH;
            default -> false;
        };
    }

    PixelValues read(String title, PixelRequest.@Nullable ChosenTurn chosen) {
        CodeLine focus = chosen == null
                ? null
                : turns.keySet().stream()
                        .filter(line -> line.uri().toString().equals(chosen.uri())
                                && line.inDocument() == chosen.line()
                                && line.inSource() == chosen.inSource())
                        .findFirst()
                        .orElse(null);
        List<LineResult> results = new ArrayList<>();
        List<ValueAt> mentions = new ArrayList<>();
        turns.forEach((line, own) -> {
            int turn = focus == null || chosen == null ? own.size() - 1 : turnWith(own, focus, chosen.turn());
            if (!own.get(turn).results.isEmpty()) {
                results.add(resultOf(own, turn));
            }
            own.get(turn).pauses.forEach(pause -> addMentions(pause, own.get(turn), mentions));
        });
        List<TextPlace> skipped = timeline.statements
                .all()
                .filter(statement -> !turnsAt.containsKey(statement))
                .map(statement -> TextPlace.of(statement.location()))
                .toList();
        return new PixelValues(title, timeline.run.outcome(), results, skipped, mentions);
    }

    /** Below the chosen line, that is the next turn, if it comes before the chosen line runs again. */
    private int turnWith(List<Turn> own, CodeLine focus, int chosen) {
        List<Turn> focused = Objects.requireNonNull(turns.get(focus));
        int index = Math.max(0, Math.min(chosen, focused.size() - 1));
        Pause start = focused.get(index).pauses.get(0);
        int end = index + 1 < focused.size() ? focused.get(index + 1).start() : steps.size();
        int after = (int)
                own.stream().takeWhile(turn -> turn.start() < start.step()).count();
        boolean follows = after < own.size() && own.get(after).start() < end;
        return after == 0 || (follows && !isAbove(own.get(after).pauses.get(0), start)) ? after : after - 1;
    }

    /** In the innermost function that both are reached through. */
    private boolean isAbove(Pause one, Pause other) {
        if (one.stack() == other.stack()) {
            return lineOf(one.statement()).inSource()
                    < lineOf(other.statement()).inSource();
        }
        boolean isDeeper = one.depth() >= other.depth();
        Pause caller = isDeeper ? one.caller() : other.caller();
        return caller != null && (isDeeper ? isAbove(caller, other) : isAbove(one, caller));
    }

    private LineResult resultOf(List<Turn> own, int turn) {
        Map<String, Constant> values = valuesOf(own.get(turn));
        StringJoiner label = new StringJoiner(", ");
        values.forEach((name, value) -> label.add(name.isEmpty() ? spell(value) : name + " = " + spell(value)));
        String plotted = List.copyOf(values.keySet()).get(values.size() - 1);
        List<List<@Nullable Double>> plot = own.size() == 1
                ? List.of()
                : own.stream()
                        .limit(MOST_PLOTTED)
                        .map(each -> components(valuesOf(each).get(plotted)))
                        .toList();
        SourceStatement first = own.get(turn).pauses.get(0).statement();
        return new LineResult(
                TextPlace.of(first.location()),
                lineOf(first).inSource(),
                label.toString(),
                swatchOf(Objects.requireNonNull(values.get(plotted))),
                turn,
                own.size(),
                plotted,
                plot);
    }

    /** By name; that of a condition is empty. */
    private Map<String, Constant> valuesOf(Turn turn) {
        Map<String, Constant> values = new LinkedHashMap<>();
        for (int index : turn.results) {
            RecordedStep step = steps.get(index);
            String name = step.event() == ProbePoint.Event.ASSIGNMENT
                    ? timeline.run.stage().nameOf(step)
                    : step.event() == ProbePoint.Event.RETURN ? "result" : "";
            values.put(name, Objects.requireNonNull(step.value()));
        }
        return values;
    }

    private static List<@Nullable Double> components(@Nullable Constant value) {
        List<@Nullable Double> components = new ArrayList<>();
        if (value instanceof Constant.Components numbers && !numbers.type().isMatrix()) {
            for (int i = 0; i < numbers.type().size(); i++) {
                components.add(Double.isFinite(numbers.asDouble(i)) ? numbers.asDouble(i) : null);
            }
        }
        return components;
    }

    private static @Nullable List<Double> swatchOf(Constant value) {
        if (value instanceof Constant.Components numbers
                && numbers.type().isVector()
                && numbers.type().scalar() == Scalar.FLOAT
                && numbers.type().size() >= 3) {
            List<Double> channels =
                    IntStream.range(0, 3).mapToObj(numbers::asDouble).toList();
            return channels.stream().allMatch(channel -> channel >= 0 && channel <= 1) ? channels : null;
        }
        return null;
    }

    /** A variable that the statement writes has its new value there, and any other the one that was read. */
    private void addMentions(Pause pause, Turn turn, List<ValueAt> mentions) {
        SourceStatement statement = pause.statement();
        int end = turn.results.isEmpty() ? pause.step() : turn.results.get(turn.results.size() - 1) + 1;
        for (int token = statement.tokens().start(); token < statement.tokens().end(); token++) {
            Occurrence named =
                    Objects.requireNonNull(statement.item().body()).names().occurrenceAt(token);
            if (named != null
                    && named.symbol() instanceof VariableSymbol symbol
                    && statement.item().chunk().token(token).isSpelledInPlace()) {
                boolean isWritten = named.role().writes() || named.role() == Occurrence.Role.DECLARATION;
                int moment = isWritten ? afterStore(symbol, pause, turn, end) : pause.step();
                Constant value = symbol.variable().storage().isSharedAndWritable()
                        ? null
                        : timeline.recording.valueAfter(symbol.variable(), moment);
                value = value != null ? value : timeline.recording.inputs().get(symbol.name());
                if (value != null) {
                    Location at = statement
                            .text()
                            .locate(statement.item().chunk().token(token).span());
                    mentions.add(new ValueAt(TextPlace.of(at), symbol.name(), spell(value)));
                }
            }
        }
    }

    private int afterStore(VariableSymbol symbol, Pause pause, Turn turn, int otherwise) {
        return turn.results.stream()
                .filter(index -> index >= pause.step() && steps.get(index).variable() == symbol.variable())
                .map(index -> index + 1)
                .findFirst()
                .orElse(otherwise);
    }

    private static String spell(Constant value) {
        String text = Spelling.ofValue(value);
        return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text;
    }
}
