package org.glslflow.glsl.check;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/** Says why a language lacks something: its stage, its target or its version, and which line would add it. */
final class Unavailability {
    private static final int MOST_EXTENSIONS = 3;

    private Unavailability() {}

    static Problem explain(Chunk chunk, Gate gate, String what, Origin origin) {
        Language language = chunk.language();
        Stage stage = language.stage();
        if (stage != null
                && (gate.admits(language.withStage(null))
                        || !gate.admits(new Language(null, stage, Target.ANY, Set.of())))) {
            return chunk.problem(
                    SemanticError.NOT_IN_STAGE,
                    origin,
                    stage.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    what);
        }
        Version current = language.version();
        if (current == null || !gate.admits(language.withVersion(null))) {
            return chunk.problem(
                    SemanticError.NOT_ON_TARGET,
                    origin,
                    language.target() == Target.VULKAN ? "Vulkan" : "OpenGL",
                    what);
        }
        Version version = gate.openingVersion(language);
        List<String> extensions = gate.openingExtensions(language);
        Problem problem = chunk.problem(SemanticError.NOT_IN_VERSION, origin, current, what, ways(version, extensions));
        for (String extension : extensions.subList(0, Math.min(MOST_EXTENSIONS, extensions.size()))) {
            problem = problem.with(new Problem.Repair.EnableExtension(extension));
        }
        return version == null || language.isVersionForced()
                ? problem
                : problem.with(new Problem.Repair.RaiseVersion(version.toString()));
    }

    private static String ways(@Nullable Version version, List<String> extensions) {
        StringJoiner ways = new StringJoiner(" or ", "; use ", "").setEmptyValue("");
        if (version != null) {
            ways.add("`#version " + version + "`");
        }
        if (!extensions.isEmpty()) {
            ways.add("`#extension " + extensions.get(0) + "`");
        }
        return ways.toString();
    }
}
