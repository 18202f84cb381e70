package org.glslflow.cli;

/** Exit statuses. Of several, the highest counts. */
final class Status {
    static final int DONE = 0;
    /** Errors were found, or what {@code --fail-on} or {@code --check} names. */
    static final int FOUND = 1;
    /** Wrong usage, or input that cannot be read. */
    static final int UNUSABLE = 2;

    private Status() {}
}
