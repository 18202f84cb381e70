package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.NameIndex;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Overloads;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a misspelt name may have been meant as. Searching every name in scope would tie a check to the whole file,
 * so a problem only says that it can be respelt, and the search runs when the editor asks for fixes.
 */
public final class NearNames {
    private static final int MOST = 3;
    private static final int SHORTEST_SLIP = 5;

    private NearNames() {}

    /** The names visible at a token of a chunk that are nearest to the one written there, best first. */
    public static List<String> at(Chunk chunk, int token, NameIndex names, GlobalScope scope) {
        String written = chunk.token(token).text();
        return among(written, visible(chunk, token, names, scope, name -> true));
    }

    /** A visible name that the one written at a token is very likely a slip for, or null. */
    public static @Nullable String slipAt(Chunk chunk, int token, NameIndex names, GlobalScope scope) {
        String written = chunk.token(token).text();
        return visible(chunk, token, names, scope, name -> isSlip(written, name)).stream()
                .findFirst()
                .orElse(null);
    }

    private static Set<String> visible(
            Chunk chunk, int token, NameIndex names, GlobalScope scope, Predicate<String> isWanted) {
        Occurrence occurrence = names.occurrenceAt(token);
        Occurrence.Role role = occurrence == null ? Occurrence.Role.READ : occurrence.role();
        boolean wantsVariable = role != Occurrence.Role.TYPE && role != Occurrence.Role.CALL;
        Set<String> candidates = new TreeSet<>();
        Stream.concat(names.localsAt(token).stream(), scope.all(Symbol.class).stream())
                .filter(symbol -> symbol instanceof VariableSymbol == wantsVariable)
                .map(Symbol::name)
                .filter(isWanted)
                .forEach(candidates::add);
        Language language = chunk.language();
        candidates.addAll(
                wantsVariable ? BuiltinVariables.names(language, isWanted) : BuiltinTypes.names(language, isWanted));
        if (role == Occurrence.Role.CALL) {
            scope.all(Overloads.class).stream()
                    .map(overloads -> overloads.functions().get(0).name())
                    .filter(isWanted)
                    .forEach(candidates::add);
            candidates.addAll(BuiltinFunctions.names(language, isWanted));
        }
        return candidates;
    }

    /**
     * One edit apart, leaving out the ways in which names are related on purpose: by a prefix ({@code vnormal}), a digit
     * ({@code color2}), a capital ({@code sizeX}, {@code sizeY}) or a plural.
     */
    public static boolean isSlip(String written, String name) {
        String longer = written.length() > name.length() ? written : name;
        String shorter = written.length() > name.length() ? name : written;
        if (longer.length() < SHORTEST_SLIP
                || longer.length() - shorter.length() > 1
                || written.charAt(0) != name.charAt(0)
                || longer.equals(shorter + "s")) {
            return false;
        }
        int at = Arrays.mismatch(longer.toCharArray(), shorter.toCharArray());
        if (at < 0 || distance(written, name) != 1) {
            return false;
        }
        if (longer.length() > shorter.length()) {
            return Character.isLowerCase(longer.charAt(at));
        }
        boolean isSwap = !written.endsWith(name.substring(at + 1));
        return isSwap
                || written.equalsIgnoreCase(name)
                || (Character.isLowerCase(written.charAt(at)) && Character.isLowerCase(name.charAt(at)));
    }

    /** Offers the nearest of a few known names in place of the text at {@code span}, if that can be edited. */
    static Problem withRepairs(Problem problem, String written, @Nullable Span span, Collection<String> candidates) {
        Problem repaired = problem;
        if (span != null) {
            for (String name : among(written, candidates)) {
                repaired = repaired.with(new Problem.Repair.Replace("Change to " + name, span, name));
            }
        }
        return repaired;
    }

    private static List<String> among(String written, Collection<String> candidates) {
        List<String> nearest = new ArrayList<>();
        String lower = written.toLowerCase(Locale.ROOT);
        int least = (written.length() + 1) / 3;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - written.length()) <= least && !candidate.equals(written)) {
                int distance = distance(lower, candidate.toLowerCase(Locale.ROOT));
                if (distance < least) {
                    nearest.clear();
                    least = distance;
                }
                if (distance == least && nearest.size() < MOST) {
                    nearest.add(candidate);
                }
            }
        }
        return nearest;
    }

    /** Insertions, deletions, replacements and swaps of neighbours each count one. */
    private static int distance(String from, String to) {
        int[] older = new int[to.length() + 1];
        int[] last = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int[] row = new int[to.length() + 1];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                row[j] = Math.min(
                        Math.min(last[j], row[j - 1]) + 1,
                        last[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1));
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
            }
            older = last;
            last = row;
        }
        return last[to.length()];
    }
}
