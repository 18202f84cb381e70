package org.glslflow.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.glslflow.text.Source;

/** How a host compiles one shader. The host fills it in, and it does not change afterwards. */
public final class Environment {
    /** How much of the text that is compiled we can see. */
    public enum Completeness {
        /** All of it, if the shader has a version, a {@code main} and all its includes. */
        AS_IT_LOOKS,
        /** The host adds text, even if the shader looks complete. */
        ASSEMBLED
    }

    private final List<Source> preludes = new ArrayList<>();
    private Completeness completeness = Completeness.AS_IT_LOOKS;

    Environment() {}

    Environment prelude(Source prelude) {
        preludes.add(prelude);
        return this;
    }

    /** What the host puts before the shader. Each stays the same object while its text does. */
    public List<Source> preludes() {
        return Collections.unmodifiableList(preludes);
    }

    Environment completeness(Completeness value) {
        completeness = value;
        return this;
    }

    public Completeness completeness() {
        return completeness;
    }
}
