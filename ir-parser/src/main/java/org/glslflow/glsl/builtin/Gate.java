package org.glslflow.glsl.builtin;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The languages in which something exists. In the tables' notation, {@code &} binds loosest and means "and", a space
 * means "or", and {@code +} binds tightest and means "and": {@code 400 es320 150+ARB_gpu_shader5 & @frag}.
 *
 * <pre>
 * 130  110-120  es300  es100-100   desktop or ES versions, from one on or in a range
 * compat                           the compatibility profile
 * opengl  vulkan                   a target
 * {@literal @}vert,frag                       stages
 * ARB_gpu_shader5                  an enabled extension
 * $DOUBLES                         the gate of a {@link Feature}
 * </pre>
 */
public final class Gate {
    public static final Gate OPEN = new Gate(new All(List.of()));

    private final Condition condition;

    private sealed interface Condition {}

    private record All(List<Condition> parts) implements Condition {}

    private record Any(List<Condition> parts) implements Condition {}

    private record Versions(boolean isEs, int first, int last) implements Condition {}

    private record Compatibility() implements Condition {}

    private record OnTarget(Target target) implements Condition {}

    private record InStages(Set<Stage> stages) implements Condition {}

    private record Enabled(String extension) implements Condition {}

    private Gate(Condition condition) {
        this.condition = condition;
    }

    public static Gate parse(String notation) {
        Gate gate = OPEN;
        for (String group : Table.split(notation, '&')) {
            List<Condition> alternatives = new ArrayList<>();
            for (String alternative : Table.split(group, ' ')) {
                List<Condition> atoms = new ArrayList<>();
                for (String atom : Table.split(alternative, '+')) {
                    atoms.add(atom(atom));
                }
                alternatives.add(atoms.size() == 1 ? atoms.get(0) : new All(atoms));
            }
            gate = gate.and(new Gate(new Any(alternatives)));
        }
        return gate;
    }

    private static Condition atom(String word) {
        if (word.startsWith("@")) {
            Set<Stage> stages = EnumSet.noneOf(Stage.class);
            for (String suffix : Table.split(word.substring(1), ',')) {
                stages.add(Objects.requireNonNull(Stage.withSuffix(suffix), word));
            }
            return new InStages(stages);
        }
        if (word.startsWith("$")) {
            return Feature.valueOf(word.substring(1)).gate().condition;
        }
        boolean isEs = word.startsWith("es");
        String numbers = isEs ? word.substring(2) : word;
        if (Character.isDigit(numbers.charAt(0)) && numbers.indexOf('_') < 0) {
            int last = numbers.length() > 3 ? Integer.parseInt(numbers.substring(4)) : Integer.MAX_VALUE;
            return new Versions(isEs, Integer.parseInt(numbers.substring(0, 3)), last);
        }
        return switch (word) {
            case "compat" -> new Compatibility();
            case "opengl" -> new OnTarget(Target.OPENGL);
            case "vulkan" -> new OnTarget(Target.VULKAN);
            default -> new Enabled("GL_".concat(word));
        };
    }

    public Gate and(Gate other) {
        if (this == OPEN || other == OPEN) {
            return this == OPEN ? other : this;
        }
        return new Gate(new All(List.of(condition, other.condition)));
    }

    public Gate or(Gate other) {
        return this == OPEN || other == OPEN ? OPEN : new Gate(new Any(List.of(condition, other.condition)));
    }

    /** Whether it may be open: what the language leaves unknown counts in its favour. */
    public boolean admits(Language language) {
        return holds(condition, language, /* ifUnknown= */ true);
    }

    /** Whether it is open, whatever the language leaves unknown. */
    public boolean surelyAdmits(Language language) {
        return holds(condition, language, /* ifUnknown= */ false);
    }

    private static boolean holds(Condition condition, Language language, boolean ifUnknown) {
        Version version = language.version();
        if (condition instanceof Versions range) {
            return version == null
                    ? ifUnknown
                    : version.isEs() == range.isEs && range.first <= version.number() && version.number() <= range.last;
        }
        if (condition instanceof Enabled enabled) {
            return (version == null && ifUnknown) || language.extensions().contains(enabled.extension);
        }
        if (condition instanceof InStages in) {
            return language.stage() == null ? ifUnknown : in.stages.contains(language.stage());
        }
        if (condition instanceof OnTarget on) {
            return language.target() == Target.ANY ? ifUnknown : language.target() == on.target;
        }
        if (condition instanceof Compatibility) {
            return version == null
                    ? ifUnknown
                    : version.profile() == Version.Profile.COMPATIBILITY
                            || language.extensions().contains("GL_ARB_compatibility");
        }
        boolean decisive = condition instanceof Any;
        List<Condition> parts = parts(condition);
        for (int i = 0; i < parts.size(); i++) {
            if (holds(parts.get(i), language, ifUnknown) == decisive) {
                return decisive;
            }
        }
        return !decisive;
    }

    private static List<Condition> parts(Condition condition) {
        if (condition instanceof Any any) {
            return any.parts;
        }
        return condition instanceof All all ? all.parts : List.of();
    }

    /** The lowest later version of the same kind, desktop or ES, that would open it; else the compatibility profile. */
    public @Nullable Version openingVersion(Language language) {
        Version current = language.version();
        if (current == null) {
            return null;
        }
        for (Version version : Version.all()) {
            if (version.isEs() == current.isEs()
                    && version.number() >= current.number()
                    && admits(language.withVersion(version))) {
                return version;
            }
        }
        return null;
    }

    /** The extensions of this language that would each open it, the most usual first. */
    public List<String> openingExtensions(Language language) {
        return extensions().stream()
                .filter(name -> Extensions.isAvailable(name, language) && admits(Extensions.enable(language, name)))
                .toList();
    }

    /** Every extension that it mentions. */
    public Set<String> extensions() {
        Set<String> names = new LinkedHashSet<>();
        collectExtensions(condition, names);
        return names;
    }

    private static void collectExtensions(Condition condition, Set<String> names) {
        if (condition instanceof Enabled enabled) {
            names.add(enabled.extension);
        }
        for (Condition part : parts(condition)) {
            collectExtensions(part, names);
        }
    }
}
