package org.glslflow.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.findings.Finding;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Place;
import org.glslflow.ir.Swizzle;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Instrumentation;
import org.glslflow.runner.compile.StageProgram;
import org.glslflow.runner.glsl.LinkedStage;
import org.glslflow.runner.machine.RecordedStep;
import org.glslflow.runner.machine.RuntimeFault;
import org.glslflow.runner.machine.Sanitizer;
import org.glslflow.text.Location;
import org.glslflow.text.Source;
import org.glslflow.workspace.Settings;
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
            problemsOf(piece).filter(counts).findFirst().ifPresent(error -> {
                throw errorOf(error, piece);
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
            Location hole = holeIn(e.site());
            throw hole == null
                    ? explained(refusal(e, List.of(this)))
                    : new RunRefusal(
                            hole,
                            "the program fills this in, so the shader cannot be run until its text is given under `run` and `holes` in "
                                    + Settings.FILE_NAME);
        }
    }

    private @Nullable Location holeIn(@Nullable CodeSite site) {
        Item item = site == null ? null : linked.itemOf(site);
        if (site == null || item == null || !site.origin().isWritten()) {
            return null;
        }
        return IntStream.range(site.origin().start(), site.origin().end())
                .filter(i -> item.chunk().token(i).kind() == Token.Kind.HOLE
                        && item.chunk().token(i).text().chars().anyMatch(c -> c == Source.HOLE || c == '$' || c == '{'))
                .mapToObj(i -> locate(new CodeSite(site.routine(), Origin.token(i), "")))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** An error that was let pass, since a host might cure it, says best why its line cannot run. */
    private RunRefusal explained(RunRefusal refusal) {
        Location at = refusal.location();
        for (Piece piece : at == null ? List.<Piece>of() : pieces) {
            for (Problem problem : problemsOf(piece).toList()) {
                Location own = piece.preprocessed.locate(problem.span());
                if (problem.kind().severity() == Severity.ERROR
                        && own.uri().equals(Objects.requireNonNull(at).uri())
                        && at.range().touches(own.range().start())) {
                    return errorOf(problem, piece);
                }
            }
        }
        return refusal;
    }

    /** One in a macro that the host's text uses is put at the macro's definition. */
    private static RunRefusal errorOf(Problem problem, Piece piece) {
        Location at = piece.preprocessed.locate(problem.span());
        Preprocessed.MacroUse use =
                isHosts(at) ? piece.preprocessed.macroUseAt(at.uri(), at.range().start()) : null;
        return RunRefusal.ofError(
                use == null ? at : piece.preprocessed.locate(use.macro().name().span()), problem.text());
    }

    private static Stream<Problem> problemsOf(Piece piece) {
        return Stream.concat(
                piece.preprocessed.problems().stream(),
                piece.checked.items().stream().flatMap(item -> item.problems().stream()));
    }

    /** Whether a name starts with that of a global or a block. */
    public boolean declares(String name) {
        String root = rootOf(name);
        return program().linkage().entrySet().stream()
                .anyMatch(global -> global.getKey().name().equals(root)
                        || root.equals(global.getValue().block()));
    }

    private static String rootOf(String name) {
        return name.split("[.\\[]", 2)[0];
    }

    /** Where the author's code first has the name with which this one starts. */
    @Nullable
    Location find(String name) {
        String root = rootOf(name);
        for (Piece piece : pieces) {
            for (Item item : piece.checked.items()) {
                for (Token token : item.chunk().mayHaveWord(root) ? item.chunk().tokens() : List.<Token>of()) {
                    if (token.is(root) && !isHosts(piece.preprocessed.locate(token.site()))) {
                        return piece.preprocessed.locate(token.site());
                    }
                }
            }
        }
        return null;
    }

    /** Whether a place is in text that a host supplies. */
    public static boolean isHosts(Location location) {
        return "glslflow".equals(location.uri().getScheme());
    }

    @Nullable
    String firstToken(CodeSite site) {
        return token(site, site.origin().start());
    }

    private @Nullable String token(CodeSite site, int index) {
        Item item = linked.itemOf(site);
        return item == null || !site.origin().isWritten()
                ? null
                : item.chunk().token(index).text();
    }

    /** What a step writes, with a swizzle in the letters that the author used. */
    public String nameOf(RecordedStep step) {
        Place place = step.point().place();
        Swizzle swizzle = place == null ? null : place.swizzle();
        String written =
                swizzle == null ? null : token(step.site(), step.site().origin().end() - 1);
        String name = step.name();
        boolean isSame = swizzle != null
                && written != null
                && Stream.of("rgba", "stpq").map(swizzle::spell).anyMatch(written::equals);
        return isSame ? name.substring(0, name.lastIndexOf('.') + 1) + written : name;
    }

    public List<Piece> pieces() {
        return pieces;
    }

    /** Null if the site is of another stage. */
    public @Nullable Item itemOf(CodeSite site) {
        return linked.itemOf(site);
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
