package org.glslflow.glsl.pp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Anchor;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A text's directives in every branch, and the conditional groups that they form. It evaluates nothing, so it is the same in
 * every configuration. Each text is scanned once, and after an edit only the changed lines are.
 */
public final class DirectiveTree {
    /** A directive on the lines {@code first} to {@code last}. Its tokens' spans count from {@code first}. */
    public record Line(int first, int last, Directive directive) {}

    /** The lines from an {@code #if}, {@code #elif} or {@code #else} up to the next directive of its group. */
    public static final class Branch {
        private final Line opening;
        private final @Nullable Branch outer;
        private final @Nullable Branch previous;
        private int end;

        private Branch(Line opening, @Nullable Branch outer, @Nullable Branch previous, int end) {
            this.opening = opening;
            this.outer = outer;
            this.previous = previous;
            this.end = end;
        }

        public Line opening() {
            return opening;
        }

        /** The branch that its group is in. */
        public @Nullable Branch outer() {
            return outer;
        }

        /** The branch before it in its group. */
        public @Nullable Branch previous() {
            return previous;
        }

        /** The first branch of its group. */
        public Branch first() {
            return previous == null ? this : previous.first();
        }

        /** The line of the directive that ends it, or the text's line count if none does. */
        public int end() {
            return end;
        }
    }

    /** A directive, or lines that a comment or a continuation joins, inside which a scan cannot start. */
    private record Entry(int first, int last, @Nullable Directive directive) {}

    private final Text text;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private final List<Branch> branches = new ArrayList<>();
    /** The line of the first comment that is never closed, which any later edit may close. */
    private int unclosed = Integer.MAX_VALUE;

    public static DirectiveTree of(Text text) {
        return text.derive(DirectiveTree.class, previous -> new DirectiveTree(text, previous));
    }

    private DirectiveTree(Text text, @Nullable DirectiveTree previous) {
        this.text = text;
        if (previous == null || previous.unclosed != Integer.MAX_VALUE) {
            for (int line = 0; line < text.lineCount(); ) {
                line = scan(line);
            }
        } else {
            rescan(previous);
        }
        group();
    }

    private void rescan(DirectiveTree old) {
        Text.Change change = text.changeSince(old.text);
        int shift = change.newEnd() - change.oldEnd();
        int line = old.logicalLineAt(Math.max(0, change.start() - 1));
        entries.addAll(old.entries.subList(0, countBefore(old.entries, Entry::first, line)));
        while (line < text.lineCount() && (line < change.newEnd() || old.logicalLineAt(line - shift) != line - shift)) {
            line = scan(line);
        }
        int kept = countBefore(old.entries, Entry::first, line - shift);
        for (Entry entry : old.entries.subList(kept, old.entries.size())) {
            entries.add(shift == 0 ? entry : new Entry(entry.first + shift, entry.last + shift, entry.directive));
        }
    }

    /** Reads one logical line, and returns where the next starts.  */
    private int scan(int line) {
        if (Scanner.isPlain(text.lineWithEnd(line))) {
            return line + 1;
        }
        Scanner scanner = new Scanner(text, line, new Anchor());
        List<Token> tokens = scanner.next();
        if (unclosed > line && Scanner.endsInUnclosedComment(tokens)) {
            unclosed = line;
            scanner.resumeAfterStartOf(tokens.get(tokens.size() - 1).span());
        }
        Directive directive = Directive.of(tokens);
        if (directive != null || scanner.nextLine() > line + 1) {
            entries.add(new Entry(line, scanner.nextLine() - 1, directive));
        }
        return scanner.nextLine();
    }

    private void group() {
        Branch open = null;
        for (Entry entry : entries) {
            if (entry.directive == null) {
                continue;
            }
            Line line = new Line(entry.first, entry.last, entry.directive);
            lines.add(line);
            Directive.Kind kind = entry.directive.kind();
            if (kind == Directive.Kind.IF) {
                open = new Branch(line, open, null, text.lineCount());
                branches.add(open);
            } else if (kind.endsBranch() && open != null) {
                open.end = line.first;
                open = kind == Directive.Kind.ENDIF ? open.outer : new Branch(line, open.outer, open, text.lineCount());
                if (open != null && open.opening == line) {
                    branches.add(open);
                }
            }
        }
    }

    /** Whether another text has the same directives but for where they are and what they define, and closes all its comments as this does. */
    public boolean hasSameDirectivesAs(DirectiveTree other) {
        boolean isSame =
                unclosed == Integer.MAX_VALUE && other.unclosed == unclosed && other.lines.size() == lines.size();
        for (int i = 0; isSame && i < lines.size(); i++) {
            Directive own = lines.get(i).directive;
            Directive theirs = other.lines.get(i).directive;
            isSame = own == theirs
                    || (own.macro() != null && theirs.macro() != null)
                    || own.spell().equals(theirs.spell());
        }
        return isSame;
    }

    /** Every directive, in order. */
    public List<Line> lines() {
        return Collections.unmodifiableList(lines);
    }

    /** The directives that start on the lines from {@code first} up to {@code end}. */
    public List<Line> lines(int first, int end) {
        return lines().subList(countBefore(lines, Line::first, first), countBefore(lines, Line::first, end));
    }

    /** Every branch, in the order in which they open. */
    public List<Branch> branches() {
        return Collections.unmodifiableList(branches);
    }

    /** The innermost branch that a line is in. A group's own directives are outside its branches. */
    public @Nullable Branch branchAt(int line) {
        int count = countBefore(branches, branch -> branch.opening.last, line);
        Branch branch = count == 0 ? null : branches.get(count - 1);
        while (branch != null && branch.end <= line) {
            branch = branch.outer;
        }
        return branch;
    }

    /** The branch whose directive starts on a line. */
    public @Nullable Branch branchOpenedAt(int line) {
        int index = countBefore(branches, branch -> branch.opening.first, line);
        return index < branches.size() && branches.get(index).opening.first == line ? branches.get(index) : null;
    }

    /** The first of the lines that comments and continuations join to this one. A scan can start there. */
    public int logicalLineAt(int line) {
        int count = countBefore(entries, Entry::first, line);
        return count > 0 && entries.get(count - 1).last >= line ? entries.get(count - 1).first : line;
    }

    private static <T> int countBefore(List<T> sorted, ToIntFunction<T> lineOf, int line) {
        int low = 0;
        for (int high = sorted.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (lineOf.applyAsInt(sorted.get(middle)) < line) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
