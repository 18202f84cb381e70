package org.glslflow.ide.context;

import java.net.URI;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.engine.Choices;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Plan;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.host.Api;
import org.glslflow.host.Hosts;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * How a document is being compiled.
 *
 * @param current by key, without those that do not apply or are unknown
 * @param choices by key, what could be chosen
 * @param inactive the whole lines that no stage of this variant reads
 */
public record ShaderContext(Map<String, String> current, Map<String, List<String>> choices, List<Range> inactive) {
    private static final List<String> VERSIONS = List.of(
            "100", "300 es", "310 es", "320 es", "110", "120", "130", "140", "150", "330", "400", "410", "420", "430",
            "440", "450", "460");

    /** Null if the document has no shader. */
    public static @Nullable ShaderContext of(GlslDocument document) {
        List<Unit> units = document.units();
        if (units.isEmpty()) {
            return null;
        }
        Unit first = units.get(0);
        List<Unit> shown =
                units.stream().filter(unit -> unit.isShownWith(first)).toList();
        return new ShaderContext(current(document, shown), choices(document, first), inactive(document, shown));
    }

    private static Map<String, String> current(GlslDocument document, List<Unit> shown) {
        Plan plan = shown.get(0).plan();
        Language language = shown.get(0).preprocessed().language();
        List<String> variant = new ArrayList<>(Stream.ofNullable(plan.variant()).toList());
        document.choices()
                .defines()
                .forEach((name, value) -> variant.add(value.isEmpty() ? "-" + name : name + "=" + value));
        Map<String, String> current = new LinkedHashMap<>();
        current.put(
                "stage",
                shown.stream()
                        .flatMap(
                                unit -> Stream.ofNullable(unit.plan().language().stage()))
                        .distinct()
                        .map(stage -> stage.suffix)
                        .collect(Collectors.joining("+")));
        current.put("version", Objects.toString(language.version(), ""));
        Api api = Api.of(language.target(), plan.part().host());
        current.put("target", api == null ? "" : api.id());
        current.put("variant", String.join(" ", variant));
        current.put(
                "includer",
                plan.root().uri().equals(document.uri())
                        ? ""
                        : plan.root().uri().toString());
        current.put(
                "dialect",
                plan.part().host() == Hosts.UNKNOWN ? "" : plan.part().host().id);
        current.values().removeIf(String::isEmpty);
        return current;
    }

    private static Map<String, List<String>> choices(GlslDocument document, Unit first) {
        return Map.of(
                "stage", Stream.of(Stage.values()).map(stage -> stage.suffix).toList(),
                "target", Api.ids(),
                "version",
                        first.preprocessed().hasOwnVersion()
                                        || first.plan().language().isVersionForced()
                                ? List.of()
                                : VERSIONS,
                "variant", List.copyOf(document.settings().variants().keySet()),
                "includer",
                        document.workspace().includes().rootsOf(document.uri()).stream()
                                .map(URI::toString)
                                .toList());
    }

    private static List<Range> inactive(GlslDocument document, List<Unit> shown) {
        BitSet skipped = new BitSet();
        BitSet read = new BitSet();
        for (Unit unit : shown) {
            Source source = Objects.requireNonNull(unit.preprocessed().sources().get(document.uri()));
            int from = source.firstLine();
            for (Range range : unit.preprocessed().inactiveRanges(document.uri())) {
                read.set(from, Math.max(from, range.start().line()));
                from = range.end().line() + 1;
                skipped.set(range.start().line(), from);
            }
            read.set(from, Math.max(from, source.range().end().line() + 1));
        }
        skipped.andNot(read);
        List<Range> ranges = new ArrayList<>();
        for (int start = skipped.nextSetBit(0); start >= 0; start = skipped.nextSetBit(skipped.nextClearBit(start))) {
            int last = skipped.nextClearBit(start) - 1;
            ranges.add(Range.of(start, 0, last, document.text().line(last).length()));
        }
        return ranges;
    }

    /** The choices with one key set to one of its listed values, or with null given back to detection and the settings. */
    public static Choices choose(Choices old, String key, @Nullable String value) {
        Stage stage = old.stage();
        Api target = old.target();
        Version version = old.version();
        String variant = old.variant();
        URI includer = old.includer();
        switch (key) {
            case "stage" -> stage = value == null ? null : Stage.withSuffix(value);
            case "target" -> target = value == null ? null : Api.named(value);
            case "version" -> version = value == null ? null : Version.parse(value);
            case "variant" -> variant = value;
            case "includer" -> includer = value == null ? null : URI.create(value);
            default -> throw new IllegalArgumentException("there is no context key " + key);
        }
        return new Choices(stage, target, version, variant, includer, key.equals("variant") ? Map.of() : old.defines());
    }
}
