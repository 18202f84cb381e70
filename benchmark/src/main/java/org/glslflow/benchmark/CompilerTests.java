package org.glslflow.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** piglit's compiler tests. Each is a shader with a comment that says whether it should compile. */
final class CompilerTests {
    private static final Pattern SHADER = Pattern.compile("^(generated_)?tests/.*\\.(vert|tesc|tese|geom|frag|comp)$");
    private static final Pattern VERSION = Pattern.compile("(?m)^[ \\t]*#[ \\t]*version.*");
    /** piglit takes these for ES without being told. */
    private static final Set<String> ES_VERSIONS = Set.of("1.00", "3.00", "3.10", "3.20");

    private record Test(Path original, Path copy, boolean isGenerated, boolean needsExtension, boolean isValid) {}

    private final Build build;
    private final Path scratch;

    CompilerTests(Build build, Path scratch) {
        this.build = build;
        this.scratch = scratch;
    }

    void compare(Path piglit, Report report) throws IOException {
        List<Test> tests = select(piglit);
        Map<Path, List<String>> errors =
                build.errors(scratch, tests.stream().map(Test::copy).toList(), "opengl");
        Predicate<Test> agrees = test -> errors.containsKey(test.copy) != test.isValid;
        tests.stream()
                .filter(agrees.negate())
                .forEach(test -> System.err.println(test.original + ": "
                        + errors.getOrDefault(test.copy, List.of("accepted")).get(0)));
        report.table("Tests", List.of("Core, valid", "Core, invalid", "Extension, valid", "Extension, invalid", "All"));
        for (boolean isGenerated : List.of(false, true)) {
            List<Test> row = tests.stream()
                    .filter(test -> test.isGenerated == isGenerated)
                    .toList();
            List<Figure> cells = new ArrayList<>();
            for (boolean needsExtension : List.of(false, true)) {
                for (boolean isValid : List.of(true, false)) {
                    cells.add(Figure.share(
                            row.stream()
                                    .filter(test -> test.needsExtension == needsExtension && test.isValid == isValid)
                                    .toList(),
                            agrees));
                }
            }
            cells.add(Figure.share(row, agrees));
            report.row(isGenerated ? "Generated" : "Written", cells);
        }
    }

    /** Leaves out the tests that may fail only when linked, and those that need an extension to be missing. */
    private List<Test> select(Path piglit) throws IOException {
        List<Test> tests = new ArrayList<>();
        for (Path file : Scratch.filesIn(piglit, SHADER)) {
            String text = Files.readString(file, ISO_8859_1);
            String expected = setting("expect_result", text);
            String extensions = setting("require_extensions", text);
            boolean isValid = expected.equals("pass");
            if (!expected.isEmpty()
                    && !extensions.contains("!")
                    && (isValid || !setting("check_link", text).equals("true"))) {
                Path copy =
                        scratch.resolve("test" + tests.size() + file.toString().replaceFirst(".*\\.", "."));
                Files.writeString(copy, withVersion(text), ISO_8859_1);
                Path original = piglit.relativize(file);
                tests.add(new Test(
                        original, copy, original.startsWith("generated_tests"), !extensions.isEmpty(), isValid));
            }
        }
        return tests;
    }

    private static String setting(String name, String text) {
        Matcher line = Pattern.compile(name + ":(.*)").matcher(text);
        return line.find() ? line.group(1).strip() : "";
    }

    /** Without a {@code #version}, glslflow would accept any version's code. And ES 3 wants it before the comment. */
    private static String withVersion(String text) {
        String version = setting("glsl_version", text);
        boolean isEs = version.endsWith("es") || ES_VERSIONS.contains(version);
        Matcher directive = VERSION.matcher(text);
        if (!directive.find()) {
            return (isEs ? "#version 100\n" : "#version 110\n") + text;
        }
        boolean followsOnlyComments = text.substring(0, directive.start())
                .replaceAll("//.*|(?s:/\\*.*?\\*/)", "")
                .isBlank();
        return isEs && followsOnlyComments ? text.substring(directive.start()) : text;
    }
}
