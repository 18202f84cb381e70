package org.glslflow.ide.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.ReferenceCounts;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Use;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Names a routine's variables, or their versions, so that no two names are the same. A version is its variable's name and a
 * number, which skips any name that the source has itself. What a variable holds on entry keeps the plain name.
 */
final class VersionNames {
    private final Ssa ssa;
    private final ReferenceCounts references;
    private final boolean isNumbered;
    private final Set<Definition> read = new HashSet<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<Variable, String> plain = new HashMap<>();
    private final Map<Definition, String> numbered = new HashMap<>();
    private final Map<String, Integer> counters = new HashMap<>();

    VersionNames(Facts facts, boolean isNumbered) {
        ssa = facts.ssa();
        references = facts.references();
        this.isNumbered = isNumbered;
        List<Variable> variables = new ArrayList<>(facts.routine().parameters());
        variables.addAll(facts.references().variables());
        variables.addAll(ssa.variables());
        variables.sort(Comparator.comparing(
                variable -> variable.storage() == Storage.LOCAL || variable.storage() == Storage.TEMPORARY));
        for (Variable variable : variables) {
            if (taken.add(variable.name())) {
                plain.put(variable, variable.name());
            }
        }
        if (isNumbered) {
            markRead();
            number();
        } else {
            variables.forEach(this::of);
        }
    }

    boolean isNumbered() {
        return isNumbered;
    }

    String of(Variable variable) {
        return plain.computeIfAbsent(variable, key -> fresh(variable.name()));
    }

    String of(Definition version) {
        Expr.Load merged = merged(version.statement());
        if (merged != null) {
            return Objects.requireNonNull(of(merged));
        }
        if (!isNumbered || version.kind() == Definition.Kind.ENTRY) {
            return of(version.variable());
        }
        return version.kind() == Definition.Kind.UNDEF
                ? "undef"
                : numbered.computeIfAbsent(
                        version, key -> fresh(version.variable().name()));
    }

    @Nullable
    String of(Expr.Load load) {
        Use use = ssa.use(load);
        return use != null
                ? of(use.definition())
                : load.place().root() instanceof Variable variable ? of(variable) : null;
    }

    /** What a statement copies into a temporary only for a phi to merge, as each edge into one of NIR's phis does. */
    Expr.@Nullable Load merged(@Nullable Stmt statement) {
        return isNumbered
                        && statement instanceof Stmt.Assign assign
                        && assign.target().isWhole()
                        && assign.target().root() instanceof Variable temporary
                        && temporary.storage() == Storage.TEMPORARY
                        && references.of(temporary).assignments().size() > 1
                        && assign.value() instanceof Expr.Load load
                        && load.place().isWhole()
                        && ssa.use(load) != null
                ? load
                : null;
    }

    /** Whether a version is worth showing. A phi is not, unless something reads it. */
    boolean isShown(Definition version) {
        return version.join() == null
                || (read.contains(version) && !version.defined().isEmpty());
    }

    private void markRead() {
        Deque<Definition> work = new ArrayDeque<>();
        ssa.uses().forEach(use -> work.add(use.definition()));
        for (Definition version : ssa.definitions()) {
            if (version.target() != null && !version.target().isWhole()) {
                work.add(version.operand(0));
            }
        }
        while (!work.isEmpty()) {
            Definition version = work.remove();
            if (read.add(version) && version.kind() != Definition.Kind.WRITE) {
                IntStream.range(0, version.operandCount())
                        .mapToObj(version::operand)
                        .forEach(work::add);
            }
        }
    }

    /** Numbers the versions in the order of the text. A temporary with only one keeps its name, as NIR's values do. */
    private void number() {
        Map<Variable, List<Definition>> shown = new LinkedHashMap<>();
        List<Definition> versions = ssa.definitions().stream()
                .filter(version -> version.site() != null
                        && version.kind() != Definition.Kind.UNDEF
                        && isShown(version)
                        && merged(version.statement()) == null)
                .toList();
        versions.forEach(version -> shown.computeIfAbsent(version.variable(), key -> new ArrayList<>())
                .add(version));
        for (Definition version : versions) {
            Variable variable = version.variable();
            boolean isOnly = variable.storage() == Storage.TEMPORARY
                    && Objects.requireNonNull(shown.get(variable)).size() == 1;
            numbered.put(version, isOnly ? of(variable) : fresh(variable.name()));
        }
    }

    private String fresh(String name) {
        String candidate;
        do {
            candidate = name + "_" + counters.merge(name, 1, Integer::sum);
        } while (!taken.add(candidate));
        return candidate;
    }
}
