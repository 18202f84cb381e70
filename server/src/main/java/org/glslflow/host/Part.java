package org.glslflow.host;

import java.util.List;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * One thing to compile: a file, one of its stages or passes, or a shader inside a file of another language.
 *
 * @param name what its author calls it: its file's stem, its variable or its pass
 * @param stage null if nothing says which
 * @param defines the macros that select its stage
 */
public record Part(
        Source source, String name, @Nullable Stage stage, List<String> defines, Host host, Environment environment) {
    /** Whether a macro has one value wherever this is compiled, so that it is no knob. */
    public boolean fixes(String macro) {
        return Stages.ofMacro(macro) != null;
    }

    public Conventions conventions() {
        return Hosts.conventions(host);
    }
}
