package org.glslflow.rules;

import java.net.URI;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.InterfaceVariable;
import org.glslflow.engine.ProgramStages;
import org.glslflow.engine.Unit;
import org.glslflow.findings.Finding;
import org.glslflow.findings.Suppressions;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.host.Environment;
import org.glslflow.ir.Type;
import org.glslflow.origin.Severity;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Source;
import org.glslflow.workspace.FileKind;
import org.jspecify.annotations.Nullable;

/**
 * An input that the stage before does not supply as it is declared. Which stages run together is the host's choice, so an
 * input that any earlier stage of the program satisfies is left alone, and so is one whose supplier is not fully known.
 *
 * <pre>
 * out vec3 normal;    // blur.vert
 * in vec4 normal;     // blur.frag: `normal` is a vec4 here, but a vec3 in blur.vert
 * </pre>
 */
public final class StageMismatch {
    static final String CODE = "stage-mismatch";

    private final Unit unit;
    private final InterfaceVariable input;
    private final Unit earlier;

    private StageMismatch(Unit unit, InterfaceVariable input, Unit earlier) {
        this.unit = unit;
        this.input = input;
        this.earlier = earlier;
    }

    /** Those that hold in all of a document's variants. */
    public static List<Finding> of(Engine engine, GlslDocument document) {
        Map<Location, Finding> found = new LinkedHashMap<>();
        Set<Location> satisfied = new HashSet<>();
        for (Unit unit : document.units()) {
            List<Unit> before = unit.hasRoot(document.uri()) ? ProgramStages.before(engine, unit) : List.of();
            for (InterfaceVariable input :
                    before.isEmpty() ? List.<InterfaceVariable>of() : InterfaceVariable.of(unit)) {
                if (input.flow() == InterfaceVariable.Flow.IN && !input.name().startsWith("gl_")) {
                    Finding finding = againstAll(unit, input, before);
                    if (finding == null
                            || ProgramStages.mayHaveUnknownStage(unit)
                            || ProgramStages.perhapsBefore(engine, unit).stream()
                                    .anyMatch(other -> new StageMismatch(unit, input, other).supplies())) {
                        satisfied.add(place(unit, input));
                    } else if (finding.location().uri().equals(document.uri())) {
                        found.put(finding.location(), finding);
                    }
                }
            }
        }
        found.keySet().removeAll(satisfied);
        return Suppressions.shown(found.values(), document);
    }

    private static @Nullable Finding againstAll(Unit unit, InterfaceVariable input, List<Unit> before) {
        Finding nearest = null;
        for (Unit earlier : before) {
            StageMismatch pair = new StageMismatch(unit, input, earlier);
            Finding finding = pair.compare();
            if (finding == null || !pair.isCertain()) {
                return null;
            }
            nearest = nearest == null ? finding : nearest;
        }
        return nearest;
    }

    private boolean supplies() {
        return InterfaceVariable.of(earlier).stream()
                .anyMatch(output ->
                        output.flow() == InterfaceVariable.Flow.OUT && output.meets(input) && compare(output) == null);
    }

    private @Nullable Finding compare() {
        List<InterfaceVariable> outputs = InterfaceVariable.of(earlier).stream()
                .filter(port -> port.flow() == InterfaceVariable.Flow.OUT)
                .toList();
        for (InterfaceVariable output : outputs) {
            if (output.meets(input)) {
                return compare(output);
            }
        }
        InterfaceVariable block = input.block();
        if (block != null) {
            // Without its block it has been reported, and blocks with locations pair their members by order.
            boolean isPairedByName = outputs.stream()
                    .anyMatch(output -> output.meets(block) && (output.location() == null || block.location() == null));
            return isPairedByName ? finding("is not a member of that block in " + file(), null) : null;
        }
        InterfaceVariable namesake = outputs.stream()
                .filter(output -> output.block() == null && output.name().equals(input.name()))
                .findFirst()
                .orElse(null);
        if (outputs.stream().anyMatch(this::mayCover)
                || (input.symbol() instanceof StructSymbol
                        && input.location() != null
                        && outputs.stream().anyMatch(output -> Objects.equals(output.location(), input.location())))) {
            return null;
        } else if (namesake != null && namesake.location() != null && input.location() != null) {
            return finding(
                    "has location " + input.location() + " here, but " + namesake.location() + " in " + file(),
                    namesake);
        }
        return isRead()
                ? finding(
                        input.location() == null
                                ? "is not an output of " + file()
                                : "has location " + input.location() + ", where " + file() + " has no output",
                        null)
                : null;
    }

    /** Whether an output that takes several locations, or part of one, may reach the input's. */
    private boolean mayCover(InterfaceVariable output) {
        Integer start = output.location();
        Integer wanted = input.location();
        boolean isSimple = output.type() instanceof Type.Numeric vector && !vector.isMatrix() && output.block() == null;
        return start != null && wanted != null && (isSimple ? start.equals(wanted) : start <= wanted);
    }

