package org.glslflow.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Type;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.play.LineValue;
import org.glslflow.play.Player;
import org.glslflow.play.ScenePass;
import org.glslflow.runner.draw.PixelArea;
import org.glslflow.text.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Print a shader with the values that it computes at one pixel.", sortOptions = false)
final class RunCommand implements Callable<Integer> {
    /** Values start in this column, unless the line is longer. */
    private static final int VALUE_COLUMN = 60;

    private final Terminal terminal;

    @Option(names = "--pixel", required = true, paramLabel = "X,Y", description = "Counted from the bottom left.")
    String pixel = "";

    @Mixin
    FrameOptions frame = new FrameOptions();

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Integer> at = FrameOptions.pair("--pixel", pixel, ",", "320,180");
        return frame.play(terminal, false, playing -> {
            ScenePass pass = playing.scene().shown();
            playing.player().advance(playing.last());
            Player.PixelRun run = playing.player().record(pass, at.get(0), at.get(1));
            List<LineValue> values = run.recording() == null ? List.of() : LineValue.of(pass, run.recording());
            if (playing.sanitizer() != null) {
                playing.player().inspect(pass, new PixelArea(at.get(0), at.get(1), 1, 1), playing.sanitizer());
            }
            if (frame.running.format == CheckCommand.Format.text) {
                printSource(playing.input(), pass, values);
                terminal.out().println(run.outcome());
            } else if (playing.sanitizer() == null) {
                printJson(playing.input(), run.value(), values);
            }
        });
    }

    /** The whole of the pass's own text, and of other texts the lines that ran. */
    private void printSource(Input input, ScenePass pass, List<LineValue> values) {
        Source root = pass.unit().plan().root();
        Map<Source, Map<Integer, Map<String, List<Constant>>>> bySource = new LinkedHashMap<>();
        for (LineValue value : values) {
            bySource.computeIfAbsent(value.source(), first -> new HashMap<>())
                    .computeIfAbsent(value.line(), first -> new LinkedHashMap<>())
                    .computeIfAbsent(value.name(), first -> new ArrayList<>())
                    .add(value.value());
        }
        bySource.put(root, Objects.requireNonNullElse(bySource.remove(root), Map.of()));
        bySource.forEach((source, byLine) -> {
            terminal.out().println(terminal.styled(Terminal.Style.BOLD, input.nameOf(source.uri())));
            for (int i = 0; i < source.text().lineCount(); i++) {
                int number = ScenePass.lineNumber(source, i);
                String line = source.text().line(i).replace("\t", "    ").stripTrailing();
                boolean isEnd = line.isEmpty() && i == source.text().lineCount() - 1;
                if (byLine.containsKey(number) || (source == root && !isEnd)) {
                    printLine(number, line, byLine.getOrDefault(number, Map.of()));
                }
            }
        });
    }

    private void printLine(int number, String line, Map<String, List<Constant>> assigned) {
        StringJoiner notes = new StringJoiner(", ");
        assigned.forEach((name, turns) -> notes.add(name + " = " + Spelling.ofValue(turns.get(turns.size() - 1))
                + (turns.size() > 1 ? " (last of " + turns.size() + ")" : "")));
        String gap = " ".repeat(Math.max(2, VALUE_COLUMN - line.length()));
        terminal.out()
                .println(terminal.styled(Terminal.Style.DIM, String.format(Locale.ROOT, "%4d  ", number))
                        + Terminal.harmless(line)
                        + (assigned.isEmpty() ? "" : gap + terminal.styled(Terminal.Style.CYAN, "// " + notes)));
    }

    private void printJson(Input input, Constant color, List<LineValue> values) throws IOException {
        JsonWriter json = JsonReport.writer(terminal).beginObject();
        json.name("color").jsonValue(json(color)).name("steps").beginArray();
        for (LineValue value : values) {
            json.beginObject()
                    .name("path")
                    .value(input.nameOf(value.source().uri()))
                    .name("line")
                    .value(value.line());
            json.name("name")
                    .value(value.name())
                    .name("value")
                    .jsonValue(json(value.value()))
                    .endObject();
        }
        json.endArray().endObject().flush();
        terminal.out().println();
    }

    /** A scalar, or all the scalars of anything else in one array. JSON has no NaN or infinity, so those are strings. */
    private static String json(Constant value) {
        List<String> scalars = new ArrayList<>();
        flatten(value, scalars);
        return value.type() instanceof Type.Numeric type && type.isScalar() ? scalars.get(0) : scalars.toString();
    }

    private static void flatten(Constant value, List<String> scalars) {
        if (value instanceof Constant.Components numbers) {
            for (int i = 0; i < numbers.type().size(); i++) {
                String digits = Spelling.digits(numbers, i);
                scalars.add(Double.isFinite(numbers.asDouble(i)) ? digits : '"' + digits + '"');
            }
        } else {
            ((Constant.Aggregate) value).parts().forEach(part -> flatten(part, scalars));
        }
    }
}
