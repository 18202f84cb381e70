package org.glslflow.glsl.pp;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a segment read of the state before it. It reads the same from any state that gives the same answers. */
final class Lookups {
    /** All that {@code defined} can tell about a name. */
    enum Presence {
        MISSING,
        SET_OFF,
        DEFINED,
        GUARD;

        static Presence of(@Nullable Binding binding) {
            if (!(binding instanceof Binding.Definition definition)) {
                return MISSING;
            }
            Macro macro = definition.macro();
            if (macro == null) {
                return definition.isSet() ? SET_OFF : MISSING;
            }
            return macro.role == Macro.Role.GUARD ? GUARD : DEFINED;
        }
    }

    /** The answer for a name that has no binding. */
    static final Object UNBOUND = new Object();

    private static final String[] NO_NAMES = {};
    private static final Object[] NO_ANSWERS = {};

    private final State.Mode mode;
    private final String[] names;
    /** For each name, its binding; or its presence, if only that was asked for. */
    private final Object[] answers;

    Lookups(State.Mode mode, Map<String, Object> answers) {
        this.mode = mode;
        this.names = answers.keySet().toArray(NO_NAMES);
        this.answers = answers.values().toArray(NO_ANSWERS);
    }

    boolean holdIn(State state) {
        if (!mode.isSameAs(state.mode())) {
            return false;
        }
        for (int i = 0; i < names.length; i++) {
            Binding binding = state.bindings().get(names[i]);
            if (answers[i] != (binding == null ? UNBOUND : binding) && answers[i] != Presence.of(binding)) {
                return false;
            }
        }
        return true;
    }
}
