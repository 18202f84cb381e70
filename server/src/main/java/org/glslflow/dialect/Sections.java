package org.glslflow.dialect;

import java.net.URI;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Files that hold their stages one after another, each under a marker: RetroArch's {@code #pragma stage vertex}, Godot's
 * {@code #[vertex]}, or {@code #shader vertex} and {@code #type vertex}. What precedes the first marker goes with all.
 */
final class Sections {
    private Sections() {}

    /** That a trimmed line opens, if it is a marker. */
    static @Nullable Stage stageOf(String line) {
        if (!(line.startsWith("#[")
                || line.startsWith("#shader ")
                || line.startsWith("#type ")
                || line.startsWith("#pragma stage "))) {
            return null;
        }
        List<String> words = Words.of(line);
        return words.isEmpty() ? null : Stages.named(words.get(words.size() - 1));
    }

    static List<Slice> split(URI uri, Text text) {
        List<Slice> slices = new ArrayList<>();
        for (Stage stage : stages(text)) {
            StringBuilder kept = new StringBuilder();
            Stage current = stage;
            for (int i = 0; i < text.lineCount(); i++) {
                Stage opened = stageOf(text.line(i).trim());
                current = opened == null ? current : opened;
                String line = text.lineWithEnd(i);
                kept.append(
                        line,
                        opened == null && current == stage ? 0 : text.line(i).length(),
                        line.length());
            }
            slices.add(new Slice(new Source(uri, Text.of(kept.toString())), "", stage, ""));
        }
        return slices;
    }

    private static Set<Stage> stages(Text text) {
        Set<Stage> stages = EnumSet.noneOf(Stage.class);
        for (int i = 0; i < text.lineCount(); i++) {
            Stage stage = stageOf(text.line(i).trim());
            if (stage != null) {
                stages.add(stage);
            }
        }
        return stages;
    }
}
