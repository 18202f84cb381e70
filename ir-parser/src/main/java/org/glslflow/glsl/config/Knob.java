package org.glslflow.glsl.config;

import java.util.List;

/**
 * A macro that conditions test, and that may be set otherwise.
 *
 * @param values settings that differ from the text's, one for each outcome that the conditions can tell apart
 */
public record Knob(String name, Freedom freedom, List<String> values) {
    /** Who may set a macro. Whatever is open to one level is open to the later ones. */
    public enum Freedom {
        /** The author means it to be set, so the code must compile under its settings. */
        OPTION,
        /** It may differ, as a driver's macros and those that other macros define do, but not at will. */
        INCIDENTAL,
        /** It is set only to look at the code that it hides: the host fixes it, or it selects another language. */
        FIXED;

        boolean admits(Knob knob) {
            return knob.freedom.compareTo(this) <= 0;
        }
    }
}
