package org.glslflow.assist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Writes a valid fragment shader that is dense in copies, partial writes and dead code, under the macros {@code A}, {@code B} and {@code C}.
 * It has few names, so that they often hide and overwrite each other.
 */
final class RandomShader {
    /** Ends the lines that depend on a {@link ConditionalDeclaration}. */
    static final String VARIES = "// varies";

    private static final String DESKTOP = "#version 450\n";
    private static final String ES = """
        #version 320 es
        #extension GL_EXT_shader_implicit_conversions : require
        precision highp float;
        precision highp int;
        """;
    private static final List<String> CONDITIONS = List.of(
            "defined(A)",
            "defined(B)",
            "defined(C)",
            "!defined(C)",
            "defined(B) && !defined(C)",
            "defined(A) || defined(C)");

    private static final List<String> KNOWN_CONDITIONS = List.of("true", "K < 0.0", "KNOB > 2.5");

    private static final String HEAD = """
        layout(location = 0) in vec4 u;
        layout(location = 1) flat in int n;
        layout(location = 0) out vec4 o;
        layout(std430, binding = 0) buffer Memory { float cell; };
        struct S { vec3 v; float f; float a[3]; };
        float g = 0.5;
        vec3 h = vec3(1.0, 2.0, 3.0);
        float r[3] = float[3](4.0, 5.0, 6.0);
        uniform float w[3];
        const float K = 4.0;
        #define TWICE(x) ((x) + (x))
        #define BUMP(x) x += 1.0
        #define G g
        #define SAME(x) x
        #ifdef A
        #define KNOB 2.0
        #define MIX(x, y) (x)
        #define NOTE(x) o.w += x
        float pick(inout float x) { x += g; return x; }
        #else
        #define KNOB 3.0
        #define MIX(x, y) (y)
        #define NOTE(x)
        float pick(float x) { return x; }
        #endif
        float pure(float x) { return x * 0.5; }
        float peek() { return g + h.y; }
        float poke(float x) { g += x; return h.x++; }
        void split(vec3 v, out float x, inout vec2 rest) { x = v.x; rest += v.yz; }
        """;

    private static final List<String> TYPES =
            List.of("float", "float", "float", "vec2", "vec3", "vec3", "int", "S", "float[3]", "mat2");
    private static final List<String> NAMES = List.of("a", "b", "c", "d", "e", "p", "q", "g", "h");

    private final Random random;
    private final StringBuilder text = new StringBuilder();
    /** With the condition that each is under. */
    private final Map<ConditionalDeclaration, String> conditionals = new EnumMap<>(ConditionalDeclaration.class);

    private Map<String, String> visible = new TreeMap<>(Map.of("g", "float", "h", "vec3", "r", "float[3]"));
    private Set<String> inBlock = new HashSet<>();
    private final boolean hasManyKnobs;
    private boolean isInLoop;
    private boolean hasHelper;
    private int counters;

    private RandomShader(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        hasManyKnobs = oneIn(2);
        ConditionalDeclaration[] kinds = ConditionalDeclaration.values();
        for (long index : List.of(seed, (long) random.nextInt(99), (long) random.nextInt(99))) {
            conditionals.put(kinds[(int) (index % kinds.length)], any(CONDITIONS));
        }
        text.append(conditionals.containsKey(ConditionalDeclaration.DEFAULT_PRECISIONS) ? ES : DESKTOP)
                .append("#extension GL_GOOGLE_include_directive : require\n")
                .append(HEAD);
        conditionals.forEach((kind, condition) -> text.append(kind.declarations.replace("?", condition)));
    }

    static String of(long seed) {
        RandomShader shader = new RandomShader(seed);
        shader.function(
                "void helper(float p, inout vec3 q, out float e)",
                Map.of("p", "float", "q", "vec3", "e", "float"),
                "e = u.w;");
        shader.hasHelper = true;
        shader.function("void main()", Map.of(), "o = u;");
        return shader.text.toString();
    }

