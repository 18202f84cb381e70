package org.glslflow.range;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Writes a shader that is dense in what ranges follow: arithmetic, built-ins, comparisons, counters and calls. */
final class RandomArithmetic {
    private static final List<String> FLOATS = List.of(
            "(F + F)",
            "(F - F)",
            "(F * F)",
            "(F / F)",
            "(-F)",
            "(V * V)",
            "abs(F)",
            "sign(F)",
            "sin(F)",
            "cos(F)",
            "sin(F * 3.1416)",
            "fract(F)",
            "floor(F)",
            "ceil(F)",
            "trunc(F)",
            "round(F)",
            "roundEven(F)",
            "radians(F)",
            "degrees(F)",
            "exp(F)",
            "exp2(F)",
            "atan(F)",
            "atan(F, F)",
            "tanh(F)",
            "sqrt(F)",
            "inversesqrt(F)",
            "log(F)",
            "log2(F)",
            "asin(F)",
            "acos(F)",
            "min(F, F)",
            "max(F, F)",
            "step(F, F)",
            "mod(F, F)",
            "pow(F, F)",
            "clamp(F, F, F)",
            "clamp(F, -1.0, 2.0)",
            "fma(F, F, F)",
            "mix(F, F, F)",
            "mix(F, F, fract(F))",
            "mix(F, F, B)",
            "smoothstep(F, F, F)",
            "float(I)",
            "float(U)",
            "float(B)",
            "(B ? F : F)",
            "helper(F)",
            "length(W)",
            "distance(W, W)",
            "dot(W, W)",
            "dot(normalize(W), normalize(W))",
            "normalize(W).y",
            "(W * F).x",
            "max(W, F).y");
    private static final List<String> INTS = List.of(
            "(I + I)",
            "(I - I)",
            "(I * I)",
            "(I / I)",
            "(I % I)",
            "(I & I)",
            "(I << 2)",
            "(I >> 1)",
            "(I * 1000000000)",
            "abs(I)",
            "sign(I)",
            "min(I, I)",
            "clamp(I, I, I)",
            "int(F)",
            "int(U)",
            "(-I)");
    private static final List<String> UINTS =
            List.of("uint(I)", "(U - U)", "(U + U)", "(U % U)", "(U >> 1)", "(-U)", "uint(F)");
    private static final List<String> BOOLS =
            List.of("(V R F)", "(F R V)", "(J R I)", "(U R U)", "(B && B)", "(B || B)", "(!B)", "(bool(I))");
    private static final List<String> STATEMENTS = List.of(
            "V = F;",
            "V = F;",
            "V += F;",
            "J = I;",
            "w = W;",
            "w.y = F;",
            "o += F;",
            "o += F;",
            "if B { S S }",
            "if B { S } else { S }",
            "if B return o;",
            "switch (J) { case 1: S case 2: S break; default: S }",
            "for (int c = I; c R I; c++) { j = c; S if (c > 9) break; }",
            "for (int c = 3; c >= I; c -= 2) { if B continue; k = c; S if (c < -9) break; }",
            "for (uint c = 2u; c < 7u; c--) { o += float(c); }",
            "for (float c = F; c < 3.0; c += 0.75) { a = c; S if (c < -9.0) break; }",
            "for (int c = 0; c < 3; c++) { b += abs(F); j += c; }");

    private final Random random;
    private boolean mayCall;

    private RandomArithmetic(long seed) {
        random = new Random(seed);
    }

    static String of(long seed) {
        RandomArithmetic writer = new RandomArithmetic(seed);
        String helper = writer.function("helper");
        writer.mayCall = true;
        return "in vec2 u; flat in ivec2 n; out float result;\n" + helper + writer.function("body")
                + "void main() { result = body(u.x * 0.3); }\n";
    }

    private String function(String name) {
        return "float " + name + "(float a) {\nfloat b = u.y, o = 0.0; int j = n.x - 1, k = n.y; vec2 w = u;\n"
                + expand("S\nS\nS\nS\nS\nreturn F;", 4) + "\n}\n";
    }

    /** Each capital stands for a random piece of its kind. */
    private String expand(String pattern, int depth) {
        return Pattern.compile("\\b[A-Z]\\b")
                .matcher(pattern)
                .replaceAll(hole -> piece(hole.group().charAt(0), depth - 1));
    }

    private String piece(char kind, int depth) {
        boolean isLeaf = depth <= 0 || random.nextInt(4) == 0;
        String pattern = any(
                switch (kind) {
                    case 'F' -> isLeaf ? List.of("a", "b", "w.x", "u.x", "0.0", "1.0", "0.1", "2.0", "(-1.5)") : FLOATS;
                    case 'I' -> isLeaf ? List.of("j", "k", "j", "(n.x + 1)", "1", "3") : INTS;
                    case 'U' -> isLeaf ? List.of("uint(n.y)", "2u") : UINTS;
                    case 'B' -> depth <= 0 ? List.of("(V R 1.0)", "(J R 1)") : BOOLS;
                    case 'W' -> isLeaf ? List.of("w", "u.yx") : List.of("vec2(F, F)");
                    case 'S' -> depth <= 1 ? STATEMENTS.subList(0, 8) : STATEMENTS;
                    case 'V' -> List.of("a", "b");
                    case 'J' -> List.of("j", "k");
                    default -> List.of("<", "<=", ">", ">=", "==", "!=");
                });
        return expand(mayCall ? pattern : pattern.replace("helper", "abs"), kind == 'S' ? Math.max(depth, 2) : depth);
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
