package org.glslflow.ide.api;

/** What a name stands for, which picks its icon. */
public enum Kind {
    /** A whole shader in a dump. */
    SHADER,
    FUNCTION,
    VARIABLE,
    CONSTANT,
    FIELD,
    STRUCT,
    BLOCK,
    TYPE,
    MACRO,
    KEYWORD,
    /** A layout qualifier's name, or a key in the settings. */
    PROPERTY,
    EXTENSION,
    FILE,
    FOLDER,
    SNIPPET
}
