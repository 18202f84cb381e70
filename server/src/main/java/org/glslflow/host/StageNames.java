package org.glslflow.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.Stage;
import org.jspecify.annotations.Nullable;

/**
 * Pairs things whose names differ only by a word for the stage, as {@code blur.vert} and {@code blur.frag} do, or {@code
 * BasicVertex.glsl} and {@code BasicFragment.glsl}.
 */
public final class StageNames<T> {
    private static final Pattern PIECE = Pattern.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+");

    /** Words that are used together. Where one name has two spellings, as in a.vs, a.fs, a.vert and a.frag, each is a program. */
    private static final List<Set<String>> SPELLINGS = List.of(
            Set.of("vert", "tesc", "tese", "geom", "mesh", "frag"),
            Set.of("vs", "tcs", "tes", "gs", "fs"),
            Set.of("vsh", "tcs", "tes", "gsh", "fsh"));

    /**
     * A name with a word for a stage.
     *
     * @param rest without its last such word
     * @param bare without any word for that stage, for {@code vertex.vert} and {@code fragment.frag}
     */
    private record Named<T>(T thing, Stage stage, String word, String rest, String bare) {}

    private final Map<T, Named<T>> named = new HashMap<>();
    private final Map<Stage, List<T>> byStage = new HashMap<>();
    private final Map<String, List<Named<T>>> byRest = new HashMap<>();
    private final Map<String, List<Named<T>>> byBare = new HashMap<>();

    public StageNames(List<T> things, Function<T, String> nameOf) {
        for (T thing : things) {
            Named<T> name = read(thing, nameOf.apply(thing));
            if (name != null) {
                named.put(thing, name);
                byStage.computeIfAbsent(name.stage, key -> new ArrayList<>()).add(thing);
                byRest.computeIfAbsent(name.rest, key -> new ArrayList<>()).add(name);
                byBare.computeIfAbsent(name.bare, key -> new ArrayList<>()).add(name);
            }
        }
    }

    private static <T> @Nullable Named<T> read(T thing, String name) {
        MatchResult last = PIECE.matcher(name)
                .results()
                .filter(piece -> stageOf(piece) != null)
                .reduce((earlier, later) -> later)
                .orElse(null);
        Stage stage = last == null ? null : stageOf(last);
        if (last == null || stage == null) {
            return null;
        }
        String rest = name.substring(0, last.start()) + "*" + name.substring(last.end());
        String bare = PIECE.matcher(name).replaceAll(piece -> stageOf(piece) == stage ? "*" : "$0");
        return new Named<>(thing, stage, last.group().toLowerCase(Locale.ROOT), rest, bare);
    }

    private static @Nullable Stage stageOf(MatchResult piece) {
        return Stage.named(piece.group().toLowerCase(Locale.ROOT));
    }

    /** The stage that a thing's name tells, if any. */
    public @Nullable Stage stageOf(T thing) {
        Named<T> name = named.get(thing);
        return name == null ? null : name.stage;
    }

    public List<T> ofStage(Stage stage) {
        return byStage.getOrDefault(stage, List.of());
    }

    /** The things of other stages that have the same name otherwise. */
    public Set<T> namesakes(T thing) {
        Named<T> own = named.get(thing);
        Set<T> found = new LinkedHashSet<>();
        if (own != null) {
            add(own, byRest.getOrDefault(own.rest, List.of()), found);
            if (found.isEmpty()) {
                add(own, byBare.getOrDefault(own.bare, List.of()), found);
            }
        }
        return found;
    }

    private static <T> void add(Named<T> own, List<Named<T>> alike, Set<T> found) {
        for (Named<T> other : alike) {
            if (other.stage != own.stage
                    && (areSpelledAlike(own, other)
                            || !(hasOwnPartner(own, other, alike) || hasOwnPartner(other, own, alike)))) {
                found.add(other.thing);
            }
        }
    }

    private static <T> boolean hasOwnPartner(Named<T> one, Named<T> instead, List<Named<T>> alike) {
        return alike.stream().anyMatch(each -> each.stage == instead.stage && areSpelledAlike(one, each));
    }

    private static boolean areSpelledAlike(Named<?> one, Named<?> other) {
        return SPELLINGS.stream().anyMatch(words -> words.contains(one.word) && words.contains(other.word));
    }
}
