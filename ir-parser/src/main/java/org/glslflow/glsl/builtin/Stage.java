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

    /** By its suffix or any other usual name, in lower case. */
    public static @Nullable Stage named(String word) {
        return switch (word) {
            case "vertex", "vs", "vsh", "vp", "vshader", "vertexshader", "glslv" -> VERTEX;
            case "tesscontrol", "tessctrl", "tessellationcontrol", "tesselationcontrol", "tcs", "tsc" -> TESS_CONTROL;
            case "tessevaluation", "tesseval", "tessellationevaluation", "tesselationevaluation", "tes", "tse" ->
                TESS_EVALUATION;
            case "geometry", "gs", "gsh", "geo", "gshader", "geometryshader", "glslg" -> GEOMETRY;
            case "fragment", "pixel", "fs", "fsh", "fp", "ps", "fshader", "fragmentshader", "glslf" -> FRAGMENT;
            case "compute", "cs", "csh", "computeshader" -> COMPUTE;
            case "raygen" -> RAY_GENERATION;
            case "anyhit" -> ANY_HIT;
            case "closesthit" -> CLOSEST_HIT;
            default -> withSuffix(word);
        };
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
