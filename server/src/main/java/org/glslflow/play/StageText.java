package org.glslflow.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.glslflow.findings.Finding;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.glsl.unit.Item;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Instrumentation;
import org.glslflow.runner.compile.StageProgram;
import org.glslflow.runner.glsl.LinkedStage;
import org.glslflow.runner.machine.RuntimeFault;
import org.glslflow.runner.machine.Sanitizer;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** A stage that is linked for the runner, with the way back from the runner's sites to the text. */
public final class StageText {
    /** One compilation. */
    public record Piece(Preprocessed preprocessed, CheckedUnit checked) {}

    private final List<Piece> pieces;
    private final LinkedStage linked;

    /**
     * @param counts which problems stop the stage from running
     * @param entryInputs see {@link LinkedStage}
     * @throws RunRefusal for the first such problem, or if the stage cannot run
     */
    public StageText(List<Piece> pieces, @Nullable Stage stage, Predicate<Problem> counts, List<String> entryInputs) {
        this.pieces = pieces;
        StageProgram.Role role = stage == null || stage == Stage.FRAGMENT
                ? StageProgram.Role.FRAGMENT
                : stage == Stage.VERTEX
                        ? StageProgram.Role.VERTEX
                        : stage == Stage.COMPUTE ? StageProgram.Role.COMPUTE : null;
        if (role == null) {
            throw new RunRefusal(
                    null, "only fragment, vertex and compute shaders can be run, and this is a " + stage + " shader");
        }
        for (Piece piece : pieces) {
            Stream.concat(
                            piece.preprocessed.problems().stream(),
                            piece.checked.items().stream().flatMap(item -> item.problems().stream()))
                    .filter(counts)
                    .findFirst()
                    .ifPresent(error -> {
                        throw RunRefusal.ofError(piece.preprocessed.locate(error.span()), error.text());
                    });
        }
        try {
            linked = new LinkedStage(pieces.stream().map(Piece::checked).toList(), role, entryInputs);
        } catch (CannotRun e) {
            throw new RunRefusal(null, String.valueOf(e.getMessage()));
        }
    }

    /**
     * Makes its register code.
     *
     * @throws RunRefusal if it has code that cannot run
     */
    public CompiledStage compile(Instrumentation instrumentation) {
        try {
            return CompiledStage.of(linked.program(), instrumentation);
        } catch (CannotRun e) {
            throw refusal(e, List.of(this));
        }
    }

    public StageProgram program() {
        return linked.program();
    }

    /** Null if the site is of another stage, or of code that nobody wrote. */
    public @Nullable Location locate(CodeSite site) {
        Item item = linked.itemOf(site);
        for (Piece piece : item == null || !site.origin().isWritten() ? List.<Piece>of() : pieces) {
            if (pieces.size() == 1 || piece.checked.items().contains(item)) {
                return piece.preprocessed.locate(
                        Objects.requireNonNull(item).chunk().span(site.origin()));
            }
        }
        return null;
    }

    private static @Nullable Location locate(@Nullable CodeSite site, List<StageText> stages) {
        return site == null
                ? null
                : stages.stream()
                        .map(stage -> stage.locate(site))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }

    /** The runner's refusal, at its place in one of these stages. */
    public static RunRefusal refusal(CannotRun refused, List<StageText> stages) {
        return new RunRefusal(locate(refused.site(), stages), String.valueOf(refused.getMessage()));
    }

    /** What the sanitiser saw in these stages, with one finding for each place and code. */
    public static List<Finding> findings(Sanitizer sanitizer, List<StageText> stages) {
        Map<List<Object>, Finding> findings = new LinkedHashMap<>();
        for (RuntimeFault fault : sanitizer.faults()) {
            Location location = locate(fault.site(), stages);
            Location other = locate(fault.other(), stages);
            List<Finding.Related> related =
                    other == null ? List.of() : List.of(new Finding.Related(other, "the other access"));
            if (location != null) {
                findings.putIfAbsent(
                        List.of(location, fault.code()),
                        new Finding(
                                fault.code().id(),
                                Severity.ERROR,
                                fault.message(),
                                location,
                                related,
                                Set.of(),
                                List.of()));
            }
        }
        return List.copyOf(findings.values());
    }
}
