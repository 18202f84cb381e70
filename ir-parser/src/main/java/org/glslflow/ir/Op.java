package org.glslflow.ir;

/**
 * An operator, with GLSL's meaning. Conversions are explicit, so operands agree in scalar type (shifts apart), but a
 * scalar may meet a vector or a matrix, and {@link #MULTIPLY} on a matrix is the linear-algebra product.
 */
public enum Op {
    NEGATE("-"),
    NOT("!"),
    COMPLEMENT("~"),
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%"),
    SHIFT_LEFT("<<"),
    SHIFT_RIGHT(">>"),
    BIT_AND("&"),
    BIT_OR("|"),
    BIT_XOR("^"),
    LESS("<"),
    LESS_EQUAL("<="),
    GREATER(">"),
    GREATER_EQUAL(">="),
    EQUAL("=="),
    NOT_EQUAL("!="),
    XOR("^^"),
    /** Evaluates its second operand only if the first is true. */
    AND("&&"),
    /** Evaluates its second operand only if the first is false. */
    OR("||"),
    /** Evaluates the condition, and then only the operand that it chooses. */
    SELECT("?:"),
    /** A constructor of the result's type, which is also how an explicit or implicit conversion is written. */
    CONSTRUCT("construct"),
    /** The same bits under the result's type, as NIR's untyped values need. */
    REINTERPRET("reinterpret");

    public final String symbol;

    Op(String symbol) {
        this.symbol = symbol;
    }

    /** Whether its first operand decides which of the others are evaluated. */
    public boolean isLazy() {
        return this == AND || this == OR || this == SELECT;
    }
}
