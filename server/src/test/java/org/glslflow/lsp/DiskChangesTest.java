package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Files that change with no word from the client, have several paths, or are not UTF-8. */
class DiskChangesTest {
    private static final String HEADER = "float shade(float v) { return v; }\n";
    private static final String SHADER =
            "#version 330\n#include \"lib.glsl\"\nout float o;\nvoid main() { o = shade(1.0); }\n";
    private static final Position CALL = new Position(3, 19);

    @TempDir
    Path root;

    private TestClient client;

    private URI write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text).toUri();
    }

    private URI open(URI uri) throws IOException {
        if (client == null) {
            client = new TestClient(Files.createDirectories(root.resolve("game")), TestClient.CAPABLE);
            client.request("workspace/symbol", Map.of("query", "?"));
        }
        client.open(uri, client.text(uri).toString());
        return uri;
    }

    @AfterEach
    void close() throws IOException {
        client.close();
    }

    private JsonObject rename(URI uri) {
        return client.request("textDocument/rename", TestClient.at(uri, CALL, "newName", "lit"))
                .getAsJsonObject();
    }

    private void assertRenames(URI from, URI... files) {
        Map<URI, Text> edited = client.edited(rename(from));
        assertEquals(Set.of(files), edited.keySet());
        edited.forEach(
                (uri, text) -> assertEquals(client.text(uri).toString().replace("shade", "lit"), text.toString()));
    }

    private String findings(URI uri) {
        return client.request("textDocument/diagnostic", TestClient.at(uri, CALL))
                .getAsJsonObject()
                .get("items")
                .toString();
    }

    private void assertRefused(URI uri, String reason) {
        String message =
                assertThrows(ResponseErrorException.class, () -> rename(uri)).getMessage();
        assertTrue(message.contains(reason), message);
    }

    @Test
    void renameEditsTheFilesAsTheyAreNow() throws IOException {
        URI header = write("game/lib.glsl", HEADER + "  ");
        URI shader = open(write("game/a.frag", SHADER));
        assertRenames(shader, shader, header);
        FileTime written = Files.getLastModifiedTime(Path.of(header));
        Files.setLastModifiedTime(Path.of(write("game/lib.glsl", "  " + HEADER)), written);
        assertRenames(shader, shader, header, write("game/sub/new.frag", SHADER));
    }

    @Test
    void aHeaderOutsideTheFoldersIsFollowed() throws IOException {
        URI header = write("engine/lib.glsl", HEADER);
        write("engine/all.txt", "#include \"lib.glsl\"\n");
        URI other = write("game/b.frag", SHADER.replace("lib.glsl", "../engine/all.txt"));
        URI shader = open(write("game/a.frag", SHADER.replace("lib.glsl", "../engine/lib.glsl")));
        assertRenames(shader, shader, header, other);
        write("engine/lib.glsl", HEADER.replace("shade", "tint"));
        client.tell("textDocument/didSave", TestClient.at(shader, CALL));
        assertTrue(findings(shader).contains("shade"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileIsOneByWhicheverLinksItIsReached() throws IOException {
        Files.createSymbolicLink(root.resolve("game"), Files.createDirectory(root.resolve("real")));
        URI header = write("game/common/base.glsl", HEADER);
        URI first = write("game/x/a.frag", SHADER);
        URI second = write("game/y/b.frag", SHADER);
        URI link = Files.createSymbolicLink(root.resolve("game/x/lib.glsl"), Path.of(header))
                .toUri();
        Files.createSymbolicLink(root.resolve("game/y/lib.glsl"), Path.of(header));
        assertRenames(open(first), first, second, header);
        assertRenames(first, first, second, open(link));
        client.edit(link, new TextEdit(Range.of(0, 6, 0, 11), "tint"));
        assertTrue(findings(open(second)).contains("shade"));
    }

    @Test
    void aClosedFileIsNotEditedWhereItsEncodingLeavesADoubt() throws IOException {
        Path header = Path.of(write("game/lib.glsl", ""));
        URI shader = open(write("game/a.frag", SHADER));
        Files.writeString(header, "/* 计算 */ " + HEADER, Charset.forName("GBK"));
        assertRefused(shader, "lib.glsl is not UTF-8");
        Files.writeString(header, HEADER, StandardCharsets.UTF_16);
        assertRefused(shader, "lib.glsl is UTF-16");
        Files.writeString(header, HEADER + "// 计算\n", Charset.forName("GBK"));
        JsonObject edit = rename(shader);
        assertTrue(edit.get("documentChanges").toString().contains("\"annotationId\":\"confirm\""));
        assertTrue(edit.getAsJsonObject("changeAnnotations")
                .getAsJsonObject("confirm")
                .get("needsConfirmation")
                .getAsBoolean());
    }

    @Test
    void discardingAnEditToAHeaderTellsTheClient() throws IOException {
        URI header = open(write("game/lib.glsl", HEADER));
        URI shader = open(write("game/a.frag", SHADER));
        client.edit(header, new TextEdit(Range.of(0, 6, 0, 11), "tint"));
        assertTrue(findings(shader).contains("shade"));
        client.unasked.clear();
        client.tell("textDocument/didClose", TestClient.at(header, CALL));
        assertEquals("[]", findings(shader));
        assertTrue(client.unasked.toString().contains("glslflow/contextChanged"));
    }

    @Test
    void symbolsOfClosedFilesAreFoundInEveryBranch() throws IOException {
        write("game/fog.glsl", """
            #define FOG 1
            struct Fog { float fogDepth; };
            #ifdef FAR
            const float fogEnd = 1.0;
            #endif
            float fog(float fogStart) { float fogLocal = fogEnd; return fogLocal; }
            """);
        open(write("game/a.frag", SHADER));
        assertEquals(List.of("FOG 14", "Fog 5", "fog 12", "fogDepth 8", "fogEnd 14"), symbols("fog"));
    }

    @Test
    void aSymbolIsFoundByItsWholeNameHoweverManyOthersHoldIt() throws IOException {
        write(
                "game/many.glsl",
                IntStream.range(0, 300).mapToObj(i -> "float fog" + i + ";\n").collect(Collectors.joining()));
        write("game/one.glsl", "float fog;\n");
        open(write("game/a.frag", SHADER));
        assertEquals("fog 13", symbols("fog").get(0));
    }

    private List<String> symbols(String query) {
        return client.request("workspace/symbol", Map.of("query", query)).getAsJsonArray().asList().stream()
                .map(symbol -> Probe.text(symbol, "name") + " " + Probe.number(symbol, "kind"))
                .toList();
    }

    @Test
    void anEarlierVersionFindsItsIncludes() throws IOException {
        write("game/lib.glsl", HEADER);
        URI version = URI.create("git:" + open(write("game/a.frag", SHADER)).getRawPath() + "?%7B%22ref%22:%22~%22%7D");
        client.open(version, SHADER);
        assertEquals("[]", findings(version));
    }

    @Test
    void aHeaderFollowsTheVariantOfItsShader() throws IOException {
        write("game/glslflow.json", "{\"variants\": {\"low\": {}, \"high\": {}}}");
        URI header = write("game/lib.glsl", HEADER);
        URI shader = open(write("game/a.frag", SHADER));
        client.tell("glslflow/setContext", TestClient.at(shader, CALL, "key", "variant", "value", "high"));
        assertEquals(
                "high", Probe.text(client.request("glslflow/context", TestClient.at(open(header), CALL)), "variant"));
    }

    @Test
    void anUntrustedFolderSaysWhyAFileIsNotRead() throws IOException {
        write("lib.glsl", HEADER);
        URI shader = write("game/a.frag", SHADER.replace("lib", "../lib") + "#include \"gone.glsl\"\n");
        client = new TestClient();
        client.request(
                "initialize",
                Map.of(
                        "rootUri",
                        root.resolve("game").toUri().toString(),
                        "initializationOptions",
                        Map.of("trusted", false)));
        String findings = findings(open(shader));
        assertTrue(findings.contains("Trust this folder") && findings.contains("cannot find `gone.glsl`"), findings);
    }
}
