package org.glslflow.ir;

/** The precision in effect, with defaults applied. It is {@link #NONE} wherever qualifiers have no meaning. */
public enum Precision {
    NONE,
    LOW,
    MEDIUM,
    HIGH
}
