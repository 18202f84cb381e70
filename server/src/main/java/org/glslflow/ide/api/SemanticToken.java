package org.glslflow.ide.api;

import java.util.Set;
import org.glslflow.text.Range;

/** A name to colour by what it stands for. It lies on one line. */
public record SemanticToken(Range range, Category category, Set<Modifier> modifiers) {
    public enum Category {
        VARIABLE,
        PARAMETER,
        PROPERTY,
        FUNCTION,
        STRUCT,
        INTERFACE,
        MACRO
    }

    public enum Modifier {
        DECLARATION,
        READONLY,
        /** This mention writes it. */
        MODIFICATION,
        DEFAULT_LIBRARY,
        UNIFORM,
        INPUT,
        OUTPUT,
        /** A parameter that its function writes to. */
        MUTATED
    }
}
