package org.glslflow.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.ir.Routine;
import org.glslflow.text.Resources;
import org.glslflow.workspace.Settings;
import org.junit.jupiter.api.Test;

/** No code outside this package spells a host's name, one of its directives or an entry point. Comments may. */
class HostNamesTest {
    private static final Pattern STRING_OR_COMMENT =
            Pattern.compile("(\"(?:\\\\.|[^\"\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\n])++')|//.*|/\\*(?s:.*?)\\*/");

    private static final String WORD_START = "(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))";

    /** These are ordinary words too, so they count only as a whole string. */
    private static final Set<String> ORDINARY = Set.of(Routine.MAIN, "three", "transition");

    private static Pattern forbidden() {
        Set<String> names = new HashSet<>(ORDINARY);
        Hosts.ALL.stream().filter(host -> host != Hosts.UNKNOWN).forEach(host -> names.add(host.id));
        names.addAll(Hosts.CONVENTIONS.entryPoints());
        names.addAll(Hosts.CONVENTIONS.directives().keySet());
        // It is also the suffix of a file.
        names.remove("hook");
        names.removeAll(Conventions.PLAIN.directives().keySet());
        List<String> patterns = names.stream()
                .map(name -> ORDINARY.contains(name) ? '"' + name + '"' : WORD_START + "(?i:" + name + ")(?![a-z])")
                .toList();
        return Pattern.compile(String.join("|", patterns));
    }

    private static List<String> spellings(String java) {
        String code = STRING_OR_COMMENT.matcher(java).replaceAll("$1");
        return forbidden().matcher(code).results().map(found -> found.group()).toList();
    }

    @Test
    void namesAreFoundInCodeAndNotInComments() {
        assertEquals(
                List.of("\"main\"", "moj_import", "SHADERTOY"),
                spellings("f(\"main\", \"// moj_import\", SHADERTOY); // mainImage\n /* Iris */ main(three);"));
    }

    @Test
    void onlyTheHostPackageSpellsThem() throws IOException {
        List<String> found = new ArrayList<>();
        int files = 0;
        for (Path root : sourceRoots()) {
            try (Stream<Path> all = Files.walk(root)) {
                for (Path file :
                        all.filter(each -> each.toString().endsWith(".java")).toList()) {
                    files++;
                    if (!file.startsWith(root.resolve("host"))) {
                        spellings(Files.readString(file)).forEach(name -> found.add(file.getFileName() + ": " + name));
                    }
                }
            }
        }
        assertTrue(files > 100, "the sources were not found");
        // The language itself names `main`, in one place.
        assertEquals(List.of("Routine.java: \"main\""), found);
    }

    @Test
    void theSchemaListsEveryHostAndTarget() {
        JsonObject keys = JsonParser.parseString(Resources.read(Settings.class, "glslflow.schema.json"))
                .getAsJsonObject()
                .getAsJsonObject("properties");
        assertEquals(Hosts.ALL.stream().map(host -> host.id).sorted().toList(), values(keys, "dialect"));
        assertEquals(Api.ids().stream().sorted().toList(), values(keys, "target"));
    }

    private static List<String> values(JsonObject keys, String key) {
        return keys.getAsJsonObject(key).getAsJsonArray("enum").asList().stream()
                .map(JsonElement::getAsString)
                .sorted()
                .toList();
    }

    private static List<Path> sourceRoots() throws IOException {
        try (Stream<Path> modules = Files.list(Path.of(".."))) {
            return modules.map(module -> module.resolve("src/main/java/org/glslflow"))
                    .filter(Files::isDirectory)
                    .toList();
        }
    }
}
