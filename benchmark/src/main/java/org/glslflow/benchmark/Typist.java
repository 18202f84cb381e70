package org.glslflow.benchmark;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.glslflow.text.Position;
import org.glslflow.text.Text;

/** Starts a language server, opens a scenario's files, and times keystrokes from the edit's sending to the answer's arrival. */
final class Typist implements AutoCloseable {
    private final long launched = System.nanoTime();
    private final Editor editor;
    private final Scenario scenario;
    private final Path asked;
    private Path edited;
    private String before = "";
    private String after = "";
    private Position edit = new Position(0, 0);
    private String typed = "";
    private int keystrokes;

    Typist(List<String> command, Path folder, Scenario scenario) throws IOException {
        this.scenario = scenario;
        editor = new Editor(command, folder);
        asked = folder.resolve(scenario.files().keySet().iterator().next());
        edited = asked;
        for (Map.Entry<String, String> file : scenario.files().entrySet()) {
            String text = file.getValue();
            int mark = text.indexOf(Shaders.EDIT);
            if (mark >= 0) {
                edited = folder.resolve(file.getKey());
                before = text.substring(0, mark);
                after = text.substring(mark + Shaders.EDIT.length());
                edit = Text.of(before).end();
            }
            editor.open(folder.resolve(file.getKey()), text.replace(Shaders.EDIT, ""));
        }
    }

    Connection server() {
        return editor.server();
    }

    /** Milliseconds from the launch to the first hover. */
    double firstHover() throws IOException {
        ask("hover");
        return server().answeredSince(launched);
    }

    /** Milliseconds from one keystroke to the answer to a request such as {@code hover}. */
    double keystroke(String method) throws IOException {
        int length = typed.length();
        typed = scenario.typed().get(keystrokes % scenario.typed().size()).replace("#", Integer.toString(++keystrokes));
        editor.replace(edited, edit, length, typed, () -> before + typed + after);
        long sent = server().sent();
        ask(method);
        return server().answeredSince(sent);
    }

    /** Asks inside the last word that was typed. */
    private void ask(String method) throws IOException {
        JsonObject answer =
                editor.ask(method, asked, new Position(edit.line(), edit.column() + Math.max(0, typed.length() - 3)));
        if (answer.has("error")) {
            throw new IOException(method + " failed: " + answer.get("error"));
        }
    }

    Figure resident() {
        return Figure.of(Usage.residentMib(server().process()));
    }

    @Override
    public void close() {
        editor.close();
    }
}
