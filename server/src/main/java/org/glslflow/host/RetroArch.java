package org.glslflow.host;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.glsl.builtin.Stage;

/** RetroArch's shaders: {@code .slang} files, and older GLSL ones that test {@code PARAMETER_UNIFORM}. */
final class RetroArch extends Host {
    RetroArch() {
        super("retroarch", "PARAMETER_UNIFORM");
    }

    private static boolean isSlang(Evidence shader) {
        return shader.path().endsWith(".slang");
    }

    @Override
    boolean recognizes(Evidence shader) {
        return isSlang(shader) || super.recognizes(shader);
    }

    @Override
    Map<String, Conventions.Action> directives() {
        return Map.of("include_optional", Conventions.Action.INCLUDE);
    }

    @Override
    List<String> sectionMarkers() {
        return List.of("#pragma stage ");
    }

    /** Both stages are always compiled, and their markers may be in included files. */
    @Override
    List<Part> parts(Evidence shader) {
        return isSlang(shader) && shader.clues().hasVersion()
                ? Stream.of(Stage.VERTEX, Stage.FRAGMENT)
                        .map(stage -> part(shader, stage, List.of(), new Environment()))
                        .toList()
                : super.parts(shader);
    }
}
