package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Anchor;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;
import org.pcollections.ConsPStack;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * Settings of macros, in place of what the text says. A set macro has its value from the start, and keeps it through any
 * {@code #define} until an {@code #undef}. Compared by value.
 */
public final class Configuration {
    /** The value that leaves a macro undefined. */
    public static final String OFF = "";

    /** The value that defines a macro as a flag, as a compiler's {@code -D} does. It expands to 1. */
    public static final String ON = "#on";

    /** The text as it is. */
    public static final Configuration AS_WRITTEN = new Configuration(Map.of(), Map.of());

    /** Where the values of set macros are spelled. */
    public static final URI LOCATION = URI.create("glslflow:/configuration");

    /** The condition on a line of a source. */
    public record ConditionLine(URI uri, int line) {}

    private final Map<String, String> settings;
    private final Map<ConditionLine, Boolean> forced;
    private @Nullable Start start;

    /** What the preprocessor begins with. */
    record Start(Source source, Anchor anchor, PMap<String, Binding> bindings) {}

    /** {@code forced} has the conditions whose outcome is imposed, to reach code that no setting can. */
    public Configuration(Map<String, String> settings, Map<ConditionLine, Boolean> forced) {
        this.settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        this.forced = Map.copyOf(forced);
    }

    public Map<String, String> settings() {
        return settings;
    }

    public Map<ConditionLine, Boolean> forced() {
        return forced;
    }

    /** This with further settings, which win. */
    public Configuration plus(Configuration other) {
        if (equals(AS_WRITTEN) || other.equals(AS_WRITTEN)) {
            return other.equals(AS_WRITTEN) ? this : other;
        }
        Map<String, String> allSettings = new LinkedHashMap<>(settings);
        allSettings.putAll(other.settings);
        Map<ConditionLine, Boolean> allForced = new LinkedHashMap<>(forced);
        allForced.putAll(other.forced);
        return new Configuration(allSettings, allForced);
    }

    /** As in "with FOG and TAPS=4, without BLOOM". {@code code} marks each macro up. */
    public String describe(UnaryOperator<String> code) {
        StringJoiner on = new StringJoiner(" and ", "with ", "").setEmptyValue("");
        StringJoiner off = new StringJoiner(" and ", "without ", "").setEmptyValue("");
        settings.forEach((name, value) -> (value.equals(OFF) ? off : on)
                .add(code.apply(value.equals(OFF) || value.equals(ON) ? name : name + "=" + value)));
        return on + (on.length() > 0 && off.length() > 0 ? ", " : "") + off;
    }

    /** The directive that a setting amounts to. */
    public static String spell(String name, String value) {
        return value.equals(OFF) ? "#undef " + name : "#define " + name + " " + (value.equals(ON) ? "1" : value);
    }

    Start start() {
        if (start == null) {
            Text text = Text.of(settings.entrySet().stream()
                    .map(setting -> spell(setting.getKey(), setting.getValue()))
                    .collect(Collectors.joining("\n")));
            Anchor anchor = new Anchor();
            PMap<String, Binding> bindings = HashTreePMap.empty();
            for (Scanner scanner = new Scanner(text, 0, anchor); scanner.hasNext(); ) {
                Directive directive = Directive.of(scanner.next());
                if (directive != null && !directive.operands().isEmpty()) {
                    bindings = bindings.plus(directive.near(0).text(), setting(directive));
                }
            }
            start = new Start(
                    new Source(LOCATION, text),
                    anchor,
                    forced.isEmpty() ? bindings : bindings.plus(Binding.FORCED, new Binding.Forced(forced)));
        }
        return start;
    }

    private static Binding setting(Directive directive) {
        List<Token> operands = directive.operands();
        Macro macro = directive.kind() == Directive.Kind.UNDEF
                ? null
                : new Macro(operands.get(0), null, operands.subList(1, operands.size()), null, Macro.Role.SETTING);
        return new Binding.Definition(macro, ConsPStack.empty(), true);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Configuration that && settings.equals(that.settings) && forced.equals(that.forced);
    }

    @Override
    public int hashCode() {
        return settings.hashCode() + forced.hashCode();
    }

    @Override
    public String toString() {
        return settings + (forced.isEmpty() ? "" : " " + forced);
    }
}
