package org.glslflow.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Compares verdicts with glslang's, on a project's shaders and on copies with one change each. */
final class Mutants {
    static final List<String> COLUMNS = List.of(
            "Valid shaders with no error",
            "Mutants that glslang rejects",
            "Same verdict",
            "One error only",
            "Seconds: `check` / glslang");

    private static final Pattern SHADER =
            Pattern.compile("\\.(vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rint|r[ac]hit|rmiss|rcall)$");
    private static final Pattern SHADER_OR_HEADER = Pattern.compile(SHADER.pattern() + "|\\.(glsl|h|inc)$");
    /** The group is a token of the code. The rest matches comments and directives. */
    private static final Pattern TOKEN =
            Pattern.compile("//.*|(?s:/\\*.*?\\*/)|#(?:.*\\\\\\r?\\n)*.*|(\\d[\\w.]*|\\w+|\\S)");

    private static final List<String> TYPES = List.of("float", "int", "bool", "vec2", "vec3", "vec4", "mat3", "mat4");

    /** Each kind of change, by the tokens that it takes. */
    private enum Change {
        DROP_A_TOKEN(".+"),
        MISSPELL_A_NAME("[A-Za-z_]\\w*"),
        REPLACE_A_TYPE(String.join("|", TYPES)),
        REPLACE_A_NUMBER("\\d.*");

        private final String tokens;

        Change(String tokens) {
            this.tokens = tokens;
        }
    }

    private final Build build;
    private final String target;
    private final Path scratch;
    private final Random random = new Random(0);

    Mutants(Build build, String target, Path scratch) {
        this.build = build;
        this.target = target;
        this.scratch = scratch;
    }

    List<Figure> compare(Path project) throws IOException, InterruptedException {
        for (Path file : Scratch.filesIn(project, SHADER_OR_HEADER)) {
            Path copy = scratch.resolve(project.relativize(file));
            Files.createDirectories(copy.resolveSibling(""));
            Files.copy(file, copy);
        }
        List<Path> valid = new ArrayList<>();
        long glslangNanos = 0;
        for (Path shader : Scratch.filesIn(scratch, SHADER)) {
            long start = System.nanoTime();
            if (Files.readString(shader, ISO_8859_1).contains("#version") && glslangAccepts(shader)) {
                glslangNanos += System.nanoTime() - start;
                valid.add(shader);
            }
        }
        long start = System.nanoTime();
        Map<Path, List<String>> falseErrors = build.errors(scratch, valid, target);
        Figure seconds = Figure.of((System.nanoTime() - start) / 1e9).and(glslangNanos / 1e9);
        falseErrors.forEach(
                (shader, messages) -> System.err.println(scratch.relativize(shader) + ": " + messages.get(0)));

        List<Path> mutants = new ArrayList<>();
        Set<Path> rejected = new HashSet<>();
        for (Path shader : valid) {
            Path mutant = mutate(shader, Change.values()[mutants.size() % Change.values().length]);
            mutants.add(mutant);
            if (!glslangAccepts(mutant)) {
                rejected.add(mutant);
            }
        }
        Map<Path, List<String>> errors = build.errors(scratch, mutants, target);
        Predicate<Path> agrees = mutant -> errors.containsKey(mutant) == rejected.contains(mutant);
        mutants.stream()
                .filter(agrees.negate())
                .forEach(mutant -> System.err.println(scratch.relativize(mutant) + ": "
                        + errors.getOrDefault(mutant, List.of("accepted")).get(0)));
        return List.of(
                Figure.share(valid, shader -> !falseErrors.containsKey(shader)),
                Figure.share(mutants, rejected::contains),
                Figure.share(mutants, agrees),
                Figure.share(errors.values(), messages -> messages.size() == 1),
                seconds);
    }

    /** Writes the mutant beside the shader, under a name that tells the change. */
    private Path mutate(Path shader, Change change) throws IOException {
        String text = Files.readString(shader, ISO_8859_1);
        List<MatchResult> tokens = TOKEN.matcher(text)
                .results()
                .filter(token -> token.group(1) != null && token.group().matches(change.tokens))
                .toList();
        if (tokens.isEmpty()) {
            return mutate(shader, Change.DROP_A_TOKEN);
        }
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        List<String> otherTypes =
                TYPES.stream().filter(type -> !type.equals(token.group())).toList();
        String type = otherTypes.get(random.nextInt(otherTypes.size()));
        String replacement = switch (change) {
            case DROP_A_TOKEN -> " ";
            case MISSPELL_A_NAME -> token.group() + "q";
            case REPLACE_A_TYPE -> type;
            case REPLACE_A_NUMBER -> type + "(1)";
        };
        return Files.writeString(
                shader.resolveSibling(change + "-at-" + token.start() + "-of-" + shader.getFileName()),
                text.substring(0, token.start()) + replacement + text.substring(token.end()),
                ISO_8859_1);
    }

    private boolean glslangAccepts(Path shader) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("glslang", shader.toString()));
        if (target.equals("vulkan")) {
            command.addAll(List.of(
                    "-V",
                    "--target-env",
                    "vulkan1.3",
                    "-o",
                    scratch.resolve("out.spv").toString()));
        }
        return new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor()
                == 0;
    }
}
