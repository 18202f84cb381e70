package org.glslflow.glsl.builtin;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a {@code #version} line says. */
public record Version(int number, Profile profile) {
    public enum Profile {
        /** Also desktop 1.40, which has no profiles and lacks what 1.30 deprecated. */
        CORE,
        /** Also desktop versions up to 1.30. */
        COMPATIBILITY,
        ES
    }

    private static final Set<Integer> DESKTOP = Set.of(110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460);
    private static final Set<Integer> EMBEDDED = Set.of(300, 310, 320);

    /** The version that a number and a profile name (empty if there is none) select, or null if there is no such. */
    public static @Nullable Version of(int number, String profile) {
        if (number == 100 || EMBEDDED.contains(number)) {
            return profile.equals(number == 100 ? "" : "es") ? new Version(number, Profile.ES) : null;
        }
        if (!DESKTOP.contains(number) || (number < 150 && !profile.isEmpty())) {
            return null;
        }
        return switch (profile) {
            case "", "core" -> new Version(number, number < 140 ? Profile.COMPATIBILITY : Profile.CORE);
            case "compatibility" -> new Version(number, Profile.COMPATIBILITY);
            default -> null;
        };
    }

    /** Every version: those that a bare number or {@code es} selects, lowest first, then the compatibility profiles. */
    public static List<Version> all() {
        return Stream.of("", "es", "compatibility")
                .flatMap(profile -> Stream.concat(Stream.of(100), Stream.concat(DESKTOP.stream(), EMBEDDED.stream()))
                        .sorted()
                        .map(number -> of(number, profile)))
                .filter(Objects::nonNull)
                .toList();
    }

    /** The inverse of {@link #toString()}, or null if there is no such version. */
    public static @Nullable Version parse(String text) {
        return text.matches("[0-9]{3}( .*)?")
                ? of(Integer.parseInt(text.substring(0, 3)), text.substring(3).strip())
                : null;
    }

    /** As {@link #parse}, and also {@code 300es}, as glslang's command line spells it. */
    public static @Nullable Version parseOption(String text) {
        return parse(text.replaceFirst("(?<=[0-9])es$", " es"));
    }

    /** This in place of a written version, whose compatibility profile stays. */
    public Version replacing(@Nullable Version written) {
        boolean keepsProfile = written != null
                && written.number >= 150
                && written.profile == Profile.COMPATIBILITY
                && number >= 150
                && !isEs();
        return keepsProfile ? new Version(number, Profile.COMPATIBILITY) : this;
    }

    public boolean isEs() {
        return profile == Profile.ES;
    }

    /** As written after {@code #version}. */
    @Override
    public String toString() {
        if (isEs()) {
            return number == 100 ? "100" : number + " es";
        }
        return number + (number >= 150 && profile == Profile.COMPATIBILITY ? " compatibility" : "");
    }
}
