package org.glslflow.origin;

/** How much a finding matters. {@link #ERROR} means that a conforming compiler rejects the code, and nothing else. */
public enum Severity {
    ERROR,
    WARNING,
    INFO,
    HINT
}
