package org.glslflow.ir.print;

import java.util.List;
import java.util.function.Function;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.eval.Spelling;
import org.jspecify.annotations.Nullable;

/** Writes expressions much as GLSL does, with no more parentheses than they need. */
public final class Infix {
    private static final int SELECT = 1;
    private static final int PREFIX = 13;
    private static final int POSTFIX = 14;

    private final StringBuilder out = new StringBuilder();
    private final Function<Expr.Load, @Nullable String> roots;

    private Infix(Function<Expr.Load, @Nullable String> roots) {
        this.roots = roots;
    }

    public static String of(Expr expression) {
        return of(expression, load -> null);
    }

    /** {@code roots} may give another name to the variable that a load reads. */
    public static String of(Expr expression, Function<Expr.Load, @Nullable String> roots) {
        Infix infix = new Infix(roots);
        infix.print(expression, 0);
        return infix.out.toString();
    }

    /** A place, with {@code root} for its variable if that is given. */
    public static String of(Place place, @Nullable String root, Function<Expr.Load, @Nullable String> roots) {
        return spell(place, root, Swizzle.LETTERS, inner -> of(inner, roots));
    }

    /** The same with a choice of swizzle letters, and of the text for the expressions inside it. */
    public static String spell(Place place, @Nullable String root, String letters, Function<Expr, String> inner) {
        StringBuilder text = new StringBuilder(
                place.root() instanceof Place.Cast cast
                        ? "(*" + inner.apply(cast.pointer()) + ")"
                        : root != null ? root : place.root().toString());
        place.path().forEach(step -> text.append(step(step, inner)));
        Swizzle swizzle = place.swizzle();
        if (swizzle != null) {
            text.append('.').append(swizzle.mask() < 16 ? swizzle.spell(letters) : swizzle.toString());
        }
        return text.toString();
    }

    private void print(Expr expression, int context) {
        if (expression instanceof Expr.Literal literal) {
            String text = Spelling.of(literal.value());
            out.append(text.startsWith("-") && context >= PREFIX ? "(" + text + ")" : text);
        } else if (expression instanceof Expr.Load load) {
            out.append(of(load.place(), roots.apply(load), roots));
        } else if (expression instanceof Expr.Shuffle shuffle) {
            print(shuffle.vector(), POSTFIX);
            out.append('.').append(shuffle.swizzle());
        } else if (expression instanceof Expr.Extract extract) {
            print(extract.aggregate(), POSTFIX);
            out.append(step(extract.step(), index -> of(index, roots)));
        } else if (expression instanceof Expr.Operation operation) {
            operation(operation, context);
        } else {
            call(
                    expression instanceof Expr.Builtin builtin
                            ? builtin.function().name()
                            : "unknown",
                    expression.operands());
        }
    }

    private void operation(Expr.Operation operation, int context) {
        List<Expr> operands = operation.operands();
        int level = precedence(operation.op());
        out.append(level < context ? "(" : "");
        if (level == POSTFIX) {
            call((operation.op() == Op.REINTERPRET ? "as_" : "") + operation.type(), operands);
        } else if (level == PREFIX) {
            out.append(operation.op().symbol);
            print(operands.get(0), POSTFIX);
        } else if (level == SELECT) {
            print(operands.get(0), SELECT + 1);
            out.append(" ? ");
            print(operands.get(1), SELECT + 1);
            out.append(" : ");
            print(operands.get(2), SELECT);
        } else {
            print(operands.get(0), level);
            out.append(' ').append(operation.op().symbol).append(' ');
            print(operands.get(1), level + 1);
        }
        out.append(level < context ? ")" : "");
    }

    private void call(String name, List<Expr> arguments) {
        out.append(name).append('(');
        for (int i = 0; i < arguments.size(); i++) {
            out.append(i > 0 ? ", " : "");
            print(arguments.get(i), 0);
        }
        out.append(')');
    }

    private static String step(Place.Step step, Function<Expr, String> inner) {
        return step instanceof Place.Index index
                ? "[" + inner.apply(index.index()) + "]"
                : step instanceof Place.Field field ? "." + field.name() : "[*]";
    }

    private static int precedence(Op op) {
        return switch (op) {
            case SELECT -> SELECT;
            case OR -> 2;
            case XOR -> 3;
            case AND -> 4;
            case BIT_OR -> 5;
            case BIT_XOR -> 6;
            case BIT_AND -> 7;
            case EQUAL, NOT_EQUAL -> 8;
            case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> 9;
            case SHIFT_LEFT, SHIFT_RIGHT -> 10;
            case ADD, SUBTRACT -> 11;
            case MULTIPLY, DIVIDE, REMAINDER -> 12;
            case NEGATE, NOT, COMPLEMENT -> PREFIX;
            case CONSTRUCT, REINTERPRET -> POSTFIX;
        };
    }
}
