package org.glslflow.preview;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.glslflow.ide.context.ChosenContext;
import org.glslflow.play.RunRefusal;
import org.glslflow.workspace.RunSettings;
import org.jspecify.annotations.Nullable;

/**
 * Which shader to run, and with what. Whatever is left out, or is no longer in the shader, is as the settings or the host have it.
 *
 * @param uri a shader, a file with shaders in it, or a folder of passes, which ends with a slash
 * @param unsaved by URI, the text of each document that differs from its file
 * @param textures by sampler, the path of a picture
 * @param confinedTo in an untrusted workspace, the paths of the folders outside which nothing is read
 * @param context what the author has picked for the shader, such as a variant
 */
public record SceneRequest(
        String uri,
        @Nullable Map<String, String> unsaved,
        @Nullable String pass,
        @Nullable List<Integer> size,
        @Nullable String mesh,
        @Nullable Map<String, List<Double>> uniforms,
        @Nullable Map<String, String> textures,
        @Nullable List<String> confinedTo,
        @Nullable ChosenContext context) {
    RunSettings inputs(BiPredicate<String, List<Double>> isKept) {
        if (size != null && size.size() != 2) {
            throw new RunRefusal(null, "a size has two numbers");
        }
        Map<String, RunSettings.TextureFile> files = new LinkedHashMap<>();
        requireNonNullElse(textures, Map.<String, String>of())
                .forEach((sampler, path) -> files.put(sampler, new RunSettings.TextureFile(Path.of(path), null, null)));
        Map<String, List<Double>> kept = new LinkedHashMap<>(requireNonNullElse(uniforms, Map.of()));
        kept.entrySet().removeIf(uniform -> !isKept.test(uniform.getKey(), uniform.getValue()));
        return new RunSettings(size, null, RunSettings.Mesh.named(mesh), kept, files, Map.of(), Map.of());
    }
}
