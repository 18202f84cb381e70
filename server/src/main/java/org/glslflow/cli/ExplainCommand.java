package org.glslflow.cli;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Features;
import org.glslflow.ide.api.Hover;
import org.glslflow.ide.api.Markdown;
import org.glslflow.ide.api.Refusal;
import org.glslflow.ide.api.Remark;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Print the source with what its variables hold.", sortOptions = false)
final class ExplainCommand implements Callable<Integer> {
    private static final Pattern PLACE = Pattern.compile("(?s)(.*?)(?::(\\d{1,9})(?::(\\d{1,9}))?)?");

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE[:LINE[:COLUMN]]", description = "A file, one of its lines, or one name.")
    String place = "";

    @Mixin
    ShaderOptions options = new ShaderOptions();

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Matcher parts = PLACE.matcher(place);
        Input input = Input.file(parts.matches() ? parts.group(1) : place);
        Ide ide = options.ides().get();
        Features features = input.features(ide);
        Text text = ide.text(input.uri());
        int lineCount = text.lineCount() - (text.end().column() == 0 ? 1 : 0);
        if (parts.group(2) == null) {
            printLines(features, text, 0, lineCount);
            return Status.DONE;
        }
        int line = Integer.parseInt(parts.group(2)) - 1;
        if (line < 0 || line >= lineCount) {
            throw new Refusal(input.name() + " has no line " + (line + 1));
        }
        if (parts.group(3) == null) {
            printLines(features, text, line, line + 1);
        } else {
            printHover(features, text, text.clamp(new Position(line, Integer.parseInt(parts.group(3)) - 1)));
        }
        return Status.DONE;
    }

    private void printLines(Features features, Text text, int first, int end) {
        Range range = new Range(new Position(first, 0), text.clamp(new Position(end - 1, Integer.MAX_VALUE)));
        Map<Integer, List<Remark>> remarks = features.remarks(range).stream()
                .collect(Collectors.groupingBy(remark -> remark.range().start().line()));
        for (int line = first; line < end; line++) {
            Excerpt excerpt = Excerpt.whole(text, line, terminal);
            excerpt.printLine();
            remarks.getOrDefault(line, List.of())
                    .forEach(remark -> excerpt.printMark(remark.range(), Terminal.Style.CYAN, remark.text()));
        }
    }

    private void printHover(Features features, Text text, Position position) {
        Hover hover = features.hover(position);
        Excerpt excerpt = Excerpt.around(text, position, terminal);
        excerpt.printLine();
        if (hover == null) {
            excerpt.printMark(Range.at(position), Terminal.Style.CYAN, "nothing is named here");
            return;
        }
        excerpt.printMark(hover.range(), Terminal.Style.CYAN, "");
        boolean isCode = false;
        for (String line : hover.markdown().lines().toList()) {
            if (line.startsWith("```")) {
                isCode = !isCode;
            } else {
                terminal.out()
                        .println(
                                isCode
                                        ? terminal.styled(Terminal.Style.BOLD, line)
                                        : Terminal.harmless(Markdown.plain(line)));
            }
        }
    }
}
