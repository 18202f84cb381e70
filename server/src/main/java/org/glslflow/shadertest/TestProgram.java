package org.glslflow.shadertest;

import java.net.URI;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.host.Api;
import org.glslflow.origin.Severity;
import org.glslflow.play.StageText;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Instrumentation;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.workspace.Settings;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** The shaders of a test, compiled. Fixed-function stages stand in for a missing vertex or fragment shader. */
final class TestProgram {
    private static final URI BUILT_IN = URI.create("glslflow:/shader-test");
    private static final String PASSTHROUGH = """
            #version 130
            in vec4 piglit_vertex;
            void main() { gl_Position = piglit_vertex; }
            """;
    private static final Map<Stage, String> FIXED_FUNCTION = Map.of(Stage.VERTEX, """
            #version 110
            void main() {
                gl_Position = ftransform();
                gl_FrontColor = gl_Color;
                gl_TexCoord[0] = gl_MultiTexCoord0;
            }
            """, Stage.FRAGMENT, """
            #version 110
            void main() { gl_FragColor = gl_Color; }
            """);
    private static final Map<String, Stage> SECTIONS =
            Map.of("vertex shader", Stage.VERTEX, "fragment shader", Stage.FRAGMENT, "compute shader", Stage.COMPUTE);
    private static final Set<String> OTHER_SECTIONS =
            Set.of("require", "test", "comment", "vertex data", "vertex shader passthrough");

    private final Workspace workspace;
    private final URI uri;
    private final TestFile file;
    private final Instrumentation instrumentation;
    private final Map<Stage, StageText> texts = new EnumMap<>(Stage.class);
    private final Map<Stage, CompiledStage> compiled = new EnumMap<>(Stage.class);

    TestProgram(Workspace workspace, URI uri, TestFile file, Instrumentation instrumentation) {
        this.workspace = workspace;
        this.uri = uri;
        this.file = file;
        this.instrumentation = instrumentation;
    }

    /** @throws RunRefusal if a shader has an error */
    void link() {
        Map<Stage, List<Source>> sources = new EnumMap<>(Stage.class);
        for (TestFile.Section section : file.sections) {
            Stage stage = SECTIONS.get(section.name());
            if (stage != null) {
                Source source = new Source(uri, Text.of(String.join("\n", section.lines())), section.firstLine());
                sources.computeIfAbsent(stage, first -> new ArrayList<>()).add(source);
            } else if (section.name().equals("vertex shader passthrough")) {
                sources.computeIfAbsent(Stage.VERTEX, first -> new ArrayList<>())
                        .add(new Source(BUILT_IN, Text.of(PASSTHROUGH)));
            } else if (section.name().matches(".*(shader|program|spirv|binary|specializations|indices).*")) {
                throw TestEnded.unsupported("`[" + section.name() + "]`");
            } else if (!OTHER_SECTIONS.contains(section.name())) {
                throw TestEnded.failure("there is no section `[" + section.name() + "]`");
            }
        }
        sources.forEach(this::add);
    }

    private void add(Stage stage, List<Source> sources) {
        Settings settings = workspace.settings(uri);
        Target target = Stream.of(workspace.options().target(), settings.target())
                .filter(Objects::nonNull)
                .findFirst()
                .map(Api::target)
                .orElse(file.version == null ? Target.ANY : Target.OPENGL);
        Map<String, String> defines = new LinkedHashMap<>(settings.defines());
        defines.putAll(workspace.options().defines());
        defines.keySet().removeAll(workspace.options().undefines());
        StringBuilder lines = new StringBuilder();
        defines.forEach((name, value) -> lines.append("#define " + name + " " + value.replaceAll("\\R", " ") + "\n"));
        List<Source> preludes = defines.isEmpty()
                ? List.of()
                : List.of(new Source(URI.create("glslflow:/defines"), Text.of(lines.toString())));
        List<StageText.Piece> pieces = new ArrayList<>();
        for (Source source : sources) {
            boolean isOwn = source.uri().equals(uri);
            Language language =
                    new Language(file.version, stage, isOwn ? target : Target.OPENGL, Set.of(), Conventions.PLAIN);
            Preprocessed preprocessed = Preprocessed.of(preludes, source, language, this::include, null);
            pieces.add(new StageText.Piece(preprocessed, CheckedUnit.of(preprocessed.chunks())));
        }
        texts.put(
                stage, new StageText(pieces, stage, problem -> problem.kind().severity() == Severity.ERROR, List.of()));
    }

    private @Nullable Source include(URI includer, String path) {
        URI target = workspace.includes().resolve(includer, path);
        Text text = target == null ? null : workspace.text(target);
        return target == null || text == null ? null : new Source(target, text);
    }

    CompiledStage stage(Stage stage) {
        if (!texts.containsKey(stage)) {
            if (stage == Stage.COMPUTE) {
                throw TestEnded.failure("there is no compute shader");
            }
            add(stage, List.of(new Source(BUILT_IN, Text.of(Objects.requireNonNull(FIXED_FUNCTION.get(stage))))));
        }
        return compiled.computeIfAbsent(
                stage, first -> Objects.requireNonNull(texts.get(stage)).compile(instrumentation));
    }

    List<StageText> texts() {
        return List.copyOf(texts.values());
    }
}
