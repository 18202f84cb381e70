package org.glslflow.workspace;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glslflow.host.Channel;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of a shader that is run. What is null or missing is left to the host, or guessed.
 *
 * @param size the width and the height
 * @param attributes for an input of the first stage, the part of the mesh that feeds it
 * @param holes by the spelling of what the program around a shader replaces, the text that it puts there
 */
public record RunSettings(
        @Nullable List<Integer> size,
        @Nullable Double time,
        @Nullable Mesh mesh,
        Map<String, List<Double>> uniforms,
        Map<String, TextureFile> textures,
        Map<String, MeshPart> attributes,
        Map<String, String> holes) {
    public static final RunSettings NONE = new RunSettings(null, null, null, Map.of(), Map.of(), Map.of(), Map.of());

    /** What a vertex shader is given to draw. */
    public enum Mesh {
        QUAD,
        SPHERE,
        CUBE;

        /** In any letter case; null if there is none. */
        public static @Nullable Mesh named(@Nullable String name) {
            return Stream.of(values())
                    .filter(mesh -> mesh.name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElse(null);
        }
    }

    /** What a mesh has for each vertex. */
    public enum MeshPart {
        POSITION,
        NORMAL,
        UV,
        TANGENT,
        BITANGENT,
        COLOR,
        ZERO
    }

    /** A picture, or a shader whose picture is meant. What is null stays as the host has it. */
    public record TextureFile(Path file, Channel.@Nullable Filtering filtering, Channel.@Nullable Wrapping wrapping) {}

    /** These settings, with those of {@code later} in their place wherever it has any. */
    public RunSettings and(RunSettings later) {
        return new RunSettings(
                later.size != null ? later.size : size,
                later.time != null ? later.time : time,
                later.mesh != null ? later.mesh : mesh,
                merged(uniforms, later.uniforms),
                merged(textures, later.textures),
                merged(attributes, later.attributes),
                merged(holes, later.holes));
    }

    private static <T> Map<String, T> merged(Map<String, T> first, Map<String, T> second) {
        Map<String, T> both = new LinkedHashMap<>(first);
        both.putAll(second);
        return both;
    }
}
