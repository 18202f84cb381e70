package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SemanticTokensTest {
    private static final String SHADER = """
        #version 450
        #define K 2.0
        uniform float gain,
            bias;
        float f(float x) {
            float y = x * K;
            return y * gain;
        } float g(float x) {
        #ifdef K
            return f(x) + bias;
        #endif
        }
        /* The end. */
        void main() { g(gain); }
        """;
    private static final List<String> TYPED =
            List.of("", "\n", "x = gain;\n", "x", "; /*", "//", "}", "const ", "#undef K\n");

    @Test
    void deltasLeadToWhatAFreshAnswerHas(@TempDir Path folder) throws IOException {
        URI uri = folder.resolve("a.frag").toUri();
        Random random = new Random(1);
        try (TestClient client = new TestClient(folder, "{}")) {
            client.open(uri, SHADER);
            JsonObject answer = ask(client, uri, "full");
            List<JsonElement> data =
                    new ArrayList<>(answer.getAsJsonArray("data").asList());
            assertTrue(data.size() > 50);
            for (int i = 0; i < 300; i++) {
                Text text = client.text(uri);
                Position at = text.clamp(new Position(random.nextInt(text.lineCount()), random.nextInt(30)));
                Range range = new Range(at, text.clamp(new Position(at.line(), at.column() + random.nextInt(2))));
                client.edit(
                        uri,
                        i % 3 == 2
                                ? new TextEdit(text.range(), SHADER)
                                : new TextEdit(range, TYPED.get(random.nextInt(TYPED.size()))));
                answer = ask(
                        client,
                        uri,
                        "full/delta",
                        "previousResultId",
                        answer.get("resultId").getAsString());
                for (JsonElement each : answer.getAsJsonArray("edits")) {
                    JsonObject edit = each.getAsJsonObject();
                    int start = edit.get("start").getAsInt();
                    data.subList(start, start + edit.get("deleteCount").getAsInt())
                            .clear();
                    data.addAll(start, edit.getAsJsonArray("data").asList());
                }
                JsonObject fresh = ask(
                        client, uri, "range", "range", Wire.of(client.text(uri).range()));
                assertEquals(
                        fresh.getAsJsonArray("data").asList(),
                        data,
                        client.text(uri).toString());
            }
        }
    }

    private static JsonObject ask(TestClient client, URI uri, String kind, Object... more) {
        Map<String, Object> params = TestClient.at(uri, new Position(0, 0), more);
        return client.request("textDocument/semanticTokens/" + kind, params).getAsJsonObject();
    }
}