    private void function(String header, Map<String, String> parameters, String first) {
        line(header + " {");
        scoped(() -> {
            visible.putAll(parameters);
            inBlock.addAll(parameters.keySet());
            line(first);
            // With these, a function has too many forms for each to be compiled.
            IntStream.range(0, hasManyKnobs ? 5 : 0)
                    .forEach(i -> line("#ifdef UNRELATED" + i + "\no.w += 1.0;\n#endif"));
            IntStream.range(0, 3).forEach(i -> declare());
            line("{ float t = " + any(List.of("2.0", "-0.5")) + "; o.z += t * " + value("float", 0) + "; }");
            useConditional();
            statements(7, 3);
            useConditional();
        });
        line("}");
    }

    private void scoped(Runnable body) {
        Map<String, String> outer = visible;
        Set<String> outerBlock = inBlock;
        visible = new TreeMap<>(visible);
        inBlock = new HashSet<>();
        body.run();
        visible = outer;
        inBlock = outerBlock;
    }

    private void statements(int most, int depth) {
        for (int i = most / 2 + random.nextInt(most / 2 + 1); i > 0; i--) {
            if (oneIn(4)) {
                declare();
            } else {
                statement(depth);
            }
        }
        line("o += vec4(" + value("vec3", 0) + ", " + value("float", 1) + ");");
    }

    private void block(String header, int depth, String footer) {
        line(header + " {");
        scoped(() -> statements(3, depth - 1));
        line("}" + footer);
    }

    private void loop(String header, int depth, String footer) {
        boolean wasInLoop = isInLoop;
        isInLoop = true;
        block(header, depth, footer);
        isInLoop = wasInLoop;
    }

    private void declare() {
        String type = any(TYPES);
        StringJoiner declarators = new StringJoiner(", ");
        for (int i = oneIn(4) ? 3 : 1; i > 0; i--) {
            String name = any(NAMES);
            if (inBlock.add(name)) {
                declarators.add(name + " = " + value(type, random.nextInt(3)));
                visible.put(name, type);
            }
        }
        if (declarators.length() > 0) {
            line(type + " " + declarators + "; // declared");
        }
    }

    private void statement(int depth) {
        String counter = "i" + counters++;
        switch (depth <= 0 ? 99 : random.nextInt(26)) {
            case 0, 1 -> block("if (" + condition() + ")", depth, "");
            case 2 -> {
                block("if (" + condition() + ")", depth, "");
                block("else", depth, "");
            }
            case 3 -> line("if (" + condition() + ") " + simple() + " else " + simple());
            case 4 ->
                loop(
                        "for (int %s = 0; %s < 3; %s++, %s)".formatted(counter, counter, counter, assignment()),
                        depth,
                        "");
            case 5 -> {
                line("int " + counter + " = 0;");
                loop("do", depth, " while (++" + counter + " < 2);");
            }
            case 6 ->
                line("switch (%s & 3) { case 0: %s case 1: %s break; default: %s }"
                        .formatted(value("int", 0), simple(), simple(), simple()));
            case 7 -> block("", depth, "");
            case 8 ->
                line("if (" + condition() + ") "
                        + (isInLoop ? any(List.of("break;", "continue;")) : oneIn(4) ? "discard;" : "return;"));
            case 9, 10 -> line(conditional(simple()));
            case 11 -> line("#ifdef B\n" + simple() + "\n#else\n" + simple() + "\n#endif");
            case 12 -> line(conditional("if (" + condition() + ")") + "\n" + simple());
            case 13 -> variedNesting(counter);
            case 14 -> line("o.x += " + value("float", 0) + "\n" + conditional("* " + value("float", 1)) + "\n;");
            case 15, 16 -> copyElements(counter);
            case 17, 18 -> useConditional();
            default -> line(simple());
        }
    }

