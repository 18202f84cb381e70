package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class InspectedPixelTest {
    /** They come from another thread, so they are asked for until they are there. */
    private static List<String> awaitHints(TestClient client, URI uri) throws InterruptedException {
        while (true) {
            List<JsonElement> hints = client.request("textDocument/inlayHint", TestClient.at(uri, new Position(0, 0)))
                    .getAsJsonArray()
                    .asList();
            if (!hints.isEmpty()) {
                return hints.stream()
                        .map(hint -> hint.getAsJsonObject().get("label").getAsString())
                        .toList();
            }
            Thread.sleep(20);
        }
    }

    @Test
    @Timeout(300)
    void anyEditorGetsTheValuesAndTheyFollowEdits(@TempDir Path folder) throws IOException, InterruptedException {
        URI uri = folder.resolve("a.frag").toUri();
        try (TestClient client = new TestClient(folder, "{}")) {
            client.open(uri, "out vec2 o;\nvoid main() {\nfloat x = gl_FragCoord.x * 2.0;\no = vec2(x, 1.0);\n}");
            client.request(
                    "workspace/executeCommand",
                    Map.of(
                            "command",
                            "glslflow.inspectPixel",
                            "arguments",
                            List.of(Map.of("uri", uri.toString(), "pixel", List.of(3, 0)))));
            assertEquals(List.of("x = 7.0", "o = vec2(7.0, 1.0)"), awaitHints(client, uri));

            client.edit(uri, new TextEdit(Range.of(2, 27, 2, 28), "4"));
            assertEquals(List.of("x = 14.0", "o = vec2(14.0, 1.0)"), awaitHints(client, uri));
            String hover = client.request("textDocument/hover", TestClient.at(uri, new Position(3, 9)))
                    .toString();
            assertTrue(hover.contains("At pixel 3,0: `14.0`"), hover);
        }
    }
}
