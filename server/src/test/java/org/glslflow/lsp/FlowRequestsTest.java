package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In each shader, {@code ‸} is the cursor, and a second one ends a selection. */
class FlowRequestsTest {
    private static final String HEAD =
            "#version 450\nuniform float a, b, c;\nuniform bool flag;\nout vec4 color;\nout float other;\n";

    @TempDir
    Path folder = Path.of("");

    private JsonElement ask(String method, String marked, Object... more) throws IOException {
        String text = HEAD + marked;
        Position start = Text.of(text.substring(0, text.indexOf('‸'))).end();
        Position end = Text.of(text.substring(0, text.lastIndexOf('‸')).replace("‸", ""))
                .end();
        URI uri = folder.resolve("flow.frag").toUri();
        try (TestClient client = new TestClient(folder, "{}")) {
            client.open(uri, text.replace("‸", ""));
            Map<String, Object> params = TestClient.at(uri, start, more);
            params.put("range", Wire.of(new Range(start, end)));
            return client.request("glslflow/" + method, params);
        }
    }

    /** Each step once, with its role if that is not plain, under the first step that leads to it. */
    private String trace(String direction, String marked) throws IOException {
        return tree(
                ask("trace", marked)
                        .getAsJsonObject()
                        .getAsJsonObject(direction)
                        .getAsJsonArray("steps"),
                0,
                "",
                new HashSet<>());
    }

    private static String tree(JsonArray steps, int index, String indent, Set<Integer> seen) {
        if (!seen.add(index)) {
            return "";
        }
        JsonObject step = steps.get(index).getAsJsonObject();
        String role = Probe.text(step, "role");
        StringBuilder text = new StringBuilder(
                indent + Probe.text(step, "label") + (role.equals("value") ? "" : " [" + role + "]") + "\n");
        step.getAsJsonArray("next").forEach(next -> text.append(tree(steps, next.getAsInt(), indent + " ", seen)));
        return text.toString();
    }

    private static String rows(JsonElement holder, String key) {
        return holder.getAsJsonObject().getAsJsonArray(key).asList().stream()
                .map(row ->
                        Map.of("added", "+", "removed", "-").getOrDefault(String.valueOf(Probe.text(row, "change")), "")
                                + Probe.text(row, "text") + "\n")
                .collect(Collectors.joining());
    }

    @Test
    void sourcesFollowComponentsAndTheCallThatWasMade() throws IOException {
        assertEquals("""
            v.x
             v = twice(vec2(a, b)) [call]
              return x * 2.0
               x = vec2(a, b) [argument]
                a [input]
            """, trace("sources", """
                vec2 twice(vec2 x) { return x * 2.0; }
                void main() { vec2 v = twice(vec2(a, b)); other = ‸v.x; color.xy = twice(vec2(c)); }
                """));
    }

    @Test
    void sourcesIncludeConditionsOutArgumentsAndGlobals() throws IOException {
        assertEquals("""
            r
             pick(r) [call]
              o = g
               pick(r) [call]
                g = b
                 b [input]
             r [unset]
             if (flag) [condition]
              flag [input]
            """, trace("sources", """
                float g;
                void pick(out float o) { o = g; }
                void main() { g = b; float r; if (flag) { pick(r); } other = ‸r; }
                """));
    }

    @Test
    void effectsLeaveThroughEveryCallerAndSkipOtherComponents() throws IOException {
        assertEquals("""
            x * x
             return x * x
              s = square(a) [call]
               v = vec2(s, b)
                color.x = v.x [output]
              t = square(c) [call]
               if (t > 1.0) [condition]
                discard; [output]
            """, trace("effects", """
                float square(float x) { return ‸x * x‸; }
                void main() {
                    float s = square(a); vec2 v = vec2(s, b); color.x = v.x; other = v.y;
                    float t = square(c); if (t > 1.0) discard;
                }
                """));
    }

    @Test
    void whatAHostsEntryPointLeavesIsAnOutput() throws IOException {
        assertEquals("""
            p.x
             result = vec4(p.x) [output]
            """, trace("effects", """
                void mainImage(out vec4 result, vec2 p) { result = vec4(‸p.x‸); }
                """));
    }

    @Test
    void aConditionAffectsWhatItsCallsDo() throws IOException {
        assertEquals("""
            a
             if (a > 0.5) [condition]
              f() [call]
               drop() [call]
                discard; [output]
               total = 1.0 [output]
            """, trace("effects", """
                buffer B { float total; };
                void drop() { discard; }
                void f() { float t = b; if (t > c) drop(); total = 1.0; }
                void main() { if (‸a > 0.5) f(); }
                """));
    }

    @Test
    void aGlobalComesFromItsInitializer() throws IOException {
        assertEquals("""
            h.y
             h = vec2(c, g)
              g = a * 2.0
               a [input]
            """, trace("sources", """
                float g = a * 2.0;
                vec2 h = vec2(c, g);
                void main() { other = ‸h.y‸; }
                """));
    }

    @Test
    void aDeclarationAffectsAllThatReadIt() throws IOException {
        assertEquals("""
            gain
             g = gain * 2.0
              other = g [output]
             color.x = gain [output]
            """, trace("effects", """
                uniform float ‸gain;
                float g = gain * 2.0;
                void main() { other = g; color.x = gain; }
                """));
    }

