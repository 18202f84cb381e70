package org.glslflow.glsl.pp;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.glslflow.glsl.lex.Token;
import org.jspecify.annotations.Nullable;

/** {@code #if} and its kin: which text is active, and what the inactive text in place of the active could do. */
final class ConditionalDirectives {
    /** A group that was opened in this segment, or whose end may still come in it. */
    private record Open(int start, Mentions mentions, boolean isInsideChunk) {}

    private final SegmentContext context;
    private final Output output;

    /** The groups open at the segment's start have no entry until they need one. */
    private final Deque<Open> open = new ArrayDeque<>(1);

    private Mentions outerMentions = new Mentions();

    ConditionalDirectives(SegmentContext context, Output output) {
        this.context = context;
        this.output = output;
    }

    /** Whether a group that began inside a declaration is still open, so that the segment must go on. */
    boolean isOpenInsideChunk() {
        for (Open group : open) {
            if (group.isInsideChunk) {
                return true;
            }
        }
        return false;
    }

    /** Whether the current inactive text is seen by some configuration, unlike a header's second inclusion. */
    boolean isReachable() {
        for (Conditional branch = context.conditional; branch != null && !branch.isActive(); branch = branch.outer()) {
            if (branch.isFixed()) {
                return false;
            }
        }
        return true;
    }

    /** Where the words of the current inactive text go. */
    Mentions mentions() {
        return open.isEmpty() ? outerMentions : open.element().mentions;
    }

    void open(Directive directive, boolean isInsideChunk) {
        Conditional outer = context.conditional;
        if (!context.isActive()) {
            context.conditional = Conditional.skipped(outer);
            open.push(new Open(output.tokens.size(), mentions(), isInsideChunk));
            return;
        }
        boolean holds = holds(directive);
        String tested = directive.testedForAbsence();
        boolean isFixed = (tested != null && context.presence(tested) == Lookups.Presence.GUARD)
                || (directive.operands().size() == 1 && directive.has(0, "__cplusplus"));
        context.conditional = Conditional.first(outer, directive, holds, isFixed);
        open.push(new Open(output.tokens.size(), new Mentions(), isInsideChunk));
    }

    /** {@code #elif} or {@code #else}. {@code floor} counts the branches that were open when this file began. */
    void nextBranch(Directive directive, int floor) {
        Conditional branch = current(directive, floor);
        if (branch == null) {
            return;
        }
        boolean isElse = directive.name().is("else");
        if (branch.isElse()) {
            context.report(
                    PreprocessorMessage.AFTER_ELSE,
                    directive.name(),
                    directive.name().text());
        } else if (isElse) {
            directive.requireEnd(0, context);
        }
        context.conditional = branch.nextBranch(directive, isElse || (!branch.isTaken() && holds(directive)));
    }

    void close(Directive directive, int floor) {
        Conditional branch = current(directive, floor);
        if (branch != null) {
            directive.requireEnd(0, context);
            close(branch);
        }
    }

    /** Closes what a file left open, and says whether it did. */
    boolean closeAbove(int floor) {
        int depth = Conditional.depthOf(context.conditional);
        for (Conditional branch = context.conditional; isOwn(branch, floor); branch = context.conditional) {
            close(Objects.requireNonNull(branch));
        }
        return Conditional.depthOf(context.conditional) < depth;
    }

    /** Whether a file opened a branch, and so has to close it. */
    static boolean isOwn(@Nullable Conditional branch, int floor) {
        return branch != null && branch.depth() > floor && !branch.isSection();
    }

    /** Accounts for the groups that go on past the segment's end. */
    void finish() {
        for (Conditional branch = context.conditional; branch != null; branch = branch.outer()) {
            Open group = open.poll();
            if (!branch.isFixed() && !output.tokens.isEmpty()) {
                addAlternative(group);
            }
        }
    }

    /** {@code group} is null if it was opened in an earlier segment. */
    private void addAlternative(@Nullable Open group) {
        if (group == null) {
            output.addAlternative(-1, outerMentions);
        } else {
            output.addAlternative(group.start, group.mentions);
        }
    }

    private void close(Conditional branch) {
        Open group = open.poll();
        context.conditional = branch.outer();
        if (!branch.isFixed() && context.isActive()) {
            addAlternative(group);
            outerMentions = group == null ? new Mentions() : outerMentions;
        }
    }

    private @Nullable Conditional current(Directive directive, int floor) {
        if (!isOwn(context.conditional, floor)) {
            context.report(
                    PreprocessorMessage.NO_GROUP,
                    directive.name(),
                    directive.name().text());
            return null;
        }
        return context.conditional;
    }

    private boolean holds(Directive directive) {
        if (context.binding(Binding.FORCED) instanceof Binding.Forced forced) {
            context.isPositional = true;
            Boolean outcome = forced.outcomes().get(new Configuration.ConditionLine(context.file, context.line));
            if (outcome != null) {
                return outcome;
            }
        }
        return holds(directive, context);
    }

    static boolean holds(Directive directive, SegmentContext context) {
        Token name = directive.name();
        if (directive.hasHole()) {
            // Tests for equality tend to come in series, of which only one holds.
            return directive.operands().stream().noneMatch(token -> token.is("=="));
        }
        if (name.is("if") || name.is("elif")) {
            return new Condition(name, directive.operands(), context).holds();
        }
        Token macro = directive.identifier(0, "a macro's name", context);
        if (macro != null) {
            directive.requireEnd(1, context);
        }
        return macro != null && context.isDefined(macro) == name.is("ifdef");
    }
}
