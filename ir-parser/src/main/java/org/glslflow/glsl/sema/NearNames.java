package org.glslflow.glsl.sema;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a misspelt name may have been meant as. Searching every name in scope would tie a check to the whole file,
 * so a problem only says that it can be respelt, and the search runs when the editor asks for fixes.
 */
public final class NearNames {
    private static final int MOST = 3;

    private NearNames() {}

    /** The names visible at a token of a chunk that are nearest to the one written there, best first. */
    public static List<String> at(Chunk chunk, int token, NameIndex names, GlobalScope scope) {
        Set<String> candidates = new TreeSet<>();
        Occurrence occurrence = names.occurrenceAt(token);
        Occurrence.Role role = occurrence == null ? Occurrence.Role.READ : occurrence.role();
        boolean wantsVariable = role != Occurrence.Role.TYPE && role != Occurrence.Role.CALL;
        Stream.concat(names.localsAt(token).stream(), scope.all(Symbol.class).stream())
                .filter(symbol -> symbol instanceof VariableSymbol == wantsVariable)
                .forEach(symbol -> candidates.add(symbol.name()));
        candidates.addAll(
                wantsVariable ? BuiltinVariables.names(chunk.language()) : BuiltinTypes.names(chunk.language()));
        if (role == Occurrence.Role.CALL) {
            scope.all(Overloads.class)
                    .forEach(overloads ->
                            candidates.add(overloads.functions().get(0).name()));
            candidates.addAll(BuiltinFunctions.names(chunk.language()));
        }
        return among(chunk.token(token).text(), candidates);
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
