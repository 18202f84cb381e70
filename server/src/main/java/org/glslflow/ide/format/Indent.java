package org.glslflow.ide.format;

/** Levels of nesting, then spaces that align with the line above whatever the width of a tab. */
record Indent(int levels, int spaces) {
    static final Indent NONE = new Indent(0, 0);

    Indent deeper() {
        return new Indent(levels + 1, spaces);
    }
}
