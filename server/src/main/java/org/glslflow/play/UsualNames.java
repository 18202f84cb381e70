package org.glslflow.play;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.glslflow.host.Playback;
import org.glslflow.ir.Type;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.compile.TightLayouts;
import org.glslflow.runner.machine.Bindings;
import org.glslflow.workspace.RunSettings;
import org.jspecify.annotations.Nullable;

/** Guesses what an input holds from the names that authors usually give such things. */
final class UsualNames {
    private static final double CAMERA_DISTANCE = 3;

    /** A value, and how to tell a user what it is. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Guess(String meaning, double[] numbers) {}

    private record Rule<T>(Pattern name, T meaning) {
        Rule(String name, T meaning) {
            this(Pattern.compile(name), meaning);
        }
    }

    private static final List<Rule<RunSettings.MeshPart>> ATTRIBUTES = List.of(
            new Rule<>("instance|joint|bone|weight|index|offset|morph", RunSettings.MeshPart.ZERO),
            new Rule<>("bitan|binorm", RunSettings.MeshPart.BITANGENT),
            new Rule<>("tangent", RunSettings.MeshPart.TANGENT),
            new Rule<>("norm|nrm", RunSettings.MeshPart.NORMAL),
            new Rule<>("col|tint", RunSettings.MeshPart.COLOR),
            new Rule<>("uv|tex(?<!vertex)|(?<!frag)coord|^.?st$", RunSettings.MeshPart.UV),
            new Rule<>("pos|vert", RunSettings.MeshPart.POSITION),
            new Rule<>("light|view|eye|dir", RunSettings.MeshPart.NORMAL));

    private static final List<Rule<Playback.FrameValue>> FRAME_VALUES = List.of(
            new Rule<>("delta|^.?dt$", Playback.FrameValue.TIME_STEP),
            new Rule<>("time|seconds|^.?t$", Playback.FrameValue.TIME),
            new Rule<>("frame(index|count|counter|number)?$", Playback.FrameValue.FRAME),
            new Rule<>(
                    "^(?!.*(inv|rcp)).*(resolution|(viewport|screen|render|window|canvas|output)(size)?$)",
                    Playback.FrameValue.RESOLUTION),
            new Rule<>("aspect", Playback.FrameValue.ASPECT_RATIO),
            new Rule<>("mouse", Playback.FrameValue.MOUSE));

    private static final List<Rule<Guess>> CONSTANTS = List.of(
            new Rule<>(
                    "(cam|camera|eye|view)(pos|position)|^.?(eye|camera)$",
                    new Guess("the camera's position", new double[] {0, 0, CAMERA_DISTANCE, 1})),
            new Rule<>(
                    "(light|sun).*(dir|vec)|to(light|sun)$",
                    new Guess("a light's direction", new double[] {0.36, 0.48, 0.8, 0})),
            new Rule<>("(light|sun).*pos|^.?light$", new Guess("a light's position", new double[] {3, 4, 5, 1})),
            new Rule<>("ambient", new Guess("0.2", new double[] {0.2, 0.2, 0.2, 1})),
            // At zero, a light's attenuation would divide by it.
            new Rule<>("(light|atten).*constant|constant.*atten", new Guess("1", new double[] {1})),
            new Rule<>("shin|exponent", new Guess("32", new double[] {32})),
            new Rule<>("rough|metal", new Guess("0.5", new double[] {0.5})),
            new Rule<>(
                    "colou?r|tint|albedo|diffuse|specular|scale|intensity|exposure|gamma|alpha|opacity|strength|bright|contrast|zoom|speed",
                    new Guess("1", new double[] {1, 1, 1, 1})));

    private final Matrix model;
    private final Matrix view;
    private final Matrix projection;

    /** A quad fills the picture, with no camera. The other meshes are seen from a little above and to the side. */
    UsualNames(RunSettings.Mesh mesh, double aspect) {
        boolean isFlat = mesh == RunSettings.Mesh.QUAD;
        model = isFlat ? Matrix.IDENTITY : Matrix.rotation(0, 0.4).times(Matrix.rotation(1, -0.6));
        view = isFlat ? Matrix.IDENTITY : Matrix.translation(0, 0, -CAMERA_DISTANCE);
        projection = isFlat ? Matrix.IDENTITY : Matrix.perspective(2.4, aspect, 0.1, 100);
    }

    void setFixedFunction(Bindings bindings) {
        FixedFunction.set(bindings, view.times(model), projection);
    }

    /** In lower case, with nothing but letters. */
    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    }

    private static <T> @Nullable T find(List<Rule<T>> rules, String name) {
        String letters = letters(name);
        return rules.stream()
                .filter(rule -> rule.name.matcher(letters).find())
                .map(Rule::meaning)
                .findFirst()
                .orElse(null);
    }

    /** @param isVertexInput false for an input of a fragment shader that has no vertex shader */
    static RunSettings.MeshPart attribute(Port input, boolean isVertexInput) {
        RunSettings.MeshPart named = find(ATTRIBUTES, input.member());
        if (named != null) {
            return named;
        } else if (!TightLayouts.kindOf(input.type()).isFloat()) {
            return RunSettings.MeshPart.ZERO;
        }
        return !isVertexInput
                ? RunSettings.MeshPart.UV
                : input.location() <= 0 ? RunSettings.MeshPart.POSITION : RunSettings.MeshPart.ZERO;
    }

    /** Whether a uniform puts the mesh in perspective. */
    static boolean isProjection(Port uniform) {
        return uniform.type() instanceof Type.Numeric type
                && type.isMatrix()
                && letters(uniform.member()).matches(".*(proj|mvp|wvp).*|.?vp");
    }

    Guess uniform(Port uniform, Function<Playback.FrameValue, double[]> frame) {
        Type.Numeric type = (Type.Numeric) uniform.type();
        if (type.isMatrix()) {
            return matrix(letters(uniform.member()), type);
        }
        Playback.FrameValue value = find(FRAME_VALUES, uniform.member());
        if (value != null) {
            return new Guess("the " + value.name().toLowerCase(Locale.ROOT).replace('_', ' '), frame.apply(value));
        }
        Guess constant = type.scalar().isFloat() ? find(CONSTANTS, uniform.name()) : null;
        return constant != null ? constant : new Guess("0", new double[0]);
    }

    private Guess matrix(String name, Type.Numeric type) {
        boolean isWhole = name.contains("mvp") || name.contains("wvp");
        boolean isNormal = name.contains("normal");
        boolean hasProjection = isWhole || name.contains("proj") || name.matches(".?(vp|p)(matrix)?");
        boolean hasView = isWhole || isNormal || name.matches(".*(view|camera).*|.?(mv|vp|v)(matrix)?");
        boolean hasModel = isWhole || isNormal || name.matches(".*(model|world|object).*|.?(mv|m)(matrix)?");
        Matrix matrix = (hasProjection ? projection : Matrix.IDENTITY)
                .times(hasView ? view : Matrix.IDENTITY)
                .times(hasModel ? model : Matrix.IDENTITY);
        boolean isInverse = !isNormal && name.contains("inv");
        matrix = isNormal ? matrix.inverse().transposed() : isInverse ? matrix.inverse() : matrix;
        String parts = isNormal
                ? "normal "
                : (hasModel ? "model " : "") + (hasView ? "view " : "") + (hasProjection ? "projection " : "");
        String meaning = parts.isEmpty() ? "the identity" : "the " + (isInverse ? "inverse " : "") + parts + "matrix";
        return new Guess(meaning, matrix.numbers(type.columns(), type.rows()));
    }
}
