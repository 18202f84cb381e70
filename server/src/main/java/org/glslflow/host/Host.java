package org.glslflow.host;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.text.Location;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A program that completes shaders and compiles them. Each has a file of its own, overrides what is particular to it, and is
 * listed in {@link Hosts}.
 */
public abstract class Host {
    /** Its name in settings. */
    public final String id;

    /** The words that it asks {@link Clues} about. */
    final List<String> signs;

    Host(String id, String... signs) {
        this.id = id;
        this.signs = List.of(signs);
    }

    /** Whether a shader is written for it. */
    boolean recognizes(Evidence shader) {
        return shader.clues().hasAny(signs);
    }

    /** The stage of a shader that does not say. */
    @Nullable
    Stage usualStage(Evidence shader) {
        return null;
    }

    /** The functions that its own {@code main} calls. */
    Set<String> entryPoints() {
        return Set.of();
    }

    /** Its own directives. Every host reads them, since a header is read before its host is known. */
    Map<String, Conventions.Action> directives() {
        return Map.of();
    }

    /** How the lines begin that open a stage's section of a file. Every host reads these too. */
    List<String> sectionMarkers() {
        return List.of();
    }

    /** Patterns of the lines in whose place it puts code. Every host that may splice goes by them. */
    List<String> splicePoints() {
        return List.of();
    }

    /** What it compiles a {@code #version} as, or null if it refuses it. */
    @Nullable
    Version compiledVersion(Version written) {
        return written;
    }

    /** Whether it holds ES 1.00 to the limits of that specification's Appendix A. */
    boolean limitsEs100() {
        return false;
    }

    /** What it supplies when it runs one of its parts. The inputs of most hosts are left to be guessed. */
    Playback playback(Part part) {
        return new Playback();
    }

    /** The uniforms that it sets if a shader declares them, given all the texts that the shader reads. */
    List<HostUniform> uniforms(List<Text> read) {
        return List.of();
    }

    /** Where its own files name a macro or a global variable of a shader. */
    List<Location> mentionsOf(String name, URI shader, Neighbours neighbours) {
        return List.of();
    }

    /** The shaders before which it puts a file. */
    List<URI> readersOf(URI file, Neighbours neighbours) {
        return List.of();
    }

    /** Whether a file is a shader of its own for a special case. */
    boolean isUnusualEntry(URI file) {
        return false;
    }

    /** The passes of a shader that is kept as a folder. */
    List<URI> passesIn(URI folder, Neighbours neighbours) {
        return List.of();
    }

    /** Why nothing of a shader is compiled, if nothing is. */
    @Nullable
    Notice notice(Evidence shader) {
        return null;
    }

    /** Whether the word after these tokens of a {@code #pragma} is a name that the shader declares. */
    boolean expectsNameInPragma(List<String> before) {
        return false;
    }

    /**
     * Whether an error in inactive code only shows that the code is for another program, or for other inputs.
     *
     * @param macros those that must be set otherwise to reach the code
     * @param missingName what that program would have to declare, if the error is about a name
     * @param texts all that the shader reads
     */
    public boolean meansAnotherHost(
            Set<String> macros, String message, @Nullable String missingName, List<Text> texts) {
        return missingName != null && ShadertoyPorts.isLeftBehind(macros, missingName, texts);
    }

    /** How it compiles a shader. Most hosts put the resource {@code ID.glsl} before it, and leave the rest open. */
    Environment environment(Evidence shader, @Nullable Stage stage) {
        return new Environment().prelude(Preludes.named(id));
    }

    /** What it compiles of a shader: by default, the whole text once for each stage that it has. */
    List<Part> parts(Evidence shader) {
        List<Part> parts = new ArrayList<>();
        for (Stages.Choice choice : Stages.of(shader)) {
            Stage stage = choice.stage() != null ? choice.stage() : usualStage(shader);
            parts.add(part(shader, stage, choice.defines(), environment(shader, stage)));
        }
        return parts;
    }

    final Part part(Evidence shader, @Nullable Stage stage, List<String> defines, Environment environment) {
        if (shader.isAssembled()) {
            environment.completeness(Environment.Completeness.ASSEMBLED);
        }
        if (shader.script() != null
                && environment.version() == null
                && !shader.clues().hasVersion()) {
            UnknownHost.forFragment(environment, shader.source().text());
        }
        if (environment.completeness() != Environment.Completeness.WHOLE) {
            UnknownHost.forLoaders(environment, new Loaders(shader));
        }
        return new Part(
                shader.source(),
                shader.name(),
                shader.enclosing(),
                stage,
                defines,
                this,
                Glslify.addImports(shader, environment));
    }

    @Override
    public String toString() {
        return id;
    }
}
