package org.glslflow.debug;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.glslflow.ide.Ide;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test sends a whole script through the protocol, and compares what a user would see. */
class DebugAdapterTest {
    private static final String SHADER = """
        #version 330
        #include "lib.glsl"
        uniform float gain = 0.5;
        out vec4 color;
        void main() {
            vec2 p = gl_FragCoord.xy;
            float sum = 0.0;
            for (int i = 0; i < 3; i++)
                sum += twice(p.x) * float(i);

            if (sum > 100.0) discard;
            color = vec4(sum * gain);
        }
        """;
    private static final String LIBRARY = """
        float calls = 0.0;
        float twice(float x) {
            calls += 1.0;
            return x * 2.0;
        }
        """;

    @TempDir
    Path folder;

    private final StringBuilder script = new StringBuilder();
    private int sequence;

    private void send(String command, Map<String, ?> arguments) {
        String body = new Gson()
                .toJson(Map.of("seq", ++sequence, "type", "request", "command", command, "arguments", arguments));
        script.append("Content-Length: ")
                .append(body.getBytes(UTF_8).length)
                .append("\r\n\r\n")
                .append(body);
    }

    private void launch(String name, String text, Map<String, ?> more) throws IOException {
        Files.writeString(folder.resolve("lib.glsl"), LIBRARY);
        Map<String, Object> arguments = new HashMap<>(more);
        arguments.put("program", Files.writeString(folder.resolve(name), text).toString());
        send("initialize", Map.of("adapterID", "glslflow"));
        send("launch", arguments);
    }

    private void launch() throws IOException {
        launch("a.frag", SHADER, Map.of("pixel", List.of(3, 4)));
    }

    private void breakAt(String name, Map<String, ?> breakpoint) {
        send(
                "setBreakpoints",
                Map.of("source", Map.of("path", folder.resolve(name).toString()), "breakpoints", List.of(breakpoint)));
    }

    private void move(String... commands) {
        for (String command : commands) {
            send(command, Map.of("threadId", 1));
            send("stackTrace", Map.of("threadId", 1));
        }
    }

    private void watch(String... expressions) {
        for (String expression : expressions) {
            send("evaluate", Map.of("expression", expression, "frameId", 1));
        }
    }