    @Test
    void aMemberOfABlockAffectsOnlyItsOwnReaders() throws IOException {
        assertEquals("""
            gain
             other = u.gain [output]
            """, trace("effects", """
                uniform U { float ‸gain; float bias; } u;
                void main() { other = u.gain; color.x = u.bias; }
                """));
    }

    @Test
    void aMemberOfABlockWithoutANameDoesToo() throws IOException {
        assertEquals("""
            gain
             other = gain [output]
            """, trace("effects", """
                uniform U { float ‸gain; float bias; };
                void main() { other = gain; color.x = bias; }
                """));
    }

    @Test
    void whatIsUndeclaredIsNoConstant() throws IOException {
        assertEquals("""
            t
             t = rng() * 2.0
              rng() [unknown]
            """, trace("sources", """
                void main() { float t = rng() * 2.0; other = ‸t; }
                """));
    }

    @Test
    void sourcesFollowComponentsThroughBuiltins() throws IOException {
        assertEquals("""
            w.x
             w = tan(vec2(a, b))
              a [input]
            """, trace("sources", """
                void main() { vec2 w = tan(vec2(a, b)); other = ‸w.x; }
                """));
    }

    @Test
    void effectsFollowComponentsThroughCalls() throws IOException {
        assertEquals("""
            a
             p = vec2(b, a) [argument]
              return vec2(p.y, p.x)
               w = swap(vec2(b, a)) [call]
                other = w.x [output]
            """, trace("effects", """
                vec2 swap(vec2 p) { return vec2(p.y, p.x); }
                void main() { vec2 w = swap(vec2(b, ‸a)); other = w.x; color.x = w.y; }
                """));
    }

    @Test
    void aLoopIsTracedOnce() throws IOException {
        assertEquals("""
            sum
             sum = 0.0 [constant]
             sum += a
              if (sum < b) [condition]
               b [input]
              a [input]
            """, trace("sources", "void main() { float sum = 0.0; while (sum < b) sum += a; other = ‸sum; }"));
    }

    @Test
    void ssaNamesNeverCollide() throws IOException {
        assertEquals(
                """
                void f(float x_1, inout vec2 v) {
                    float x_2 = x_1;
                    if (flag) {
                        float x_3 = a;
                        vec2 v_1 = v with .y = x_3;
                    }
                    vec2 v_2 = phi(v_1, v);
                    float other_1 = x_2 + undef;
                }
                """,
                rows(
                        ask(
                                "ssa",
                                "void f(float x_1, inout vec2 v) { float x = x_1, u; if (flag) { float x = a; v.y = x;"
                                        + " } ‸other = x + u; }"),
                        "rows"));
        assertTrue(ask("ssa", "uniform float ‸d;").isJsonNull());
    }

    @Test
    void theOptimisedViewShowsWhatTheChosenPassesChange() throws IOException {
        assertEquals(
                """
                void main() {
                -    float t = a;
                -    other = t;
                +    float t;
                +    other = a;
                }
                """,
                rows(
                        ask(
                                "optimized",
                                "void main() { float t = a; ‸other = t; }",
                                "passes",
                                List.of("copy-propagation", "dead-assignment")),
                        "rows"));
    }

    @Test
    void rowsOfGlslIrLeadToTheirStatements() throws IOException {
        JsonElement answer = ask("optimized", "void main() {\nif (flag)\n‸other = a;\n}", "mesa", true);
        List<String> linked = answer.getAsJsonObject().getAsJsonArray("rows").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(row -> row.has("source") && Probe.text(row, "text").contains("var_ref"))
                .map(row -> Probe.text(row, "text").strip().split(" ", 2)[0]
                        + row.getAsJsonObject("source")
                                .getAsJsonObject("range")
                                .getAsJsonObject("start")
                                .get("line"))
                .toList();
        assertEquals(List.of("(if6", "(assign7"), linked);
    }

    @Test
    void theGraphHasPhisAndBackEdgesAndNoEmptyBlocks() throws IOException {
        StringBuilder graph = new StringBuilder();
        JsonElement answer = ask(
                "graph",
                "void main() { ‸float s = a; while (s < b) { if (flag) break; s += c; } other = s; return; other ="
                        + " a; }");
        for (JsonElement node : answer.getAsJsonObject().getAsJsonArray("nodes")) {
            graph.append((rows(node, "phis") + rows(node, "rows")).replace('\n', ' '));
            node.getAsJsonObject()
                    .getAsJsonArray("edges")
                    .forEach(edge -> graph.append(Probe.text(edge, "label"))
                            .append(Probe.text(edge, "back").equals("true") ? "^" : ">")
                            .append(Probe.text(edge, "target"))
                            .append(','));
            graph.append('\n');
        }
        assertEquals("""
            void main() float s_1 = a; >1,
            float s_2 = phi(s_1, s_3); if (s_2 < b) true>2,false>4,
            if (flag) true>4,false>3,
            float s_3 = s_2 + c; ^1,
            float other_1 = s_2; return; >5,
            exit\s
            """, graph.toString());
    }
}
