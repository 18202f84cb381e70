package org.glslflow.ir;

/** The precision in effect, with defaults applied. It is {@link #NONE} wherever qualifiers have no meaning. */
public enum Precision {
    NONE(""),
    LOW("lowp"),
    MEDIUM("mediump"),
    HIGH("highp");

    /** As GLSL spells it. */
    public final String qualifier;

    Precision(String qualifier) {
        this.qualifier = qualifier;
    }

    /** Whether a GPU may use 16 bits for it, as most in phones do. None in use goes lower, even for {@code lowp}. */
    public boolean isReduced() {
        return this == LOW || this == MEDIUM;
    }

    public Precision higher(Precision other) {
        return compareTo(other) < 0 ? other : this;
    }
}
