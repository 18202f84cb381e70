package org.glslflow.ide.complete;

import java.util.List;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Extensions;
import org.glslflow.glsl.builtin.PredefinedMacros;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.ide.api.Completions;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.complete.Ranking.Tier;
import org.glslflow.ide.names.Cursor;
import org.glslflow.ide.names.PrecedingTokens;

/** Proposes a directive's name, and what follows it. */
final class Directives {
    private static final List<String> NAMES = List.of(
            "version",
            "define",
            "include",
            "ifdef",
            "ifndef",
            "if",
            "elif",
            "else",
            "endif",
            "extension",
            "undef",
            "pragma",
            "error",
            "line");
    private static final List<String> VERSIONS = List.of(
            "460", "450", "440", "430", "420", "410", "400", "330", "320 es", "310 es", "300 es", "150", "140", "130",
            "120", "110", "100");

    private Directives() {}

    static void propose(Cursor cursor, Ranking ranking) {
        PrecedingTokens text = cursor.surroundings();
        switch (text.directive()) {
            case "" -> keywords(NAMES, ranking);
            case "version" -> keywords(text.size() == 2 ? VERSIONS : profiles(text.back(1)), ranking);
            case "extension" -> {
                if (text.size() == 2) {
                    Extensions.names(cursor.language())
                            .forEach(name -> ranking.offer(
                                    name,
                                    Tier.KEYWORD,
                                    () -> new Ranking.Proposal(
                                            new Completions.Item(
                                                    name,
                                                    Kind.EXTENSION,
                                                    "",
                                                    text.following().isEmpty()
                                                            ? name + " : ${1|require,enable|}"
                                                            : null,
                                                    () -> ""),
                                            false)));
                } else if (text.back(1).equals(":")) {
                    keywords(List.of("require", "enable", "warn", "disable"), ranking);
                }
            }
            case "if", "elif", "ifdef", "ifndef", "undef" -> {
                NamesInScope.proposeMacros(cursor, ranking);
                if (text.directive().equals("if") || text.directive().equals("elif")) {
                    keywords(List.of("defined", "__VERSION__"), ranking);
                }
                // The word may well be a new macro, and almost any word is part of some extension's name.
                PredefinedMacros.names(cursor.language()).stream()
                        .filter(name -> name.startsWith(ranking.typed()))
                        .forEach(name -> ranking.offer(name, Tier.RARE, Kind.MACRO, ""));
            }
            default -> {}
        }
    }

    private static List<String> profiles(String number) {
        return Stream.of("core", "compatibility", "es")
                .filter(profile -> number.matches("\\d{3}") && Version.of(Integer.parseInt(number), profile) != null)
                .toList();
    }

    private static void keywords(List<String> words, Ranking ranking) {
        words.forEach(word -> ranking.offer(word, Tier.KEYWORD, Kind.KEYWORD, ""));
    }
}