    private void expect(String... lines) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        DebugAdapter.serve(
                new Ide(Options.NONE, new Disk()).engine(),
                new ByteArrayInputStream(script.toString().getBytes(UTF_8)),
                out);
        List<String> seen = new ArrayList<>();
        for (String message : out.toString(UTF_8).split("Content-Length: \\d+\r\n\r\n")) {
            String line = message.isEmpty()
                    ? ""
                    : describe(JsonParser.parseString(message).getAsJsonObject());
            if (!line.isEmpty()) {
                seen.add(line);
            }
        }
        assertEquals(String.join("\n", lines), String.join("\n", seen));
    }

    private static String describe(JsonObject message) {
        JsonObject body = message.get("body") instanceof JsonObject object ? object : new JsonObject();
        if (message.has("message")) {
            return "error: " + text(message, "message");
        }
        return switch (text(message, message.has("event") ? "event" : "command")) {
            case "stopped" -> text(body, "reason").equals("step") ? "" : text(body, "reason");
            case "output" -> text(body, "output").strip();
            case "terminated" -> "terminated";
            case "evaluate" -> "= " + text(body, "result");
            case "stackTrace" -> each(body, "stackFrames", frame -> text(frame, "name") + ":" + text(frame, "line"));
            case "variables" ->
                each(body, "variables", variable -> text(variable, "name") + " = " + text(variable, "value"));
            default -> "";
        };
    }

    private static String text(JsonObject object, String key) {
        return object.get(key).getAsString();
    }

    private static String each(JsonObject body, String key, Function<JsonObject, String> describe) {
        return body.getAsJsonArray(key).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(describe)
                .collect(Collectors.joining("; "));
    }

    @Test
    void stepsOverInOutAndBack() throws IOException {
        launch();
        move(
                "configurationDone",
                "next",
                "next",
                "next",
                "stepIn",
                "next",
                "stepOut",
                "next",
                "next",
                "stepBack",
                "stepBack");
        expect(
                "entry",
                "main:6",
                "main:7",
                "main:8",
                "main:9",
                "twice:3; main:9",
                "twice:4; main:9",
                "main:9",
                "main:8",
                "main:9",
                "main:8",
                "main:9");
    }

    @Test
    void theLastPauseHasTheOutputs() throws IOException {
        launch();
        breakAt("a.frag", Map.of("line", 10));
        move("configurationDone", "next", "next");
        send("scopes", Map.of("frameId", 1));
        for (int reference : List.of(1, 2, 3, 4)) {
            send("variables", Map.of("variablesReference", reference));
        }
        watch("color.x + calls");
        move("continue");
        expect(
                "breakpoint",
                "main:11",
                "main:12",
                "main:13",
                "p = vec2(3.5, 4.5); sum = 21.0",
                "calls = 3.0; color = vec4(10.5, 10.5, 10.5, 10.5)",
                "gl_FragCoord = vec4(3.5, 4.5, 0.5, 1.0); gain = 0.5",
                "x = 3.5; y = 4.5",
                "= 13.5",
                "The colour is vec4(10.5, 10.5, 10.5, 10.5)",
                "terminated");
    }

    @Test
    void breakpointsHaveConditionsAndWorkBackwards() throws IOException {
        launch();
        breakAt("lib.glsl", Map.of("line", 4, "condition", "calls > 1.5"));
        breakAt("a.frag", Map.of("line", 9, "logMessage", "turn {i}: {sum + 1.0}"));
        move("configurationDone", "continue", "reverseContinue");
        watch("calls");
        send("evaluate", Map.of("expression", "sum + float(i)", "frameId", 2));
        move("reverseContinue");
        expect(
                "turn 0: 1.0",
                "turn 1: 1.0",
                "breakpoint",
                "twice:4; main:9",
                "turn 2: 8.0",
                "breakpoint",
                "twice:4; main:9",
                "breakpoint",
                "twice:4; main:9",
                "= 2.0",
                "= 1.0",
                "entry",
                "main:6");
    }

    @Test
    void aWatchIsAnyExpressionThatChangesNothing() throws IOException {
        launch();
        breakAt("a.frag", Map.of("line", 9, "hitCondition", "3"));
        move("configurationDone");
        watch("dFdx(sum)", "mat2(p, p.yx)[i - 1]", "i++", "missing");
        expect(
                "breakpoint",
                "main:9",
                "= 2.0",
                "= vec2(4.5, 3.5)",
                "error: `i++` would change what the shader computes",
                "error: `missing` is not declared");
    }

    @Test
    void stopsAtTheFirstNanInAString() throws IOException {
        launch("a.c", """
            const char *fs = "#version 330\\nout vec4 o;\\nvoid main() {\\n"
                "float a = -gl_FragCoord.x;\\n"
                "float b = sqrt(a);\\n"
                "o = vec4(b); }";
            """, Map.of("pixel", List.of(0, 0)));
        send("setExceptionBreakpoints", Map.of("filters", List.of("nan")));
        move("configurationDone");
        watch("a * 2.0");
        expect("exception", "main:3", "= -1.0");
    }

    @Test
    void anEndlessLoopPausesAtTheLimit() throws IOException {
        launch(
                "a.frag",
                "out vec4 o;\nvoid main() {\nwhile (gl_FragCoord.x > 0.0) o.x += 1.0;\n}",
                Map.of("stopOnEntry", false));
        move("configurationDone");
        expect("exception", "main:3");
    }

    @Test
    void debugsAComputeInvocationOfATest() throws IOException {
        launch("a.shader_test", """
            [require]
            GLSL >= 4.30
            [compute shader]
            layout(local_size_x = 4) in;
            layout(std430, binding = 0) buffer Data { uint squares[]; };
            void main() {
                uint id = gl_GlobalInvocationID.x;
                squares[id] = id * id;
            }
            [test]
            ssbo 0 32
            compute 2 1 1
            """, Map.of("invocation", List.of(6, 0, 0)));
        move("configurationDone", "next", "next");
        watch("squares[id] + 1u");
        move("continue");
        expect("entry", "main:7", "main:8", "main:9", "= 37", "The test passes.", "terminated");
    }

    @Test
    void badArgumentsAreNamed() throws IOException {
        launch("a.frag", SHADER, Map.of("pixel", List.of(1)));
        launch("a.frag", SHADER, Map.of("pixel", List.of(9, 9), "size", List.of(8, 8)));
        send("launch", Map.of());
        expect(
                "error: `pixel` takes an array of 2 whole numbers",
                "error: pixel 9,9 is outside the picture of 8 by 8",
                "error: `program` must name a shader");
    }
}
