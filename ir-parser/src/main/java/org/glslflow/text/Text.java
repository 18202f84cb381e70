package org.glslflow.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Immutable text, kept as blocks of lines. An edit shares every block that it does not touch, so editing and {@link
 * #changeSince comparing} cost in proportion to the edit. Line ends (LF, CRLF or CR) are kept as they are.
 */
public final class Text {
    private static final int BLOCK = 128;

    private final String[][] blocks;
    /** The first line of each block, then the line count. */
    private final int[] starts;

    /** The last result of {@link #derive}, which until then is an earlier text's. A race only computes it twice. */
    private volatile Map<Class<?>, Derived> derived = Map.of();

    private record Derived(Object value, boolean isCurrent) {}

    /** Lines {@code [start, oldEnd)} of an earlier text became {@code [start, newEnd)}. */
    public record Change(int start, int oldEnd, int newEnd) {}

    private Text(String[][] blocks) {
        this.blocks = blocks;
        starts = new int[blocks.length + 1];
        for (int i = 0; i < blocks.length; i++) {
            starts[i + 1] = starts[i] + blocks[i].length;
        }
    }

    public static Text of(String text) {
        return new Text(inBlocks(split(text)));
    }

    /** At least 1: text that ends with a line end has an empty last line. */
    public int lineCount() {
        return starts[blocks.length];
    }

    /** A line without its line end. */
    public String line(int index) {
        String line = lineWithEnd(index);
        return line.substring(0, contentLength(line));
    }

    public String lineWithEnd(int index) {
        int block = blockOf(index);
        return blocks[block][index - starts[block]];
    }

    /** The line end that new lines should have: that of the first line. */
    public String lineEnd() {
        String first = lineWithEnd(0);
        return lineCount() == 1 ? "\n" : first.substring(contentLength(first));
    }

    public Position end() {
        return new Position(lineCount() - 1, lineWithEnd(lineCount() - 1).length());
    }

    /** All of it. */
    public Range range() {
        return new Range(new Position(0, 0), end());
    }

    /** The white space that a line starts with. */
    public String indentation(int index) {
        String line = line(index);
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    /** The nearest position that exists. */
    public Position clamp(Position position) {
        if (position.line() >= lineCount()) {
            return end();
        }
        int line = Math.max(0, position.line());
        return new Position(line, Math.max(0, Math.min(position.column(), contentLength(lineWithEnd(line)))));
    }

    public String slice(Range range) {
        Position start = clamp(range.start());
        Position end = clamp(range.end());
        StringBuilder slice = new StringBuilder();
        for (int i = start.line(); i <= end.line() && start.isBefore(end); i++) {
            String line = lineWithEnd(i);
            int from = i == start.line() ? start.column() : 0;
            // A whole string is appended in one copy, and a range of one by the character.
            slice.append(line.substring(from, i == end.line() ? end.column() : line.length()));
        }
        return slice.toString();
    }

    public Text edited(TextEdit edit) {
        Position start = clamp(edit.range().start());
        Position end = clamp(edit.range().end());
        if (end.isBefore(start)) {
            return edited(new TextEdit(new Range(/* start= */ end, /* end= */ start), edit.text()));
        }
        // The line before is split again too, because its CR may now be followed by an LF.
        int first = Math.max(0, start.line() - 1);
        List<String> middle = split(slice(new Range(new Position(first, 0), start))
                + edit.text()
                + lineWithEnd(end.line()).substring(end.column()));
        if (end.line() < lineCount() - 1) {
            middle.remove(middle.size() - 1);
        }
        int firstBlock = blockOf(first);
        int lastBlock = blockOf(end.line());
        List<String> lines = new ArrayList<>(Arrays.asList(blocks[firstBlock]).subList(0, first - starts[firstBlock]));
        lines.addAll(middle);
        lines.addAll(
                Arrays.asList(blocks[lastBlock]).subList(end.line() + 1 - starts[lastBlock], blocks[lastBlock].length));
        List<String[]> result = new ArrayList<>(Arrays.asList(blocks).subList(0, firstBlock));
        result.addAll(Arrays.asList(inBlocks(lines)));
        result.addAll(Arrays.asList(blocks).subList(lastBlock + 1, blocks.length));
        Text edited = new Text(result.toArray(new String[0][]));
        Map<Class<?>, Derived> outdated = new HashMap<>(derived);
        outdated.replaceAll((type, known) -> new Derived(known.value, false));
        edited.derived = outdated;
        return edited;
    }

    /**
     * A scan of this text, made once, from the scan of a text that it was edited from if there is one.
     */
    public <T> T derive(Class<T> type, Function<@Nullable T, T> derivation) {
        Derived known = derived.get(type);
        if (known == null || !known.isCurrent) {
            known = new Derived(derivation.apply(known == null ? null : type.cast(known.value)), true);
            Map<Class<?>, Derived> more = new HashMap<>(derived);
            more.put(type, known);
            derived = more;
        }
        return type.cast(known.value);
    }

    /** Applies edits that do not overlap and whose ranges all refer to this text. */
    public Text edited(List<TextEdit> edits) {
        if (edits.size() == 1) {
            return edited(edits.get(0));
        }
        List<TextEdit> sorted = new ArrayList<>(edits);
        sorted.sort(Comparator.comparing((TextEdit edit) -> edit.range().start())
                .thenComparing(edit -> edit.range().end()));
        if (sorted.isEmpty()) {
            return this;
        }
        StringBuilder text = new StringBuilder();
        Position start = sorted.get(0).range().start();
        Position done = start;
        for (TextEdit edit : sorted) {
            text.append(slice(new Range(done, edit.range().start()))).append(edit.text());
            done = edit.range().end();
        }
        return edited(new TextEdit(new Range(start, done), text.toString()));
    }

    /** The smallest run of lines outside which this text equals {@code old}. */
    public Change changeSince(Text old) {
        int block = 0;
        int shared = Math.min(blocks.length, old.blocks.length);
        while (block < shared && blocks[block] == old.blocks[block]) {
            block++;
        }
        int start = starts[block];
        int shorter = Math.min(lineCount(), old.lineCount());
        while (start < shorter && lineWithEnd(start).equals(old.lineWithEnd(start))) {
            start++;
        }
        block = 0;
        while (block < shared && blocks[blocks.length - 1 - block] == old.blocks[old.blocks.length - 1 - block]) {
            block++;
        }
        int tail = Math.min(lineCount() - starts[blocks.length - block], shorter - start);
        while (tail < shorter - start
                && lineWithEnd(lineCount() - 1 - tail).equals(old.lineWithEnd(old.lineCount() - 1 - tail))) {
            tail++;
        }
        return new Change(start, old.lineCount() - tail, lineCount() - tail);
    }

    @Override
    public String toString() {
        return slice(new Range(new Position(0, 0), end()));
    }

    private int blockOf(int line) {
        int found = Arrays.binarySearch(starts, Objects.checkIndex(line, lineCount()));
        return found >= 0 ? found : -found - 2;
    }

    private static int contentLength(String line) {
        int length = line.length();
        while (length > 0 && (line.charAt(length - 1) == '\n' || line.charAt(length - 1) == '\r')) {
            length--;
        }
        return length;
    }

    private static List<String> split(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                lines.add(text.substring(start, i + 1));
                start = i + 1;
            }
        }
        lines.add(text.substring(start));
        return lines;
    }

    private static String[][] inBlocks(List<String> lines) {
        String[][] blocks = new String[(lines.size() + BLOCK - 1) / BLOCK][];
        for (int i = 0; i < blocks.length; i++) {
            int from = (int) ((long) lines.size() * i / blocks.length);
            int to = (int) ((long) lines.size() * (i + 1) / blocks.length);
            blocks[i] = lines.subList(from, to).toArray(new String[0]);
        }
        return blocks;
    }
}
