package org.glslflow.glsl.config;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** A file at one place where some configuration of a unit may read it. */
final class Reading {
    /** A branch of a reading. {@code outer} leads on through the lines that include the file. Compared by identity. */
    static final class PlacedBranch {
        final Reading reading;
        final DirectiveTree.Branch branch;
        final @Nullable PlacedBranch outer;

        /** That of its directive. */
        final long order;

        private PlacedBranch(Reading reading, DirectiveTree.Branch branch) {
            this.reading = reading;
            this.branch = branch;
            outer = reading.placed(branch.outer());
            order = reading.order(line());
        }

        Directive directive() {
            return branch.opening().directive();
        }

        int line() {
            return branch.opening().first();
        }

        @Nullable
        PlacedBranch previous() {
            return branch.previous() == null ? null : reading.placed(branch.previous());
        }

        boolean isGuard() {
            return reading.macros.isGuard(branch);
        }

        /** The innermost of these branches that is no include guard. */
        static @Nullable PlacedBranch pastGuards(@Nullable PlacedBranch innermost) {
            PlacedBranch branch = innermost;
            while (branch != null && branch.isGuard()) {
                branch = branch.outer;
            }
            return branch;
        }

        /** Whether it is {@code other}, or is around it. */
        boolean encloses(@Nullable PlacedBranch other) {
            PlacedBranch each = other;
            while (each != null && each != this) {
                each = each.outer;
            }
            return each != null;
        }
    }

    /** A directive of a reading, with its place among all the lines of the unit, and the branch that it is in. */
    record PlacedDirective(
            Reading reading,
            DirectiveTree.Line line,
            long order,
            @Nullable PlacedBranch branch) {
        Directive directive() {
            return line.directive();
        }
    }

    final Source source;
    final MacroIndex macros;
    /** Null for the root and the preludes. */
    final @Nullable PlacedDirective include;
    /** By the line that includes them. */
    final NavigableMap<Integer, Reading> included = new TreeMap<>();

    private final long start;
    private final Map<DirectiveTree.Branch, PlacedBranch> branches = new HashMap<>();
    private @Nullable Boolean isInsideDeclaration;

    Reading(Source source, @Nullable PlacedDirective include, long start) {
        this.source = source;
        this.macros = MacroIndex.of(source.text());
        this.include = include;
        this.start = start;
    }

    /** Counts the lines of the unit before a line, with every include written out. */
    long order(int line) {
        Map.Entry<Integer, Reading> last = included.lowerEntry(line);
        return last == null ? start + line : last.getValue().end() + line - last.getKey();
    }

    long end() {
        return order(source.text().lineCount());
    }

    /** The innermost branch around a line, in this file or in one that includes it. */
    @Nullable
    PlacedBranch branchAt(int line) {
        return placed(macros.tree.branchAt(line));
    }

    /** For no branch of this file, the one around its include. */
    @Nullable
    PlacedBranch placed(DirectiveTree.@Nullable Branch branch) {
        if (branch == null) {
            return include == null ? null : include.branch;
        }
        PlacedBranch known = branches.get(branch);
        if (known == null) {
            known = new PlacedBranch(this, branch);
            branches.put(branch, known);
        }
        return known;
    }

    PlacedDirective placed(DirectiveTree.Line line) {
        return new PlacedDirective(this, line, order(line.first()), branchAt(line.first()));
    }

    /** Whether it is included in the middle of a function, so that what it declares is no global. */
    boolean isInsideDeclaration() {
        if (isInsideDeclaration == null) {
            isInsideDeclaration = include != null
                    && (include.reading.isInBody(include.line.first()) || include.reading.isInsideDeclaration());
        }
        return isInsideDeclaration;
    }

    private boolean isInBody(int line) {
        WordIndex.TopLevel around = WordIndex.of(source.text()).at(line, line).get(0);
        return around.clauses().stream()
                .filter(clause -> around.first() + clause.last() > line)
                .limit(1)
                .anyMatch(WordIndex.Clause::isInBody);
    }

    /** Whether this reading is of a file, or is included through it. */
    boolean isWithin(Source file) {
        return source.uri().equals(file.uri()) || (include != null && include.reading.isWithin(file));
    }
}
