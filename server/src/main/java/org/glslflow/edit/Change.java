package org.glslflow.edit;

import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/**
 * What an assist proposes for one compilation of a function.
 *
 * @param claims the stretches of text that no other change may touch in the same step
 * @param variable the name of the variable that it is about
 * @param cures the code of the finding that it answers, if any
 * @param isSeparable whether each of its edits is also right without the others
 * @param fallback one that does less, to make if some compilation does not agree with this one
 */
public record Change(
        String title,
        Fix.Kind kind,
        List<TextEdit> edits,
        List<Range> claims,
        String variable,
        @Nullable String cures,
        boolean isSeparable,
        @Nullable Change fallback) {
    /** The first, which falls back on the others in turn; or none if there are none. */
    public static List<Change> firstOf(List<Change> choices) {
        Change rest = null;
        for (int i = choices.size() - 1; i >= 0; i--) {
            Change each = choices.get(i);
            rest = new Change(
                    each.title, each.kind, each.edits, each.claims, each.variable, each.cures, each.isSeparable, rest);
        }
        return Stream.ofNullable(rest).toList();
    }

    public Change curing(String code) {
        return new Change(
                title,
                kind,
                edits,
                claims,
                variable,
                code,
                isSeparable,
                fallback == null ? null : fallback.curing(code));
    }

    public Change separable() {
        return new Change(title, kind, edits, claims, variable, cures, true, fallback);
    }

    /** This and its fallbacks. */
    Stream<Change> choices() {
        return fallback == null ? Stream.of(this) : Stream.concat(Stream.of(this), fallback.choices());
    }

    /** Whether these edits are right, given that this change is. */
    boolean allows(List<TextEdit> others) {
        return isSeparable ? new HashSet<>(edits).containsAll(others) : edits.equals(others);
    }
}
