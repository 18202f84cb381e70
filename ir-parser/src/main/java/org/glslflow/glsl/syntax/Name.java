package org.glslflow.glsl.syntax;

import org.glslflow.origin.Origin;

/**
 * A name where it is declared or selected.
 *
 * @param text empty if the name is still to be typed or is a hole; the parser has then said all there is to say
 */
public record Name(String text, Origin origin) {
    public boolean isMissing() {
        return text.isEmpty();
    }
}
