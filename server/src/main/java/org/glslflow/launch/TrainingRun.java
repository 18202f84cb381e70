package org.glslflow.launch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;

/** Plays the script to another process, so that its JVM can record which classes it needs. */
final class TrainingRun {
    private static final int KEYSTROKES = 200;

    private final Process server;
    private final Scanner answers;

    private TrainingRun(Process server) {
        this.server = server;
        answers = new Scanner(server.getInputStream(), StandardCharsets.UTF_8);
    }

    static Path writeShader(Path folder) throws IOException {
        return Files.writeString(folder.resolve("rehearsal.frag"), TrainingScript.shader());
    }

    /** Plays the editor's part, up to asking the server to exit. */
    static Process edit(Process server, Path shader) throws IOException {
        TrainingScript script = new TrainingScript(shader.toUri());
        TrainingRun rehearsal = new TrainingRun(server);
        rehearsal.play(script.opening("\"processId\":" + ProcessHandle.current().pid() + ",\"rootUri\":\""
                + shader.resolveSibling(".").normalize().toUri() + "\","));
        for (int i = 0; i < KEYSTROKES; i++) {
            rehearsal.play(script.keystroke(i));
        }
        rehearsal.play(script.closing());
        return server;
    }

    private void play(List<TrainingScript.Message> messages) throws IOException {
        for (TrainingScript.Message message : messages) {
            server.getOutputStream().write(message.bytes());
            server.getOutputStream().flush();
            if (message.id() != null && answers.findWithinHorizon(message.id(), 0) == null) {
                throw new IOException("a request was not answered");
            }
        }
    }
}
