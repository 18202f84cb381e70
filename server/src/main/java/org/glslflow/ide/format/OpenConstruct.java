package org.glslflow.ide.format;

import org.jspecify.annotations.Nullable;

/**
 * Something that is open, on top of those around it. Being immutable, a stack of them can be returned to at {@code
 * #else}.
 *
 * @param outer the indentation of what opened it, and of what closes it
 * @param inner the indentation of its contents
 * @param brackets how many brackets of the current statement are open
 */
record OpenConstruct(
        Kind kind,
        Indent outer,
        Indent inner,
        int brackets,
        @Nullable OpenConstruct parent) {
    static final OpenConstruct FILE = new OpenConstruct(Kind.FILE, Indent.NONE, Indent.NONE, 0, null);

    enum Kind {
        FILE,
        BLOCK,
        /** The members of a struct or an interface block, after which the declaration goes on. */
        MEMBERS,
        /** The statements after a label. */
        CASE,
        IF,
        DO,
        /** Any other statement that governs the next: {@code else}, a loop or a switch. */
        CONTROL,
        /** The parentheses after {@code if}, {@code for}, {@code while} or {@code switch}. */
        HEADER,
        BRACKET,
        INITIALIZER
    }

    OpenConstruct push(Kind opened, Indent at, Indent contents) {
        boolean nests = opened == Kind.HEADER || opened == Kind.BRACKET || opened == Kind.INITIALIZER;
        return new OpenConstruct(opened, at, contents, nests ? brackets + 1 : 0, this);
    }

    OpenConstruct pop() {
        return parent == null ? this : parent;
    }

    boolean isBracket() {
        return brackets > 0;
    }

    boolean isControl() {
        return kind == Kind.IF || kind == Kind.DO || kind == Kind.CONTROL;
    }

    /** What a closing brace would close. */
    OpenConstruct braces() {
        OpenConstruct frame = this;
        while (frame.parent != null
                && frame.kind != Kind.BLOCK
                && frame.kind != Kind.MEMBERS
                && frame.kind != Kind.INITIALIZER) {
            frame = frame.parent;
        }
        return frame;
    }

    OpenConstruct outsideBrackets() {
        OpenConstruct frame = this;
        while (frame.isBracket()) {
            frame = frame.pop();
        }
        return frame;
    }

    /** The innermost of the statements that end together here that is of this kind. */
    @Nullable
    OpenConstruct governing(Kind wanted) {
        OpenConstruct frame = this;
        while (frame.isControl() && frame.kind != wanted) {
            frame = frame.pop();
        }
        return frame.kind == wanted ? frame : null;
    }
}
