package org.glslflow.listing;

import org.glslflow.origin.Message;
import org.glslflow.origin.Severity;

/** What can be wrong with a dump. */
public enum DumpMessage implements Message {
    CUT_OFF_IN_FUNCTION("truncated-dump", "the dump ends inside function `%s`"),
    CUT_OFF("truncated-dump", "the dump ends before this shader does"),
    UNEXPECTED("syntax", "unexpected `%s`"),
    UNFINISHED("syntax", "this instruction is unfinished"),
    BAD_CONSTANT("syntax", "this is not a constant of type `%s`"),
    BAD_COMPONENTS("syntax", "`%s` does not name components of `%s`"),
    NOT_ASSIGNABLE("syntax", "this cannot be assigned to"),

    OUTSIDE_LOOP("syntax", "`%s` is outside any loop"),
    UNDEFINED("unknown-name", "`%s` is not defined"),
    REDEFINED("redefinition", "`%s` is already defined"),
    TOO_DEEP("limit", "this shader nests more than %,d levels deep"),
    EMPTY("empty-dump", Severity.INFO, "there is no GLSL IR or NIR in this file");

    private final Template template;

    DumpMessage(String code, String pattern) {
        this(code, Severity.ERROR, pattern);
    }

    DumpMessage(String code, Severity severity, String pattern) {
        template = new Template(code, severity, Cure.NONE, pattern);
    }

    @Override
    public Template template() {
        return template;
    }
}