    private void useConditional() {
        ConditionalDeclaration kind = List.copyOf(conditionals.keySet()).get(random.nextInt(conditionals.size()));
        String code = Pattern.compile("\\$")
                .matcher(any(kind.statements).replace("?", conditionals.get(kind)))
                .replaceAll(place -> "(" + value("float", random.nextInt(2)) + ")");
        line("{ " + code + " } " + VARIES);
    }

    private void variedNesting(String counter) {
        if (oneIn(4)) {
            line("#ifdef B\nfor (int %s = 0; %s < 2; %s++) {\n#endif\n%s %s\n#ifdef B\n}\n#endif"
                    .formatted(counter, counter, counter, simple(), simple()));
        } else {
            line("switch (n & 1) { case 0: %s\n%s\n%s }".formatted(simple(), conditional("break; case 1:"), simple()));
        }
    }

    private void copyElements(String counter) {
        String to = place("float[3]");
        String from = oneIn(2) ? "w" : place("float[3]");
        if (oneIn(2)) {
            line("for (int %s = 0; %s < 3; %s++) %s[%s] = %s[%s];"
                    .formatted(counter, counter, counter, to, counter, from, counter));
        } else {
            for (int index : List.of(1, 0, 2)) {
                line("%s[%d] = %s[%d]; %s".formatted(to, index, from, index, oneIn(4) ? simple() : ""));
            }
        }
    }

    private String conditional(String code) {
        return any(List.of("#ifdef A", "#ifndef A", "#ifdef B")) + "\n" + code + "\n#endif";
    }

    private String simple() {
        return switch (random.nextInt(14)) {
            case 0 -> "split(%s, %s, %s);".formatted(value("vec3", 0), target("float"), target("vec2"));
            case 1 ->
                hasHelper ? "helper(%s, %s, %s);".formatted(value("float", 0), target("vec3"), target("float")) : ";";
            case 2 -> any(List.of("BUMP", "NOTE")) + "(" + target("float") + ");";
            case 3, 4 -> "o.yz += " + value("vec2", 1) + ";";
            default -> assignment() + ";";
        };
    }

    private String assignment() {
        String type = any(TYPES);
        String target = place(type);
        if (target == null) {
            return "cell = " + value("float", 1);
        }
        boolean isCompound = oneIn(4) && !isAggregate(type);
        return (oneIn(16) ? "(" + target + ")" : target)
                + (isCompound ? " += " : " = ")
                + value(type, random.nextInt(3));
    }

    private String condition() {
        String test = "u." + swizzle(4, 1) + " < " + (oneIn(2) ? "0.5" : value("float", 1));
        return oneIn(4) ? test + any(List.of(" && ", " || ")) + value("float", 2) + " > 0.0" : test;
    }

    /** Some have syntax around them that leaves no trace in the IR. */
    private String value(String type, int depth) {
        String value = bareValue(type, depth);
        return switch (random.nextInt(40)) {
            case 0, 1, 2 -> "(" + value + ")";
            case 3 -> "SAME((" + value + "))";
            case 4 -> isAggregate(type) ? value : type + "(" + value + ")";
            case 5 -> isAggregate(type) ? value : "(+(" + value + "))";
            case 6 -> "(%s ? %s : %s)".formatted(any(KNOWN_CONDITIONS), value, bareValue(type, 0));
            default -> value;
        };
    }

    private static boolean isAggregate(String type) {
        return type.equals("S") || type.equals("float[3]");
    }

