package org.glslflow.glsl.builtin;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The flavour of GLSL in effect at some point of a shader.
 *
 * @param version null without a {@code #version}, when what any version or extension accepts is accepted
 * @param stage null if unknown, when what any stage accepts is accepted
 * @param extensions those that {@code #extension} lines have turned on, known to us or not
 * @param isVersionForced whether the version holds whatever a {@code #version} line says
 */
public record Language(
        @Nullable Version version,
        @Nullable Stage stage,
        Target target,
        Set<String> extensions,
        Conventions conventions,
        boolean isVersionForced) {
    public static final Language ANY = new Language(null, null, Target.ANY, Set.of());

    public Language(
            @Nullable Version version,
            @Nullable Stage stage,
            Target target,
            Set<String> extensions,
            Conventions conventions) {
        this(version, stage, target, extensions, conventions, false);
    }

    /** For no host in particular. */
    public Language(@Nullable Version version, @Nullable Stage stage, Target target, Set<String> extensions) {
        this(version, stage, target, extensions, Conventions.PLAIN);
    }

    public Language withVersion(@Nullable Version other) {
        return new Language(other, stage, target, extensions, conventions, isVersionForced);
    }

    /** With a version that no {@code #version} line changes. */
    public Language withForcedVersion(Version forced) {
        return new Language(forced, stage, target, extensions, conventions, true);
    }

    public Language withStage(@Nullable Stage other) {
        return new Language(version, other, target, extensions, conventions, isVersionForced);
    }

    public Language withExtension(String name, boolean enabled) {
        Set<String> changed = new HashSet<>(extensions);
        if (enabled ? !changed.add(name) : !changed.remove(name)) {
            return this;
        }
        return withExtensions(changed);
    }

    public Language withExtensions(Set<String> others) {
        return new Language(version, stage, target, Set.copyOf(others), conventions, isVersionForced);
    }

    public boolean isEs() {
        return version != null && version.isEs();
    }
}
