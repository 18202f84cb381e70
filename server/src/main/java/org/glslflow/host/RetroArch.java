package org.glslflow.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** RetroArch's shaders: {@code .slang} files of Vulkan GLSL, and older ones that test {@code PARAMETER_UNIFORM}. */
final class RetroArch extends Host {
    /** {@code #pragma parameter NAME "Label" initial least most step} */
    private static final Pattern PARAMETER = Pattern.compile("pragma\\s+parameter\\s+(\\w+)\\s+\"([^\"]*)\"(.*)");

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
        return Map.of("include_optional", Conventions.Action.INCLUDE_IF_PRESENT);
    }

    @Override
    List<String> sectionMarkers() {
        return List.of("#pragma stage ");
    }

    @Override
    boolean expectsNameInPragma(List<String> before) {
        return before.equals(List.of("parameter"));
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        return isSlang(shader)
                ? new Environment().language(null, Target.VULKAN).withRelativeIncludesOnly()
                : super.environment(shader, stage);
    }

    /** Both stages are always compiled, and their markers may be in included files. */
    @Override
    List<Part> parts(Evidence shader) {
        return isSlang(shader) && shader.clues().hasVersion()
                ? Stream.of(Stage.VERTEX, Stage.FRAGMENT)
                        .map(stage -> part(shader, stage, List.of(), environment(shader, stage)))
                        .toList()
                : super.parts(shader);
    }

    /** A parameter sets the uniform, or the member of a block, that has its name. */
    @Override
    List<HostUniform> uniforms(List<Text> read) {
        List<HostUniform> uniforms = new ArrayList<>();
        for (Text text : read) {
            for (String line : Clues.directiveLines(text, "pragma")) {
                Matcher found = PARAMETER.matcher(line);
                List<Double> numbers = found.find() ? HostUniform.numbers(found.group(3)) : List.of();
                if (numbers.size() >= 3) {
                    String label = found.group(2).strip();
                    uniforms.add(new HostUniform(
                            found.group(1),
                            "float",
                            label.isEmpty() ? "" : label + ".",
                            numbers.subList(0, 1),
                            numbers.subList(1, 2),
                            numbers.subList(2, 3)));
                }
            }
        }
        return uniforms;
    }
}
