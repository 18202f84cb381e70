package org.glslflow.host;

import org.glslflow.origin.Severity;
import org.glslflow.text.Range;

/** Why a file that seems to hold shaders is not checked. */
public record Notice(String code, Severity severity, String message, Range range) {
    /** On the first line of a text that only looks like GLSL. */
    static Notice ofOtherLanguage(Evidence shader, String language) {
        Range first = Range.of(0, 0, 0, shader.text().line(0).length());
        return new Notice(
                "other-language",
                Severity.INFO,
                "this is " + language + ", not plain GLSL, so it is not checked",
                shader.source().inDocument(first));
    }
}
