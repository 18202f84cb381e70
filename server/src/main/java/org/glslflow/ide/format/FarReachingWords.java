package org.glslflow.ide.format;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Which of the words that affect the formatting of distant lines a text has. An edit seldom needs a new search of it all. */
final class FarReachingWords {
    private static final String LINE_NUMBER = "__LINE__";
    private static final List<String> WORDS = Stream.concat(
                    Stream.of(LINE_NUMBER, Pieces.SWITCH), TemplateTags.OPENERS.stream())
            .toList();

    private final Text text;
    private final Set<String> found;

    static FarReachingWords of(Text text) {
        return text.derive(FarReachingWords.class, previous -> new FarReachingWords(text, previous));
    }

    private FarReachingWords(Text text, @Nullable FarReachingWords previous) {
        this.text = text;
        Text.Change change = previous == null ? null : text.changeSince(previous.text);
        if (previous != null
                && change != null
                && search(previous.text, change.start(), change.oldEnd()).isEmpty()) {
            found = search(text, change.start(), change.newEnd());
            found.addAll(previous.found);
        } else {
            found = search(text, 0, text.lineCount());
        }
    }

    private static Set<String> search(Text text, int start, int end) {
        Set<String> words = new HashSet<>();
        for (int i = start; i < end; i++) {
            String line = text.lineWithEnd(i);
            for (String word : WORDS) {
                if (line.contains(word)) {
                    words.add(word);
                }
            }
        }
        return words;
    }

    boolean hasLineNumber() {
        return found.contains(LINE_NUMBER);
    }

    /** Whether a template's tag, or a comment that switches formatting off, may reach over declarations. */
    boolean hasRegions() {
        return found.size() > (hasLineNumber() ? 1 : 0);
    }
}
