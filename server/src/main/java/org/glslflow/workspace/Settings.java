package org.glslflow.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.host.Api;
import org.glslflow.host.Host;
import org.glslflow.origin.Severity;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/**
 * A {@code glslflow.json}. An entry with a mistake is left out and listed in {@code mistakes}; the others hold.
 *
 * @param file null for the defaults
 * @param variants named sets of defines, on top of {@code defines}, in the file's order
 * @param glslVersion what holds in place of each {@code #version}
 * @param host null to detect it
 * @param rules for each code that is set, its severity, or empty if it is off
 * @param programs the files that are stages of one program
 * @param isMalformed whether it is no JSON object, so that none of its entries holds
 */
public record Settings(
        @Nullable Path file,
        List<Path> includeFolders,
        Map<String, String> defines,
        Map<String, Map<String, String>> variants,
        @Nullable Api target,
        @Nullable Version defaultVersion,
        @Nullable Version glslVersion,
        Map<Globs, Stage> stages,
        @Nullable Host host,
        List<Path> preludes,
        Map<String, Optional<Severity>> rules,
        @Nullable Globs excluded,
        List<List<Path>> programs,
        Map<Globs, RunSettings> run,
        FormatSettings format,
        List<Mistake> mistakes,
        boolean isMalformed) {
    public static final String FILE_NAME = "glslflow.json";
    public static final Settings DEFAULT = new Settings(
            null,
            List.of(),
            Map.of(),
            Map.of(),
            null,
            null,
            null,
            Map.of(),
            null,
            List.of(),
            Map.of(),
            null,
            List.of(),
            Map.of(),
            FormatSettings.DEFAULT,
            List.of(),
            false);

    public record Mistake(Range range, String message) {}

    /** The stage of the last pattern that matches. */
    public @Nullable Stage stageOf(Path file) {
        Stage stage = null;
        for (Map.Entry<Globs, Stage> entry : stages.entrySet()) {
            stage = entry.getKey().match(file) ? entry.getValue() : stage;
        }
        return stage;
    }

    /** What all the patterns that match say, the later winning. */
    public RunSettings runOf(Path file) {
        return run.entrySet().stream()
                .filter(entry -> entry.getKey().match(file))
                .map(Map.Entry::getValue)
                .reduce(RunSettings.NONE, RunSettings::and);
    }

    /** How the findings with a code show, or null if they are switched off. */
    public @Nullable Severity severityOf(String code, Severity usual) {
        return rules.getOrDefault(code, Optional.of(usual)).orElse(null);
    }

    boolean excludes(Path file) {
        return excluded != null && excluded.match(file);
    }
}
