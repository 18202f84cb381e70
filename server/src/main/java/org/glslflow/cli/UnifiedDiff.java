package org.glslflow.cli;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.workspace.FileContent;

/** A unified diff that {@code patch -p0} applies, with the file's own encoding and line ends. */
final class UnifiedDiff {
    private static final int CONTEXT = 3;

    private UnifiedDiff() {}

    static void print(String name, FileContent before, String after, Terminal terminal) {
        List<String> old = lines(before, before.text());
        var patch = DiffUtils.diff(old, lines(before, after), new MyersDiffWithLinearSpace<>());
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(name, name, old, patch, CONTEXT);
        // A tab ends a name that has spaces in it.
        diff.subList(0, 2)
                .forEach(line -> terminal.out()
                        .println(terminal.styled(Terminal.Style.BOLD, line) + (name.contains(" ") ? "\t" : "")));
        for (String line : removalsFirst(diff.subList(2, diff.size()))) {
            if (line.startsWith("@@")) {
                terminal.out().println(terminal.styled(Terminal.Style.CYAN, line));
            } else {
                printLine(line, before, terminal);
            }
        }
    }

    /** The algorithm that needs little memory lists a change's lines in no fixed order. */
    private static List<String> removalsFirst(List<String> hunks) {
        List<String> ordered = new ArrayList<>();
        List<String> added = new ArrayList<>();
        for (String line : hunks) {
            if (!line.startsWith("+") && !line.startsWith("-")) {
                ordered.addAll(added);
                added.clear();
            }
            (line.startsWith("+") ? added : ordered).add(line);
        }
        ordered.addAll(added);
        return ordered;
    }

    private static List<String> lines(FileContent file, String text) {
        String whole = new String(file.encode(text), file.charset());
        return whole.isEmpty() ? List.of() : List.of(whole.split("(?<=\n)"));
    }

    private static void printLine(String line, FileContent file, Terminal terminal) {
        int end = line.length() - (line.endsWith("\r\n") ? 2 : line.endsWith("\n") ? 1 : 0);
        String content = line.substring(0, end);
        if (terminal.isWatched().getAsBoolean()) {
            Terminal.Style style = line.startsWith("+") ? Terminal.Style.GREEN : Terminal.Style.RED;
            terminal.out().print(line.startsWith(" ") ? Terminal.harmless(content) : terminal.styled(style, content));
        } else {
            // A patch must match the file, in which a carriage return or a form feed is white space.
            String kept = Stream.of(content.split("(?<=[\r\f])|(?=[\r\f])"))
                    .map(part -> part.equals("\r") || part.equals("\f")
                            ? part
                            : file.isLegacy() ? part.replaceAll("[\\p{Cntrl}&&[^\t]]", "?") : Terminal.harmless(part))
                    .collect(Collectors.joining());
            terminal.out().writeBytes(kept.getBytes(file.charset()));
        }
        terminal.out().print(end < line.length() ? line.substring(end) : "\n\\ No newline at end of file\n");
    }
}
