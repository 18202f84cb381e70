package org.glslflow.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.ir.Routine;
import org.glslflow.text.Text;
import org.glslflow.text.Words;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePBag;
import org.pcollections.PBag;

/**
 * A text's directives, and its lines with a word that tells of its host or stage. Those lines are read one by one with no
 * state between them, so an edit costs only its own. The price is that the inside of a block comment can pass for code.
 */
final class Clues {
    private static final Set<String> SIGNS = signs();

    private final Text text;
    private final Map<String, PBag<String>> lines;
    private @Nullable Map<String, List<Directive>> directives;

    Clues(Text text, @Nullable Clues previous) {
        this.text = text;
        lines = new HashMap<>(previous == null ? Map.of() : previous.lines);
        if (previous == null) {
            read(text, 0, text.lineCount(), true);
        } else {
            Text.Change change = text.changeSince(previous.text);
            read(previous.text, change.start(), change.oldEnd(), false);
            read(text, change.start(), change.newEnd(), true);
        }
    }

    private static Set<String> signs() {
        Set<String> words = new HashSet<>(Stages.SIGNS.keySet());
        words.add(Stages.TESSELLATION_SIGN);
        words.add(Routine.MAIN);
        Hosts.ALL.forEach(host -> words.addAll(host.signs));
        return words;
    }

    boolean has(String sign) {
        return lines.containsKey(sign);
    }

    boolean hasAny(List<String> signs) {
        for (String sign : signs) {
            if (has(sign)) {
                return true;
            }
        }
        return false;
    }

    /** Sorted, trimmed and without repeats. */
    List<String> linesWith(String sign) {
        return lines.getOrDefault(sign, HashTreePBag.empty()).stream()
                .distinct()
                .sorted()
                .toList();
    }

    /** Whether a line declares a uniform whose name is a sign. */
    boolean declaresUniform(String sign) {
        return linesWith(sign).stream().anyMatch(line -> line.startsWith("uniform"));
    }

    boolean hasMain() {
        return has(Routine.MAIN);
    }

    boolean hasVersion() {
        return !directives("version").isEmpty();
    }

    /** Those of one name, in every branch and in order. */
    List<Directive> directives(String name) {
        if (directives == null) {
            Map<String, List<Directive>> byName = new HashMap<>();
            for (DirectiveTree.Line line : DirectiveTree.of(text).lines()) {
                byName.computeIfAbsent(line.directive().name().text(), key -> new ArrayList<>())
                        .add(line.directive());
            }
            directives = byName;
        }
        return directives.getOrDefault(name, List.of());
    }

    /** The names that the conditions test, sorted. */
    Set<String> testedMacros() {
        Set<String> tested = new TreeSet<>();
        for (String name : List.of("if", "ifdef", "elif")) {
            directives(name).forEach(condition -> tested.addAll(condition.words()));
        }
        return tested;
    }

    List<String> directiveLines(String name) {
        return directives(name).isEmpty() ? List.of() : directiveLines(text, name);
    }

    /** The directives of one name as they are written, for a host that does not cut them into GLSL's tokens. */
    static List<String> directiveLines(Text text, String name) {
        return DirectiveTree.of(text).lines().stream()
                .filter(line -> line.directive().name().is(name))
                .map(line -> text.line(line.first()))
                .toList();
    }

    private void read(Text of, int first, int end, boolean isAdded) {
        for (int i = first; i < end; i++) {
            String line = of.lineWithEnd(i).trim();
            for (String sign : signsIn(line)) {
                PBag<String> known = lines.getOrDefault(sign, HashTreePBag.empty());
                PBag<String> now = isAdded ? known.plus(line) : known.minus(line);
                lines.compute(sign, (key, old) -> now.isEmpty() ? null : now);
            }
        }
    }

    /** A comment that starts with {@code //!} speaks to the host. */
    private static Set<String> signsIn(String line) {
        int comment = line.startsWith("* ") ? 0 : line.indexOf("//", line.startsWith("//!") ? 1 : 0);
        Set<String> found = Set.of();
        for (int start = 0, stop; start < (comment < 0 ? line.length() : comment); start = stop + 1) {
            stop = Words.end(line, start);
            String word = stop - start < Routine.MAIN.length() ? "" : line.substring(start, stop);
            if (SIGNS.contains(word) && (!word.equals(Routine.MAIN) || isCalled(line, stop))) {
                found = found.isEmpty() ? new HashSet<>() : found;
                found.add(word);
            }
        }
        return found;
    }

    private static boolean isCalled(String line, int wordEnd) {
        int next = wordEnd;
        while (next < line.length() && Character.isWhitespace(line.charAt(next))) {
            next++;
        }
        return line.startsWith("(", next);
    }
}
