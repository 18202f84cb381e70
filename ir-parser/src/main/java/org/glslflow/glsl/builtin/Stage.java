package org.glslflow.glsl.builtin;

import org.jspecify.annotations.Nullable;

/** A shader stage. */
public enum Stage {
    VERTEX("vert"),
    TESS_CONTROL("tesc"),
    TESS_EVALUATION("tese"),
    GEOMETRY("geom"),
    FRAGMENT("frag"),
    COMPUTE("comp"),
    TASK("task"),
    MESH("mesh"),
    RAY_GENERATION("rgen"),
    INTERSECTION("rint"),
    ANY_HIT("rahit"),
    CLOSEST_HIT("rchit"),
    MISS("rmiss"),
    CALLABLE("rcall");

    /** The name that {@code --stage} takes, which is also the usual file suffix. */
    public final String suffix;

    Stage(String suffix) {
        this.suffix = suffix;
    }

    public static @Nullable Stage withSuffix(String suffix) {
        for (Stage stage : values()) {
            if (stage.suffix.equals(suffix)) {
                return stage;
            }
        }
        return null;
    }
}
