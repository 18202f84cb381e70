package org.glslflow.glsl.check;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** Reads numbers, and checks their suffixes and sizes. */
final class Literals {
    /** The type of a string, which only a printing function takes. */
    static final Type STRING = new Type.Handle("string");

    private static final int LONGEST_INTEGER = 100;

    private final CheckContext cx;

    Literals(CheckContext cx) {
        this.cx = cx;
    }

    TypedExpr check(Expression.Literal literal) {
        Constant value = switch (literal.kind()) {
            case BOOL -> Constant.of(literal.text().equals("true"));
            case INTEGER -> integer(literal);
            case FLOAT -> floating(literal);
            case STRING -> null;
        };
        if (value == null) {
            return new TypedExpr.Opaque(
                    List.of(),
                    false,
                    literal.kind() == Expression.Literal.Kind.STRING ? STRING : Type.UNKNOWN,
                    literal.origin());
        }
        return new TypedExpr.Literal(
                value, provenance(cx.chunk.token(literal.origin().start())), literal.origin());
    }

    static Expr.Provenance provenance(Token token) {
        Token.Expansion expansion = token.expansion();
        if (expansion != null && expansion.isConfigured()) {
            return Expr.Provenance.CONFIGURED;
        }
        return token.isSpelledInPlace() ? Expr.Provenance.LITERAL : Expr.Provenance.NAMED;
    }

    private @Nullable Constant integer(Expression.Literal literal) {
        String text = literal.text();
        boolean isHex = text.startsWith("0x") || text.startsWith("0X");
        int start = isHex ? 2 : 0;
        int end = start;
        while (end < text.length() && Character.digit(text.charAt(end), isHex ? 16 : 10) >= 0) {
            end++;
        }
        Scalar scalar = switch (text.substring(end).toLowerCase(Locale.ROOT)) {
            case "" -> Scalar.INT;
            case "u" -> gated(Scalar.UINT, Feature.UNSIGNED, literal);
            case "l" -> gated(Scalar.INT64, Feature.INT64, literal);
            case "ul" -> gated(Scalar.UINT64, Feature.INT64, literal);
            case "s" -> gated(Scalar.INT16, Feature.INT16, literal);
            case "us" -> gated(Scalar.UINT16, Feature.INT16, literal);
            default -> null;
        };
        if (scalar == null || end > LONGEST_INTEGER) {
            return invalid(literal);
        }
        try {
            BigInteger value = new BigInteger(text.substring(start, end), isHex ? 16 : text.charAt(0) == '0' ? 8 : 10);
            if (value.bitLength() > scalar.bits && !cx.has(Feature.WRAPPING_LITERALS)) {
                cx.report(SemanticError.LITERAL_TOO_LARGE, literal.origin(), text, scalar.bits);
            }
            return Constant.ofInteger(scalar, value.longValue());
        } catch (NumberFormatException e) {
            return invalid(literal);
        }
    }

    private @Nullable Constant floating(Expression.Literal literal) {
        String text = literal.text();
        int end = text.length();
        while (end > 0 && Character.isLetter(text.charAt(end - 1))) {
            end--;
        }
        Scalar scalar = switch (text.substring(end).toLowerCase(Locale.ROOT)) {
            case "" -> Scalar.FLOAT;
            case "f" -> gated(Scalar.FLOAT, Feature.FLOAT_SUFFIX, literal);
            case "lf" -> gated(Scalar.DOUBLE, Feature.DOUBLES, literal);
            case "hf" -> gated(Scalar.FLOAT16, Feature.FLOAT16, literal);
            default -> null;
        };
        try {
            return scalar == null
                    ? invalid(literal)
                    : Constant.ofFloat(scalar, Double.parseDouble(text.substring(0, end)));
        } catch (NumberFormatException e) {
            return invalid(literal);
        }
    }

    private Scalar gated(Scalar scalar, Feature feature, Expression.Literal literal) {
        cx.require(feature, literal.origin());
        return scalar;
    }

    private @Nullable Constant invalid(Expression.Literal literal) {
        if (!cx.reporter.hasOpaqueExtension()) {
            cx.report(SemanticError.BAD_LITERAL, literal.origin(), literal.text());
        }
        return null;
    }
}
