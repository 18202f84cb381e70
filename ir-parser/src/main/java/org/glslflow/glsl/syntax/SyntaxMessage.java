package org.glslflow.glsl.syntax;

import org.glslflow.origin.Message;

/** What the parser has to say. */
public enum SyntaxMessage implements Message {
    EXPECTED_AFTER("syntax", "expected %s after `%s`"),
    EXPECTED_HERE("syntax", "expected %s, but found `%s`"),
    /** After a name in capitals, which a host may define as a macro that ends the statement itself. */
    EXPECTED_AFTER_MACRO("syntax", "expected %s after `%s`") {
        @Override
        public Cure cure() {
            return Cure.DECLARATION;
        }
    },
    UNEXPECTED("syntax", "unexpected `%s`"),
    STRAY_ELSE("syntax", "this `else` has no `if`"),
    STRAY_BRACE("syntax", "this `}` has no `{`"),
    INVALID_CHARACTER("syntax", "`%s` is not allowed in GLSL"),
    KEYWORD_AS_NAME("reserved-word", "`%s` is a keyword here, so it cannot be a name"),
    RESERVED_AS_NAME("reserved-word", "`%s` is a reserved word, so it cannot be a name"),
    TOO_DEEP("limit", "this is nested more than %,d deep"),
    TOO_LONG("limit", "this chain has more than %,d links");

    private final String code;
    private final String pattern;

    SyntaxMessage(String code, String pattern) {
        this.code = code;
        this.pattern = pattern;
    }

    @Override
    public String code() {
        return code;
    }

    @Override
    public String pattern() {
        return pattern;
    }
}
