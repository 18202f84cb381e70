package org.glslflow.host;

import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.pp.PreprocessorMessage;
import org.glslflow.host.embed.EmbeddedShader;
import org.glslflow.host.embed.EmbeddedShaders;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * three.js compiles a material's shaders as ES 3.00, after its own declarations and macros for the names of ES 1.00. An
 * {@code #include} names a chunk of its library.
 */
final class ThreeJs extends Host {
    private static final String MATRIX = "modelViewMatrix";
    private static final String CHUNKS = "node_modules/three/src/renderers/shaders/ShaderChunk/";
    private static final Pattern IMPORT = Pattern.compile("[\"'/@](?:react-)?three[\"'/@.]");

    /** With these, a script's shaders get other text than a plain material's. */
    private static final List<String> REWRITERS =
            List.of("RawShaderMaterial", "onBeforeCompile", "GPUComputationRenderer", "ShaderChunk");

    /** Errors of ES 3.00 that releases which compile as ES 1.00 do not have. */
    private static final Set<String> NEW_IN_ES_300 =
            Set.of("reserved-word", "misused-name", "unavailable-extension", "not-constant");

    /** A chunk's file, which is a script with one shader. */
    private record ChunkFile(List<EmbeddedShader> shaders) {}

    ThreeJs() {
        super(
                "three",
                MATRIX,
                "projectionMatrix",
                "THREE",
                "three",
                "ShaderMaterial",
                "RawShaderMaterial",
                "onBeforeCompile",
                "GPUComputationRenderer",
                "ShaderChunk");
    }

    @Override
    boolean recognizes(Evidence shader) {
        return isMaterial(shader) || includesChunk(shader);
    }

    private static boolean isMaterial(Evidence shader) {
        Clues script = shader.script();
        return (shader.clues().has(MATRIX) || (script != null && isUsedBy(script))) && !isRaw(shader.clues());
    }

    private static boolean includesChunk(Evidence shader) {
        return shader.clues().directives("include").stream()
                        .anyMatch(include -> include.has(0, "<") && include.has(2, ">"))
                && Manifest.above(shader).names(IMPORT);
    }

    private static boolean isUsedBy(Clues script) {
        return script.hasAny(List.of("THREE", "ShaderMaterial"))
                || (script.has(MATRIX) && !script.declaresUniform(MATRIX))
                || script.linesWith("three").stream().anyMatch(IMPORT.asPredicate());
    }

    /** Whether it declares what three.js would otherwise put before it, as a RawShaderMaterial does. */
    private static boolean isRaw(Clues shader) {
        return shader.hasVersion() || shader.declaresUniform(MATRIX);
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        // Not through the evidence, which would keep every earlier version of the document.
        URI own = shader.uri();
        Neighbours neighbours = shader.neighbours();
        boolean isInstalled = chunk(own, neighbours, "common") != null;
        Environment environment = new Environment()
                .chunks(path -> chunk(own, neighbours, path))
                .atMost(isInstalled ? Severity.WARNING : Severity.HINT, Problems::isUnresolvedInclude);
        if (isRaw(shader.clues())) {
            return environment.completeness(Environment.Completeness.ASSEMBLED);
        }
        environment.prelude(Preludes.named(id));
        if (stage != Stage.FRAGMENT) {
            environment.prelude(Preludes.named("three-vertex"));
        }
        if (stage != Stage.VERTEX) {
            environment.prelude(Preludes.named("three-fragment"));
        }
        return isPlainMaterial(shader, stage) ? strict(environment, shader, stage) : environment;
    }

    private static boolean isPlainMaterial(Evidence shader, @Nullable Stage stage) {
        Clues script = shader.script();
        return isMaterial(shader)
                && shader.clues().hasMain()
                && (stage == Stage.VERTEX || stage == Stage.FRAGMENT)
                && !shader.isAssembled()
                && (script == null || !script.hasAny(REWRITERS));
    }

    private static Environment strict(Environment environment, Evidence shader, @Nullable Stage stage) {
        boolean isVertex = stage == Stage.VERTEX;
        if (shader.clues().directives("pragma").stream()
                .anyMatch(pragma -> pragma.path().startsWith("unroll_loop"))) {
            environment.accepting(problem -> problem.kind().code().equals("not-constant"));
        }
        Loaders loaders = new Loaders(shader);
        return environment
                .language(Shadertoy.ES_300, Target.OPENGL)
                .prelude(Preludes.named(isVertex ? "three-vertex-es100" : "three-fragment-es100"))
                // A material's `defines` and settings add macros, and the attribute `color` has three components or
                // four.
                .accepting(Problems::isUndeclaredMacro)
                .accepting(problem ->
                        Problems.isUndeclared(problem) && loaders.any(names -> names.defines(problem.quoted())))
                .accepting(problem -> isVertex
                        && Problems.isUndeclared(problem)
                        && problem.quoted().equals("color"))
                .accepting(problem ->
                        Problems.isUndeclared(problem) && problem.quoted().startsWith("csm_"))
                .accepting(problem -> problem.kind() == PreprocessorMessage.EXTENSION_TOO_LATE)
                .atMost(Severity.WARNING, Problems::isUndeclared)
                .atMost(Severity.WARNING, ThreeJs::isNewInEs300);
    }

    private static boolean isNewInEs300(Problem problem) {
        return NEW_IN_ES_300.contains(problem.kind().code()) || problem.text().contains("the built-in `");
    }

    private static @Nullable Source chunk(URI shader, Neighbours neighbours, String name) {
        URI file = name.matches("\\w+") ? neighbours.above(shader, CHUNKS + name + ".glsl.js") : null;
        ChunkFile chunk = file == null
                ? null
                : neighbours.read(file, ChunkFile.class, text -> new ChunkFile(EmbeddedShaders.find(file, text)));
        return chunk == null || chunk.shaders.isEmpty()
                ? null
                : chunk.shaders.get(0).source();
    }
}
