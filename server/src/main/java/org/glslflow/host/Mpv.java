package org.glslflow.host;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.Words;

/**
 * An mpv user shader is a series of blocks, each under a run of {@code //!} lines. A block with {@code //!HOOK} is a
 * pass, compiled on its own; the others hold textures, buffers and parameters.
 */
final class Mpv extends Host {
    private static final String MARK = "//!";

    /** Lines {@code [start, end)}, with the words of each line of its header. */
    private record Block(int start, int end, List<List<String>> header) {
        List<String> arguments(String command) {
            return header.stream()
                    .filter(words -> words.size() > 1 && words.get(0).equals(command))
                    .map(words -> words.get(1))
                    .toList();
        }
    }

    Mpv() {
        super("mpv", "HOOK");
    }

    @Override
    boolean recognizes(Evidence shader) {
        return shader.clues().linesWith("HOOK").stream().anyMatch(line -> line.startsWith(MARK + "HOOK"));
    }

    @Override
    Stage usualStage(Evidence shader) {
        return Stage.FRAGMENT;
    }

    @Override
    Set<String> entryPoints() {
        return Set.of("hook");
    }

    @Override
    List<Part> parts(Evidence shader) {
        Text text = shader.text();
        List<Block> blocks = blocks(text);
        List<String> data = blocks.stream()
                .flatMap(
                        block -> Stream.concat(block.arguments("TEXTURE").stream(), block.arguments("BUFFER").stream()))
                .toList();
        String parameters = blocks.stream().map(Mpv::parameter).collect(Collectors.joining());
        List<Part> passes = new ArrayList<>();
        for (Block block : blocks) {
            if (!block.arguments("HOOK").isEmpty() && shader.script() == null) {
                Text old = passes.size() < shader.earlier().size()
                        ? shader.earlier().get(passes.size()).source().text()
                        : null;
                Range range = new Range(new Position(block.start, 0), new Position(block.end, 0));
                Text own = old != null && isSame(old, text, block) ? old : Text.of(text.slice(range));
                Stage stage = block.arguments("COMPUTE").isEmpty() ? Stage.FRAGMENT : Stage.COMPUTE;
                Source bindings =
                        shader.preludes().generated("bindings", parameters + declarations(block, data, stage));
                passes.add(new Part(
                        new Source(shader.uri(), own, block.start),
                        "",
                        -1,
                        stage,
                        List.of(),
                        this,
                        environment(shader, stage).prelude(bindings)));
            }
        }
        return passes.isEmpty() ? super.parts(shader) : passes;
    }

    /** A parameter that is a macro, a constant or an enum may be used where a uniform may not, so it is left unknown. */
    private static String parameter(Block block) {
        List<String> names = block.arguments("PARAM");
        List<String> types = block.arguments("TYPE");
        return names.isEmpty()
                        || types.isEmpty()
                        || !List.of("float", "int", "uint").contains(types.get(0))
                ? ""
                : "// A parameter that the user sets.\nuniform " + types.get(0) + " " + names.get(0) + ";\n";
    }

    private static boolean isSame(Text old, Text text, Block block) {
        int count = block.end - block.start;
        if (old.lineCount() != count + (block.end < text.lineCount() ? 1 : 0)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            if (!old.lineWithEnd(i).equals(text.lineWithEnd(block.start + i))) {
                return false;
            }
        }
        return old.lineCount() == count || old.lineWithEnd(count).isEmpty();
    }

    private static List<Block> blocks(Text text) {
        List<Block> blocks = new ArrayList<>();
        int line = 0;
        while (line < text.lineCount()) {
            int start = line;
            List<List<String>> header = new ArrayList<>();
            for (; line < text.lineCount() && isCommand(text, line); line++) {
                header.add(Words.of(text.line(line).trim()));
            }
            while (line < text.lineCount() && !isCommand(text, line)) {
                line++;
            }
            blocks.add(new Block(start, line, header));
        }
        return blocks;
    }

    private static boolean isCommand(Text text, int line) {
        return text.lineWithEnd(line).stripLeading().startsWith(MARK);
    }

    private static String declarations(Block pass, List<String> data, Stage stage) {
        Set<String> bound = new LinkedHashSet<>(pass.arguments("BIND"));
        if (bound.contains("HOOKED")) {
            bound.addAll(pass.arguments("HOOK"));
        }
        bound.removeAll(data);
        StringBuilder text = new StringBuilder();
        String binding = Preludes.named("mpv-binding").text().toString();
        bound.forEach(name -> text.append(binding.replace("NAME", name)));
        if (stage == Stage.COMPUTE) {
            text.append("// Where the pass stores its result.\nwriteonly uniform image2D out_image;\n");
        }
        return text.toString();
    }
}
