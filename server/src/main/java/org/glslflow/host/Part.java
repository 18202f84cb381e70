package org.glslflow.host;

import java.util.Collection;
import java.util.List;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.config.Knob;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * One thing to compile: a file, one of its stages or passes, or a shader inside a file of another language.
 *
 * @param name what its author calls it: its file's stem, its variable or its pass
 * @param enclosing the same for the shaders in one object or call of a script, and -1 for others
 * @param stage null if nothing says which
 * @param defines the macros that select its stage
 */
public record Part(
        Source source,
        String name,
        int enclosing,
        @Nullable Stage stage,
        List<String> defines,
        Host host,
        Environment environment) {
    /** How far the host lets a macro be set. */
    public Knob.Freedom freedomOf(String macro) {
        return Stages.ofMacro(macro) != null ? Knob.Freedom.FIXED : environment.freedomOf(macro);
    }

    /** The uniforms that its host sets if they are declared, given every source that it reads. */
    public List<HostUniform> uniforms(Collection<Source> read) {
        return host.uniforms(read.stream().map(Source::text).toList());
    }

    public Conventions conventions() {
        return Hosts.conventions(host);
    }

    public Playback playback() {
        return host.playback(this);
    }

    /** The same part with other text. */
    public Part with(Source other) {
        return new Part(other, name, enclosing, stage, defines, host, environment);
    }
}
