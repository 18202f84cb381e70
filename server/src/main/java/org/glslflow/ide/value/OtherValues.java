package org.glslflow.ide.value;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.ide.api.Markdown;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** What a hover would say in the other configurations that have the same code, as in "with `HIGH`, `2.0`". */
public final class OtherValues {
    /** The most configurations that a hover waits for. */
    private static final int MOST_COMPILED = 8;

    private static final int MOST_SHOWN = 4;

    private OtherValues() {}

    /**
     * Each other answer, after the fewest settings that give it. Empty if all agree, and null if there are too many to tell.
     *
     * @param answer gives null where the code does not compile
     */
    static @Nullable String of(
            Unit unit, Location name, @Nullable List<Configuration> others, Function<Unit, @Nullable String> answer) {
        if (others == null || others.size() > MOST_COMPILED) {
            return null;
        }
        String own = others.isEmpty() ? null : answer.apply(unit);
        Map<String, Configuration> byAnswer = new LinkedHashMap<>();
        for (Configuration changes : others.stream()
                .sorted(Comparator.comparingInt(each -> each.settings().size()))
                .toList()) {
            Unit other = unit.under(changes);
            String theirs = other.isActive(name.uri(), name.range().start()) ? answer.apply(other) : null;
            if (theirs != null && !theirs.equals(own)) {
                byAnswer.putIfAbsent(theirs, changes);
            }
        }
        return byAnswer.size() > MOST_SHOWN
                ? null
                : byAnswer.entrySet().stream()
                        .map(each -> each.getValue().describe(Markdown::span) + ", " + each.getKey())
                        .collect(Collectors.joining("; "));
    }

    /** A paragraph on the other definitions of the macro that is used at a place; empty if it has none. */
    public static String ofMacro(Unit unit, Location use) {
        List<Configuration> others = unit.knobs().combinations(use, Knobs.Extent.NAME, Configuration.AS_WRITTEN);
        Macro own = macroAt(unit, use);
        // That an option has the value that it is set to goes without saying.
        List<Configuration> telling = others == null || own == null
                ? others
                : others.stream()
                        .filter(changes ->
                                !changes.settings().containsKey(own.name().text()))
                        .toList();
        return paragraph(of(unit, use, telling, each -> {
            Macro macro = macroAt(each, use);
            return macro == null
                    ? "not defined"
                    : macro.body().isEmpty() ? "empty" : Markdown.span(Token.spell(macro.body()));
        }));
    }

    private static @Nullable Macro macroAt(Unit unit, Location use) {
        Preprocessed.MacroUse found =
                unit.preprocessed().macroUseAt(use.uri(), use.range().start());
        return found == null ? null : found.macro();
    }

    static String paragraph(@Nullable String others) {
        return others == null
                ? "Depends on the configuration"
                : others.isEmpty() ? "" : Character.toUpperCase(others.charAt(0)) + others.substring(1);
    }
}
