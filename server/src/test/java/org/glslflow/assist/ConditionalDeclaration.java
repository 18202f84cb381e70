package org.glslflow.assist;

import java.util.List;

/**
 * The ways in which a knob can change what a function means from outside it. Each has declarations, in which {@code #if ?} stands
 * for some condition, and statements that use them, in which {@code $} stands for any value of type {@code float}.
 */
enum ConditionalDeclaration {
    QUALIFIERS(
            """
        #if ?
        layout(location = 1) out vec4 glow;
        uniform float gain;
        #define EXPORT layout(location = 2) out
        #define BY inout
        #define FIXED const
        #else
        vec4 glow;
        const float gain = 1.5;
        #define EXPORT
        #define BY
        #define FIXED
        #endif
        EXPORT float extra;
        float halve(BY float x) { x *= 0.5; return x; }
        """,
            "glow = vec4($);",
            "extra = $;",
            "float t = $, k = t; halve(t); o.x += t + k * 3.0;",
            "float t = $; float k = halve(t); o.x += t;",
            "float t = gain; o.y += t;",
            "FIXED float t = 3.0; o.x += $;"),
    FIELDS(
            """
        struct Coat { float base;
        #if ?
        float top;
        #endif
        };
        struct Cell {
        #if ?
        int size;
        #else
        float size;
        #endif
        };
        Coat coated(float x) { Coat t; t.base = x;
        #if ?
        t.top = x + 1.0;
        #endif
        return t; }
        float shade(Coat t) {
        #if ?
        t.base += t.top;
        #endif
        return t.base; }
        """,
            "Coat t = coated($); t.base = $; o.x += shade(t);",
            "Coat t = coated($), k = coated($); k.base = t.base; o.x += shade(k);",
            "Cell t; t.size = 3; o.y += float(t.size / 2);",
            "Cell t; t.size = n; float k = t.size; o.y += k / 2;"),
    LENGTHS(
            """
        #if ?
        #define N 3
        #else
        #define N 2
        #endif
        float[N] filled(float x) { float t[N]; for (int i = 0; i < N; i++) t[i] = x; return t; }
        float total(float t[N]) { float k = 0.0; for (int i = 0; i < N; i++) k += t[i]; return k; }
        """,
            "float t[N] = filled($); t[0] = 1.0; t[1] = $; o.x += total(t);",
            "float t[N] = filled($), k[N] = filled(u.y); k[0] = t[0]; k[1] = t[1]; o.x += total(k);",
            "float t[N] = filled($); int k = t.length(); o.z += float(k) + t[0];"),
    TYPES(
            """
        #if ?
        #define Point vec3
        uniform int count;
        #else
        #define Point vec2
        uniform float count;
        #endif
        """,
            "Point t = Point($); t.x = 1.0; t.y = $; o.x += dot(t, t);",
            "Point t = Point($); t = Point(u.x); o.x += dot(t, t);",
            "Point t = Point($), k = Point(u.x); k.xy = t.xy; o.x += dot(k, k);",
            "float t = count; o.y += t / 2;",
            "o.z += float((count + 2) / 2);"),
    OVERLOADS(
            """
        float visit(float x) { return x; }
        #if ?
        float visit(int x) { h.z += 1.0; return 0.25; }
        #endif
        """,
            "float t = visit(1); o.x += peek();",
            "float t = visit(n); o.x += t * t;",
            "int t = 2; o.y += visit(t) + visit(t + 1);"),
    OPERATORS(
            """
        #if ?
        #define BLEND +=
        #define OP -
        #define SUM 1.0 + 2.0
        #else
        #define BLEND =
        #define OP *
        #define SUM 1.0
        #endif
        """,
            "float t = $; t BLEND u.x; o.x += t;",
            "float t = SUM; o.y += t * u.x;",
            "float t = u.y OP u.z; o.z += t * u.x OP t;",
            "float t = 2.0, k = 3.0; o.w += u.x * t OP k * t;"),
    DEFAULT_PRECISIONS(
            """
        #if ?
        precision mediump float;
        #endif
        """,
            "highp float k = u.x * 3.0; float t = k; o.x += t * 100.0;",
            "float t = u.y; highp float k = t; o.y += k * 100.0;"),
    INCLUDES(
            """
        float tap(float x) { return x; }
        #if ?
        #include "extra.glsl"
        #else
        #define FOG(x) x += 1.0
        #endif
        """,
            "float depth = $; FOG(o.x);",
            "float depth = $, t = depth; FOG(t); o.y += t + depth;",
            "float t = tap(2); o.x += peek();"),
    CALLEES(
            """
        float state = 1.0;
        float report(float x) {
        #if ?
        o.w += state; state = x;
        #endif
        return x; }
        float relay(float x) { return report(x) * 0.5; }
        void reset(inout float x) {
        #if ?
        return;
        #endif
        x = 0.0; }
        #if ?
        #define ease(x) ((x) * (x))
        #define TRACE(x) relay(x)
        #else
        float ease(float x) { return x * 0.5; }
        #define TRACE(x) 0.0
        #endif
        """,
            "float t = relay($); o.x += state;",
            "state = $; relay(u.x); state = 2.0;",
            "state = u.x; float t = state; relay(u.y); o.x += t;",
            "state = 3.0; float k = TRACE(u.y); o.x += state;",
            "float t = state * 2.0; o.y += TRACE($); o.x += t;",
            "float t = $, k = t; reset(t); o.x += t + k;",
            "float t = $, k = ease(t++); o.x += t;",
            "float t = u.x + 1.0; o.x += ease(t);",
            "float t = $; t = TRACE(t); t = 1.0; o.x += t;"),
    SHADOWING(
            """
        #define JOIN2(x, y) x##y
        #define JOIN(x, y) JOIN2(x, y)
        #if ?
        #define MODE 2
        #else
        #define MODE 1
        #endif
        """,
            "float t = $; {\n#if ?\nfloat t;\n#endif\nt = 2.0; } o.x += t;",
            "float t = $, k = t; {\n#if ?\nfloat t = 5.0;\n#endif\no.x += k; }",
            "float t = $, k = u.x; {\n#if ?\nfloat t;\n#endif\nt = k; } o.x += t;",
            "float t = 3.0\n#if ?\n, k = $\n#endif\n;\n#if ?\no.x += k;\n#endif\n",
            "\n#if ?\nvec4 o;\n#endif\no = u * $;",
            "float t1 = $, t2 = u.y * 3.0; o.x += JOIN(t, MODE);");

    /** What {@code extra.glsl} holds. */
    static final String HEADER = """
        #define FOG(x) x *= depth
        float tap(int x) { g += 1.0; return 0.5; }
        """;

    final String declarations;
    final List<String> statements;

    ConditionalDeclaration(String declarations, String... statements) {
        this.declarations = declarations;
        this.statements = List.of(statements);
    }
}
