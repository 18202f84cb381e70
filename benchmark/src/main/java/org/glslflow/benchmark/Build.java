package org.glslflow.benchmark;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One build of glslflow. */
record Build(Path launcher) {
    static Build in(Path checkout) {
        return new Build(checkout.resolve("target/launcher/bin/glslflow"));
    }

    /** @param words separated by spaces */
    List<String> command(String words, Path... paths) {
        return Stream.of(Stream.of(launcher.toAbsolutePath()), Stream.of(words.split(" ")), Stream.of(paths))
                .flatMap(part -> part.map(Object::toString))
                .toList();
    }

    static String output(ProcessBuilder command) throws IOException {
        return new String(
                command.redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                StandardCharsets.UTF_8);
    }

    /** The messages of the errors in each file that has any, or in what it includes. */
    Map<Path, List<String>> errors(Path folder, List<Path> files, String target) throws IOException {
        List<String> check = command(
                "check --format json --target " + target,
                files.stream().map(folder::relativize).toArray(Path[]::new));
        Map<Path, List<String>> errors = new HashMap<>();
        for (JsonElement each : JsonParser.parseString(output(new ProcessBuilder(check).directory(folder.toFile())))
                .getAsJsonArray()) {
            JsonObject finding = each.getAsJsonObject();
            if (finding.get("severity").getAsString().equals("error")) {
                Path file = folder.resolve(
                        finding.get(finding.has("root") ? "root" : "path").getAsString());
                errors.computeIfAbsent(file, key -> new ArrayList<>())
                        .add(finding.get("message").getAsString());
            }
        }
        return errors;
    }
}
