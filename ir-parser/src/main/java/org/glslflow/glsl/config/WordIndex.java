package org.glslflow.glsl.config;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The words of a text's code in every branch, by top-level declaration and by clause, with a guess at what each declares. The
 * guess errs on the side of too much. After an edit to code, only the declarations that it touches are read again.
 */
public final class WordIndex {
    /**
     * The code up to a semicolon or a brace. Its lines count from its declaration's first.
     *
     * @param locals what it declares inside a function, parameters included
     * @param depth how many braces are around it
     */
    public record Clause(
            int first,
            int last,
            List<String> words,
            List<String> globals,
            List<String> locals,
            int depth,
            boolean isInBody) {}

    /** Whole lines, from {@code first} up to {@code end}, that begin and end between top-level declarations. */
    public record TopLevel(int first, int end, List<Clause> clauses) {}

    /** What the declarations that have no name go by, such as a default precision. */
    static final String DEFAULTS = "";

    private final Text text;
    private final List<TopLevel> all = new ArrayList<>();
    private final Map<String, List<TopLevel>> byGlobal = new HashMap<>();

    public static WordIndex of(Text text) {
        return text.derive(WordIndex.class, previous -> new WordIndex(text, previous));
    }

    private WordIndex(Text text, @Nullable WordIndex previous) {
        this.text = text;
        Text.Change change = previous == null ? null : text.changeSince(previous.text);
        if (previous != null && change != null && keepsDirectives(previous.text, change)) {
            rescan(previous, change);
        } else {
            for (int line = 0; line < text.lineCount(); ) {
                line = scan(line);
            }
        }
        for (TopLevel each : all) {
            for (Clause clause : each.clauses) {
                for (String name : clause.globals) {
                    List<TopLevel> declaring = byGlobal.computeIfAbsent(name, key -> new ArrayList<>(1));
                    if (declaring.isEmpty() || declaring.get(declaring.size() - 1) != each) {
                        declaring.add(each);
                    }
                }
            }
        }
    }

    private boolean keepsDirectives(Text old, Text.Change change) {
        DirectiveTree before = DirectiveTree.of(old);
        DirectiveTree now = DirectiveTree.of(text);
        return before.hasSameDirectivesAs(now)
                && !branches(before, change.start(), change.oldEnd())
                && !branches(now, change.start(), change.newEnd());
    }

    private static boolean branches(DirectiveTree tree, int first, int end) {
        return tree.lines(tree.logicalLineAt(first), end).stream()
                .anyMatch(line -> line.directive().macro() == null);
    }

    private void rescan(WordIndex old, Text.Change change) {
        int shift = change.newEnd() - change.oldEnd();
        int index = old.indexAt(change.start() - 1);
        all.addAll(old.all.subList(0, index));
        int line = old.all.get(index).first;
        while (line < text.lineCount()
                && (line < change.newEnd() || old.all.get(old.indexAt(line - shift)).first != line - shift)) {
            line = scan(line);
        }
        for (int i = old.indexAt(line - shift); line < text.lineCount() && i < old.all.size(); i++) {
            TopLevel each = old.all.get(i);
            all.add(new TopLevel(each.first + shift, each.end + shift, each.clauses));
        }
    }

    private int scan(int line) {
        TopLevel next = new ClauseReader(text, line).read();
        all.add(next);
        return next.end;
    }

    private int indexAt(int line) {
        int low = 0;
        for (int high = all.size() - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (all.get(middle).end <= line) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public List<TopLevel> all() {
        return all;
    }

    /** Those that have any of the lines from {@code first} to {@code last}. */
    public List<TopLevel> at(int first, int last) {
        return all.subList(indexAt(first), indexAt(last) + 1);
    }

    /** Adds to {@code found} those of some words that the code has on the lines from {@code first} up to {@code end}. */
    void addSpelled(Set<String> words, int first, int end, Set<String> found) {
        for (TopLevel declaration : at(first, end - 1)) {
            List<Clause> clauses = declaration.clauses;
            int start = first - declaration.first;
            int index = -1 - Collections.binarySearch(clauses, null, (clause, unused) -> clause.last < start ? -1 : 1);
            for (; index < clauses.size() && declaration.first + clauses.get(index).first < end; index++) {
                Clause clause = clauses.get(index);
                for (String word : clause.words) {
                    if (words.contains(word)
                            && IntStream.range(
                                            Math.max(first, declaration.first + clause.first),
                                            Math.min(end, declaration.first + clause.last + 1))
                                    .anyMatch(line -> text.lineWithEnd(line).contains(word))) {
                        found.add(word);
                    }
                }
            }
        }
    }

    Set<String> globals() {
        return byGlobal.keySet();
    }

    List<TopLevel> declaring(String global) {
        return byGlobal.getOrDefault(global, List.of());
    }
}
