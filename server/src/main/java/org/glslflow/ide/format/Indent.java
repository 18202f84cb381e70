package org.glslflow.ide.format;

/** Levels of nesting, then spaces that align with the line above whatever the width of a tab. */
record Indent(int levels, int spaces) {
    static final Indent NONE = new Indent(0, 0);

    Indent plus(Indent more) {
        return new Indent(levels + more.levels, spaces + more.spaces);
    }

    Indent deeper() {
        return new Indent(levels + 1, spaces);
    }
}
