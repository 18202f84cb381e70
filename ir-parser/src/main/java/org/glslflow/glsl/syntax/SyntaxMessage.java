package org.glslflow.glsl.syntax;

import org.glslflow.origin.Message;
import org.glslflow.origin.Severity;

/** What the parser has to say. */
public enum SyntaxMessage implements Message {
    EXPECTED_AFTER("syntax", "expected %s after `%s`"),
    EXPECTED_HERE("syntax", "expected %s, but found `%s`"),
    /** After a name in capitals, which a host may define as a macro that ends the statement itself. */
    EXPECTED_AFTER_MACRO("syntax", Cure.DECLARATION, "expected %s after `%s`"),
    UNEXPECTED("syntax", "unexpected `%s`"),
    STRAY_ELSE("syntax", "this `else` has no `if`"),
    /** Outside any block, so that its `if` may be in another piece of the shader. */
    LEADING_ELSE("syntax", "this `else` has no `if`"),
    STRAY_BRACE("syntax", "this `}` has no `{`"),
    INVALID_CHARACTER("syntax", "`%s` is not allowed in GLSL"),
    KEYWORD_AS_NAME("reserved-word", "`%s` is a keyword here, so it cannot be a name"),
    RESERVED_AS_NAME("reserved-word", "`%s` is a reserved word, so it cannot be a name"),
    TOO_DEEP("limit", "this is nested more than %,d deep"),
    TOO_LONG("limit", "this chain has more than %,d links");

    private final Template template;

    SyntaxMessage(String code, String pattern) {
        this(code, Cure.NONE, pattern);
    }

    SyntaxMessage(String code, Cure cure, String pattern) {
        template = new Template(code, Severity.ERROR, cure, pattern);
    }

    @Override
    public Template template() {
        return template;
    }
}
