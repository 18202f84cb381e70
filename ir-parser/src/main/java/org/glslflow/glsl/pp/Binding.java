package org.glslflow.glsl.pp;

import java.util.List;
import java.util.Map;
import org.glslflow.glsl.lex.Token;
import org.jspecify.annotations.Nullable;
import org.pcollections.ConsPStack;
import org.pcollections.PStack;

/** What the preprocessor remembers under a name. Results depend on bindings by identity. */
sealed interface Binding {
    /** The name that {@link Numbering} is kept under, which no macro can have. */
    String NUMBERING = "#line";

    /** The name that {@link Forced} is kept under. */
    String FORCED = "#if";

    /** The conditions whose outcome a {@link Configuration} imposes. */
    record Forced(Map<Configuration.ConditionLine, Boolean> outcomes) implements Binding {}

    /**
     * A macro's name.
     *
     * @param macro null if this configuration does not define it
     * @param others the bodies that inactive {@code #define} lines give it; an inactive {@code #undef} gives an empty one
     * @param isSet whether it is a {@link Configuration}'s setting, which a {@code #define} does not change
     */
    record Definition(@Nullable Macro macro, PStack<List<Token>> others, boolean isSet) implements Binding {
        static final Definition NONE = new Definition(null, ConsPStack.empty(), false);
    }

    /** What {@code #line} set: the amount to add to a line's index, and the source string's number. */
    record Numbering(long shift, long file) implements Binding {}

    /** Under a file's URI: it must not be included again. */
    record Once() implements Binding {}
}