    private @Nullable Finding compare(InterfaceVariable output) {
        if (input.symbol() instanceof StructSymbol) {
            return null;
        }
        String own = input.type().toString();
        String other = output.type().toString();
        if (!own.equals(other) && isPlain(input.type()) && isPlain(output.type())) {
            return finding("is `" + own + "` here, but `" + other + "` in " + file(), output);
        }
        if (!interpolation(input).equals(interpolation(output)) && interpolationMatters(output)) {
            return finding(
                    "is " + interpolation(input) + " here, but " + interpolation(output) + " in " + file(), output);
        }
        if (!isUsed(earlier, output, true)) {
            return isRead() ? finding("is never written by " + file(), output) : null;
        }
        String unset = UnsetVaryings.describe(unit, input, earlier, output);
        return unset == null ? null : finding(unset + " by " + file(), output);
    }

    private static boolean isPlain(Type type) {
        return type instanceof Type.Numeric
                || (type instanceof Type.Array array && array.length() > 0 && isPlain(array.element()));
    }

    private static String interpolation(InterfaceVariable port) {
        for (String word : List.of("flat", "noperspective")) {
            if (port.qualifiers().has(word)
                    || (port.block() != null && port.block().qualifiers().has(word))) {
                return word;
            }
        }
        return "smooth";
    }

    /** Only the fragment stage interpolates. From 4.40 on its qualifier wins, so only one that it lacks is lost. */
    private boolean interpolationMatters(InterfaceVariable output) {
        Language language = unit.preprocessed().language();
        boolean mustMatch = language.version() != null
                && (language.isEs()
                        ? language.version().number() < 310
                        : language.version().number() < 440);

        return language.stage() == Stage.FRAGMENT
                && (mustMatch || !interpolation(output).equals("smooth"));
    }

    private boolean isRead() {
        return input.symbol() instanceof StructSymbol || isUsed(unit, input, false);
    }

    /** From the end, where {@code main} is. */
    static boolean isUsed(Unit where, InterfaceVariable port, boolean mustWrite) {
        for (int i = where.items().size() - 1; i >= 0; i--) {
            Item item = where.items().get(i);
            Body body = item.chunk().mayHaveWord(port.name()) ? item.body() : null;
            for (Occurrence occurrence :
                    body == null ? List.<Occurrence>of() : body.names().occurrences()) {
                if (occurrence.symbol().span() == port.symbol().span()
                        && (!mustWrite || occurrence.role() != Occurrence.Role.READ)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether no host, other configuration or half-typed line could explain the difference. */
    private boolean isCertain() {
        Set<String> names = new HashSet<>(Set.of(input.name()));
        InterfaceVariable.of(earlier).stream()
                .filter(port -> port.flow() == InterfaceVariable.Flow.OUT && port.meets(input))
                .forEach(port -> names.add(port.name()));
        if (input.location() != null && hides(earlier, unit, "location")) {
            return false;
        }
        return names.stream().noneMatch(name -> hides(earlier, unit, name) || hides(unit, earlier, name))
                && earlier.hasMain()
                && isAllThere(earlier)
                && !earlier.preprocessed().hasUnresolvedInclude()
                && earlier.items().stream().allMatch(item -> item.problems().isEmpty());
    }

    private static boolean isAllThere(Unit stage) {
        return stage.plan().part().environment().completeness() != Environment.Completeness.ASSEMBLED
                && stage.items().stream()
                        .flatMap(item -> item.chunk().tokens().stream())
                        .noneMatch(token -> token.kind() == Token.Kind.HOLE);
    }

    /** Whether a stage has a word in inactive text, other than the section of its file that the other stage reads. */
    static boolean hides(Unit stage, Unit other, String word) {
        if (!stage.preprocessed().isNamedInInactiveText(word)) {
            return false;
        }
        Source root = stage.plan().root();
        Source others = other.plan().root();
        return !(root.uri().equals(others.uri()) && root.range().equals(others.range()))
                || stage.preprocessed().inactiveRanges(root.uri()).stream()
                        .map(root::inSource)
                        .flatMapToInt(range -> IntStream.rangeClosed(
                                range.start().line(), range.end().line()))
                        .anyMatch(line -> root.text().line(line).contains(word)
                                && !other.preprocessed().isActive(root.uri(), root.inDocument(new Position(line, 0))));
    }

    private String file() {
        URI other = earlier.plan().root().uri();
        return other.equals(unit.plan().root().uri()) ? "the stage before" : FileKind.name(other);
    }

    private Finding finding(String complaint, @Nullable InterfaceVariable output) {
        List<Finding.Related> notes = output == null
                ? List.of()
                : List.of(new Finding.Related(place(earlier, output), "the output is declared here"));
        return new Finding(
                CODE,
                Severity.WARNING,
                "`" + input.name() + "` " + complaint,
                place(unit, input),
                notes,
                Set.of(),
                List.of());
    }

    private static Location place(Unit where, InterfaceVariable port) {
        return where.locate(Objects.requireNonNull(port.symbol().span()));
    }
}
