package org.glslflow.host.embed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a program looks for in strings, as in {@code source.replace("// lights", code)}, spelled as it is there. */
final class SearchedTexts {
    static final SearchedTexts NONE = new SearchedTexts("", List.of());

    private static final Set<String> FINDING = Set.of("find", "indexof", "index");
    private static final int SHORTEST = 3;
    /** Formatting leaves these as they are, and they stay code that we can read. */
    private static final Pattern WORD_OR_BLANK = Pattern.compile("(?:\\s|\\\\\\w)*+\\w*+(?:\\s|\\\\\\w)*+");

    private static final Pattern LINE_END = Pattern.compile("[ \t]*+(?:[\r\n\"'`]|\\\\[rn])");

    private final String text;
    private final Map<String, List<String>> byStart = new HashMap<>();

    /** Takes the first literal of each call that replaces or finds. */
    SearchedTexts(String text, List<OuterToken> tokens) {
        this.text = text;
        Set<Integer> calls = new HashSet<>();
        for (int i = 1; i < tokens.size(); i++) {
            OuterToken token = tokens.get(i);
            OuterToken.Literal literal = token.literal();
            if (token.is("(") && searches(tokens.get(i - 1).text().toLowerCase(Locale.ROOT))) {
                calls.add(token.start());
            } else if (literal != null && calls.remove(token.enclosing())) {
                String searched = text.substring(literal.start(), literal.end());
                if (searched.length() >= SHORTEST
                        && !WORD_OR_BLANK.matcher(searched).matches()) {
                    byStart.computeIfAbsent(searched.substring(0, SHORTEST), start -> new ArrayList<>())
                            .add(searched);
                }
            }
        }
    }

    private static boolean searches(String function) {
        return function.startsWith("replace") || FINDING.contains(function);
    }

    /** The one that stands at an offset, and ends by {@code end}. */
    @Nullable
    String at(int offset, int end) {
        if (!byStart.isEmpty() && offset + SHORTEST <= end) {
            for (String searched : byStart.getOrDefault(text.substring(offset, offset + SHORTEST), List.of())) {
                if (offset + searched.length() <= end && text.startsWith(searched, offset)) {
                    return searched;
                }
            }
        }
        return null;
    }

    /** Whether the code around it can still be read with a hole in its place. */
    boolean canBeHole(String searched, int offset) {
        if (searched.stripLeading().startsWith("//")) {
            return LINE_END.matcher(text)
                    .region(offset + searched.length(), text.length())
                    .lookingAt();
        }
        boolean isComment = searched.startsWith("/*") && searched.endsWith("*/");
        boolean isCode = !searched.contains("#")
                && !searched.contains("/*")
                && !searched.contains("*/")
                && (searched.endsWith(";") || (searched.endsWith(")") && searched.contains("=")));
        return isComment || (isCode && !ShaderStrings.isCutOff(searched));
    }
}