    private String bareValue(String type, int depth) {
        String place = place(type);
        if (place != null && (depth <= 0 ? !oneIn(6) : oneIn(4))) {
            return place;
        }
        return switch (type) {
            case "float" -> scalar(depth - 1);
            case "int" -> any(List.of("0", "1", "2", "7", "n"));
            case "vec2" ->
                oneIn(2)
                        ? "u." + swizzle(4, 2)
                        : "vec2(%s, %s)".formatted(value("float", depth - 1), value("float", depth - 1));
            case "vec3" ->
                oneIn(2)
                        ? "u." + swizzle(4, 3)
                        : "vec3(%s, %s)".formatted(value("vec2", depth - 1), value("float", depth - 1));
            case "mat2" -> "mat2(%s, %s)".formatted(value("vec2", depth - 1), value("vec2", depth - 1));
            case "S" ->
                "S(%s, %s, %s)"
                        .formatted(value("vec3", depth - 1), value("float", depth - 1), value("float[3]", depth - 1));
            default -> "float[3](%s, u.y, %s)".formatted(value("float", depth - 1), value("float", depth - 1));
        };
    }

    private String scalar(int depth) {
        if (depth < 0) {
            return any(List.of(
                    "1.0",
                    "2.0",
                    "(-0.5)",
                    "K",
                    "KNOB",
                    "u.x",
                    "u.z",
                    "cell",
                    "peek()",
                    value("int", 0) + " * 1.0",
                    visible.get("g").equals("float") ? "G" : "K"));
        }
        String x = value("float", depth);
        return switch (random.nextInt(16)) {
            case 0, 9 -> "poke(" + x + ")";
            case 1 -> "pure(" + x + ")";
            case 2 -> "pick(" + target("float") + ")";
            case 3 -> "TWICE(" + x + ")";
            case 4 -> "MIX(" + x + ", " + value("float", depth) + ")";
            case 5 -> "(" + target("float") + any(List.of("++", " = " + x, " *= " + x)) + ")";
            case 6 -> "(u.y < 0.5 ? " + x + " : " + value("float", depth) + ")";
            case 7 -> "max(" + x + ", " + value("float", depth) + ")";
            case 8 -> "(" + assignment() + ", " + x + ")";
            case 10 -> "vec2(" + x + ", " + value("float", depth) + ").y";
            default -> x + any(List.of(" + ", "-", " * ")) + value("float", depth);
        };
    }

    private String target(String type) {
        String place = place(type);
        return place != null ? place : "o." + swizzle(4, type.equals("float") ? 1 : type.equals("vec2") ? 2 : 3);
    }

    /** A writable place of a type, or null if no variable has one. */
    private String place(String type) {
        List<String> places = new ArrayList<>();
        visible.forEach((name, whole) -> addPlaces(name, whole, type, places));
        return places.isEmpty() ? null : any(places);
    }

    private void addPlaces(String path, String whole, String wanted, List<String> places) {
        if (whole.equals(wanted)) {
            places.addAll(List.of(path, path));
        }
        int size = wanted.equals("float") ? 1 : wanted.startsWith("vec") ? wanted.charAt(3) - '0' : 9;
        switch (whole) {
            case "vec2", "vec3" -> {
                if (size <= whole.charAt(3) - '0') {
                    places.add(path + "." + swizzle(whole.charAt(3) - '0', size));
                }
            }
            case "mat2" -> addPlaces(path + "[" + index(2) + "]", "vec2", wanted, places);
            case "float[3]" -> addPlaces(path + "[" + index(3) + "]", "float", wanted, places);
            case "S" -> {
                addPlaces(path + ".v", "vec3", wanted, places);
                addPlaces(path + ".f", "float", wanted, places);
                addPlaces(path + ".a", "float[3]", wanted, places);
            }
            default -> {}
        }
    }

    private String index(int length) {
        String name = any(NAMES);
        return !oneIn(4)
                ? String.valueOf(random.nextInt(length))
                : ("int".equals(visible.get(name)) ? name : "n") + " & 1";
    }

    private String swizzle(int width, int size) {
        List<String> letters = new ArrayList<>(
                List.of(any(List.of("xyzw", "rgba")).substring(0, width).split("")));
        Collections.shuffle(letters, random);
        return String.join("", letters.subList(0, size));
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    private void line(String code) {
        text.append(code).append('\n');
    }
}
