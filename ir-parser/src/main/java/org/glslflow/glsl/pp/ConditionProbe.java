package org.glslflow.glsl.pp;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.glslflow.glsl.builtin.Language;
import org.jspecify.annotations.Nullable;
import org.pcollections.ConsPStack;

/** Evaluates a condition as the preprocessor would, apart from any text. */
public final class ConditionProbe {
    private ConditionProbe() {}

    /**
     * Whether an {@code #if} or {@code #elif} holds.
     *
     * @param inForce gives the last {@code #define} or {@code #undef} of a name. It is not asked about an operand of {@code
     *     defined} that {@code &&} or {@code ||} skips.
     */
    public static boolean holds(Directive condition, Language language, Function<String, @Nullable Directive> inForce) {
        String tested = condition.operands().size() == 1 ? condition.near(0).text() : "";
        if (condition.name().text().endsWith("def") && condition.near(0).isIdentifier() && !tested.isEmpty()) {
            Directive last = inForce.apply(tested);
            if (last != null || !SegmentContext.isReserved(tested)) {
                return (last != null && last.kind() == Directive.Kind.DEFINE)
                        == condition.name().is("ifdef");
            }
        }
        // A macro that names itself stops expanding only if each lookup gives the same object.
        Map<String, Binding> bindings = new HashMap<>();
        SegmentContext context = new SegmentContext(language, name -> {
            Directive last = inForce.apply(name);
            return last == null ? null : bindings.computeIfAbsent(name, key -> binding(last, language));
        });
        try {
            return ConditionalDirectives.holds(condition, context);
        } catch (PreprocessorLimits.Exceeded e) {
            return false;
        }
    }

    private static Binding binding(Directive last, Language language) {
        Macro macro = last.kind() == Directive.Kind.UNDEF
                ? null
                : MacroDirectives.parse(last, new SegmentContext(language, other -> null));
        return new Binding.Definition(macro, ConsPStack.empty(), true);
    }
}
