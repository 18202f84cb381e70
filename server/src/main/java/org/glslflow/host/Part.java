package org.glslflow.host;

import java.util.List;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * One thing to compile: a file, one of its stages or passes, or a shader inside a host's file.
 *
 * @param stage null if nothing says which
 * @param defines the macros that select its stage
 * @param preludes what the host puts before it; each stays the same object while its text does
 * @param isHosted whether a host adds names that the preludes lack, even if it looks complete
 */
public record Part(
        Source source,
        @Nullable Stage stage,
        List<String> defines,
        Dialect dialect,
        List<Source> preludes,
        boolean isHosted) {}
