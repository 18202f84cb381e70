package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.ChunkSummary;
import org.glslflow.glsl.sema.NameIndex;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.ir.Callee;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;

/**
 * The errors that take several chunks to see, found from their summaries in linear time. Recursion is a back edge in a
 * depth-first walk of the call graph; the rest come from one pass over uses and redeclarations in file order.
 */
public final class UnitCheck {
    private static final int LONGEST_PATH_SHOWN = 4;

    private final List<ChunkSummary> summaries;
    private final List<Fault> faults = new ArrayList<>();
    private final Map<Callee.Signature, Integer> definitions = new HashMap<>();
    private final List<Integer> path = new ArrayList<>();

    /** For each summary: 0 before the walk reaches it, then its place on the path plus one, and -1 after. */
    private final int[] marks;

    /**
     * An error without a position.
     *
     * @param summary the index of the summary that it belongs to
     * @param name the name to point at
     */
    public record Fault(int summary, String name, SemanticError kind, List<Object> arguments) {
        /** {@code names} is of the {@link Declared} or {@link Body} that the summary came from. */
        public Problem problem(Chunk chunk, NameIndex names) {
            Predicate<Occurrence> isMeant = occurrence -> switch (kind) {
                case RECURSION -> occurrence.role() == Occurrence.Role.CALL;
                case CONFLICTING_OUTPUTS -> occurrence.role().writes();
                default -> true;
            };
            int token = names.occurrences().stream()
                    .filter(occurrence -> occurrence.symbol().name().equals(name))
                    .filter(isMeant)
                    .mapToInt(Occurrence::token)
                    .findFirst()
                    .orElse(0);
            return chunk.problem(kind, Origin.token(token), arguments.toArray());
        }
    }

    private UnitCheck(List<ChunkSummary> summaries) {
        this.summaries = summaries;
        this.marks = new int[summaries.size()];
    }

    /** {@code summaries} are in file order: of each chunk, its declarations' and then its body's. */
    public static List<Fault> run(List<ChunkSummary> summaries) {
        UnitCheck check = new UnitCheck(summaries);
        check.findRecursion();
        check.findLateRedeclarations();
        check.findConflictingOutputs();
        return check.faults;
    }

    private void findRecursion() {
        for (int i = 0; i < summaries.size(); i++) {
            Callee.Signature defined = summaries.get(i).defines();
            if (defined != null) {
                definitions.put(defined, i);
            }
        }
        for (int i = 0; i < summaries.size(); i++) {
            if (marks[i] == 0) {
                visit(i);
            }
        }
    }

    private void visit(int caller) {
        path.add(caller);
        marks[caller] = path.size();
        for (Callee.Signature call : summaries.get(caller).calls()) {
            Integer callee = definitions.get(call);
            if (callee != null && marks[callee] == 0) {
                visit(callee);
            } else if (callee != null && marks[callee] > 0) {
                String between = path.subList(marks[callee], path.size()).stream()
                        .limit(LONGEST_PATH_SHOWN)
                        .map(index -> Reporter.quote(
                                Objects.requireNonNull(summaries.get(index).defines())
                                        .name()))
                        .collect(Collectors.joining(", "));
                faults.add(new Fault(
                        caller,
                        call.name(),
                        SemanticError.RECURSION,
                        List.of(call.name(), between.isEmpty() ? "" : " through " + between)));
            }
        }
        marks[caller] = -1;
        path.remove(path.size() - 1);
    }

    private void findLateRedeclarations() {
        Map<String, Integer> highestIndices = new HashMap<>();
        Set<String> redeclared = new HashSet<>();
        for (int i = 0; i < summaries.size(); i++) {
            for (Map.Entry<String, Integer> entry :
                    new TreeMap<>(summaries.get(i).redeclares()).entrySet()) {
                String name = entry.getKey();
                Integer highest = highestIndices.get(name);
                int size = entry.getValue();
                if (size == ChunkSummary.BEFORE_USE && redeclared.add(name) && highest != null) {
                    faults.add(new Fault(i, name, SemanticError.REDECLARED_AFTER_USE, List.of(name)));
                } else if (size > 0 && highest != null && highest >= size) {
                    faults.add(new Fault(i, name, SemanticError.SIZE_BELOW_INDEX, List.of(name, size, highest)));
                }
            }
            summaries.get(i).uses().forEach((name, use) -> highestIndices.merge(name, use.highestIndex(), Math::max));
        }
    }

    /** A shader writes {@code gl_FragColor}, or {@code gl_FragData}, or outputs of its own. */
    private void findConflictingOutputs() {
        String first = null;
        for (int i = 0; i < summaries.size(); i++) {
            for (Map.Entry<String, ChunkSummary.Use> entry :
                    summaries.get(i).uses().entrySet()) {
                String name = entry.getKey();
                if (!entry.getValue().writesOutput()
                        || (name.startsWith("gl_") && !name.equals("gl_FragColor") && !name.equals("gl_FragData"))) {
                    continue;
                }
                if (first == null) {
                    first = name;
                } else if (!first.equals(name) && (first.startsWith("gl_") || name.startsWith("gl_"))) {
                    faults.add(new Fault(i, name, SemanticError.CONFLICTING_OUTPUTS, List.of(first, name)));
                    return;
                }
            }
        }
    }
}
