package org.glslflow.glsl.pp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Origin;

/** The expanded tokens of one segment, and the stretches of them that depend on the configuration. */
final class Output {
    /** A stretch that other text may replace. {@code start} is -1 if it began in an earlier segment. */
    private record Stretch(int start, int end, Mentions mentions) {}

    static final Token[] NO_TOKENS = {};

    final List<Token> tokens = new ArrayList<>();
    private final List<Stretch> stretches = new ArrayList<>();

    /** Notes that the tokens from {@code start} up to now have an alternative. */
    void addAlternative(int start, Mentions mentions) {
        stretches.add(new Stretch(start, tokens.size(), mentions));
    }

    /** Cuts the tokens into chunks, each of which ends at one of {@code ends}. */
    List<Chunk> chunks(List<Integer> ends, Language language, boolean isPrelude) {
        List<Chunk> chunks = new ArrayList<>(ends.size());
        Token[] all = tokens.toArray(NO_TOKENS);
        int start = 0;
        int firstStretch = 0;
        for (int end : ends) {
            while (firstStretch < stretches.size() && stretches.get(firstStretch).end <= start) {
                firstStretch++;
            }
            chunks.add(chunk(all, start, end, stretches.subList(firstStretch, stretches.size()), language, isPrelude));
            start = end;
        }
        return chunks;
    }

    private Chunk chunk(
            Token[] all, int start, int end, List<Stretch> candidates, Language language, boolean isPrelude) {
        Token[] own = Arrays.copyOfRange(all, start, end);
        List<Alternative> alternatives = new ArrayList<>();
        Set<String> words = new HashSet<>();
        for (Stretch stretch : candidates) {
            if (stretch.start < end && (stretch.start > start || stretch.end < end)) {
                if (stretch.start < 0) {
                    stretch.mentions.addUnseenText();
                }
                Origin origin = new Origin(Math.max(stretch.start, start) - start, Math.min(stretch.end, end) - start);
                if (stretch.mentions.isOpenEnded() && words.isEmpty()) {
                    Arrays.stream(own)
                            .filter(Token::isIdentifier)
                            .map(Token::text)
                            .forEach(words::add);
                }
                alternatives.add(stretch.mentions.instead(origin, words));
            }
        }
        return new Chunk(own, language, List.copyOf(alternatives), isPrelude);
    }
}
