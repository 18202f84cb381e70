package org.glslflow.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.pp.Sections;
import org.glslflow.text.Text;
import org.glslflow.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * How often a text has each word that tells of its dialect or stage. Lines are read one by one with no state between
 * them, so an edit costs only its own lines. The price is that the inside of a block comment can pass for code.
 */
final class Clues {
    static final String VERSION = "#version";

    /** Followed by the name of a macro that a condition tests, and that stands for a stage. */
    static final String TESTED = "#if ";

    static final String DEFINED = "#define ";

    /** Followed by the suffix of the stage that the pragma names. */
    static final String PRAGMA_STAGE = "#pragma shader_stage ";

    static final String INCLUDE = "#include";

    /** Followed by the suffix of the stage that a marker opens. */
    static final String SECTION = "#section ";

    /** Followed by the rest of the line. */
    static final String GLSLIFY = "#pragma glslify";

    private static final String OWN_MATRIX = "uniform modelViewMatrix";
    private static final String MAIN = "main";
    private static final Set<String> WORDS = words();

    private final Text text;
    private final Map<String, Integer> counts;

    private Clues(Text text, Map<String, Integer> counts) {
        this.text = text;
        this.counts = counts;
    }

    private static Set<String> words() {
        Set<String> words = new HashSet<>(Stages.SIGNS.keySet());

        for (Dialect dialect : Dialect.values()) {
            words.addAll(dialect.signs);
        }
        return words;
    }

    static Clues of(Text text, @Nullable Clues previous) {
        if (previous == null) {
            Clues clues = new Clues(text, new HashMap<>());
            clues.count(text, 0, text.lineCount(), 1);
            return clues;
        }
        Text.Change change = text.changeSince(previous.text);
        Clues clues = new Clues(text, new HashMap<>(previous.counts));
        clues.count(previous.text, change.start(), change.oldEnd(), -1);
        clues.count(text, change.start(), change.newEnd(), 1);
        return clues;
    }

    boolean has(String clue) {
        return counts.containsKey(clue);
    }

    boolean hasMain() {
        return has(MAIN);
    }

    /** Whether it declares what three.js would otherwise put before it, as a RawShaderMaterial does. */
    boolean isSelfSufficient() {
        return has(VERSION) || has(OWN_MATRIX);
    }

    boolean hasAny(List<String> clues) {
        for (String clue : clues) {
            if (has(clue)) {
                return true;
            }
        }
        return false;
    }

    /** What follows the prefix in each clue that has it, sorted. */
    List<String> after(String prefix) {
        List<String> rests = new ArrayList<>();
        for (String clue : counts.keySet()) {
            if (clue.startsWith(prefix)) {
                rests.add(clue.substring(prefix.length()));
            }
        }
        Collections.sort(rests);
        return rests;
    }

    private void count(Text of, int start, int end, int step) {
        for (int i = start; i < end; i++) {
            String line = of.lineWithEnd(i).trim();
            if (line.startsWith("//!HOOK")) {
                add("//!HOOK", step);
            } else if (line.startsWith("#")) {
                countDirective(line, step);
            } else if (line.startsWith("uniform") && line.contains("modelViewMatrix")) {
                add(OWN_MATRIX, step);
            } else if (line.startsWith("import") && (line.contains("'three") || line.contains("\"three"))) {
                add("THREE", step);
            }
            if (!line.startsWith("* ")) {
                countWords(line, step);
            }
        }
    }

    private void countWords(String line, int step) {
        int comment = line.indexOf("//");
        int end = comment < 0 ? line.length() : comment;
        for (int start = 0, stop; start < end; start = stop + 1) {
            stop = Words.end(line, start);
            if (stop - start == MAIN.length() && line.startsWith(MAIN, start)) {
                if (line.substring(stop).stripLeading().startsWith("(")) {
                    add(MAIN, step);
                }
            } else if (stop - start > MAIN.length() && WORDS.contains(line.substring(start, stop))) {
                add(line.substring(start, stop), step);
            }
        }
    }

    private void countDirective(String line, int step) {
        List<String> words = Words.of(line);
        Stage section = Sections.stageOf(line);
        if (section != null) {
            add(SECTION + section.suffix, step);
        }
        if (words.size() < 2) {
            return;
        }
        switch (words.get(0)) {
            case "version" -> add(VERSION, step);
            case "include" -> add(INCLUDE, step);
            case "if", "ifdef", "elif" -> countMacros(TESTED, words, step);
            case "define" -> countMacros(DEFINED, words.subList(1, 2), step);
            case "pragma" -> {
                Stage stage =
                        words.size() > 2 && words.get(1).equals("shader_stage") ? Stage.named(words.get(2)) : null;
                if (stage != null) {
                    add(PRAGMA_STAGE + stage.suffix, step);
                } else if (words.get(1).equals("glslify")) {
                    add(GLSLIFY + line.substring(line.indexOf("glslify") + "glslify".length()), step);
                }
            }
            default -> {}
        }
    }

    private void countMacros(String prefix, List<String> names, int step) {
        for (String name : names) {
            if (Stages.ofMacro(name) != null) {
                add(prefix + name, step);
            }
        }
    }

    private void add(String clue, int step) {
        int count = counts.getOrDefault(clue, 0) + step;
        if (count == 0) {
            counts.remove(clue);
        } else {
            counts.put(clue, count);
        }
    }
}
