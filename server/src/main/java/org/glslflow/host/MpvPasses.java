package org.glslflow.host;

import java.net.URI;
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
final class MpvPasses {
    private static final String MARK = "//!";
    private static final String BINDING = Dialect.resource("mpv-binding");

    /** Lines {@code [start, end)}, with the words of each line of its header. */
    private record Block(int start, int end, List<List<String>> header) {
        List<String> arguments(String command) {
            return header.stream()
                    .filter(words -> words.size() > 1 && words.get(0).equals(command))
                    .map(words -> words.get(1))
                    .toList();
        }
    }

    private MpvPasses() {}

    static List<Slice> split(URI uri, Text text, List<Slice> previous) {
        List<Block> blocks = blocks(text);
        List<String> data = blocks.stream()
                .flatMap(
                        block -> Stream.concat(block.arguments("TEXTURE").stream(), block.arguments("BUFFER").stream()))
                .toList();
        String parameters = blocks.stream().map(MpvPasses::parameter).collect(Collectors.joining());
        List<Slice> passes = new ArrayList<>();
        for (Block block : blocks) {
            if (!block.arguments("HOOK").isEmpty()) {
                Text old = passes.size() < previous.size()
                        ? previous.get(passes.size()).source().text()
                        : null;
                Range range = new Range(new Position(block.start, 0), new Position(block.end, 0));
                Text own = old != null && isSame(old, text, block) ? old : Text.of(text.slice(range));
                Stage stage = block.arguments("COMPUTE").isEmpty() ? Stage.FRAGMENT : Stage.COMPUTE;
                passes.add(new Slice(
                        new Source(uri, own, block.start), "", stage, parameters + declarations(block, data, stage)));
            }
        }
        return passes;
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
        bound.forEach(name -> text.append(BINDING.replace("NAME", name)));
        if (stage == Stage.COMPUTE) {
            text.append("// Where the pass stores its result.\nwriteonly uniform image2D out_image;\n");
        }
        return text.toString();
    }
}
