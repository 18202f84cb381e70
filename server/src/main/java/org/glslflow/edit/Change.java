package org.glslflow.edit;

import java.util.List;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/**
 * What an assist proposes for one compilation of a function. It is a value, so that compilations can be seen to agree.
 *
 * @param claims the stretches of text that no other change may touch in the same step
 * @param variable the name of the variable that it is about
 * @param cures the code of the finding that it answers, if any
 */
public record Change(
        String title,
        Fix.Kind kind,
        List<TextEdit> edits,
        List<Range> claims,
        String variable,
        @Nullable String cures) {
    public Change curing(String code) {
        return new Change(title, kind, edits, claims, variable, code);
    }
}
