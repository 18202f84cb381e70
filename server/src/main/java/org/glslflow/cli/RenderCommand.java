package org.glslflow.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.glslflow.ide.api.Refusal;
import org.glslflow.play.PictureFiles;
import org.glslflow.play.Player;
import org.glslflow.play.ScenePass;
import org.glslflow.runner.texture.Raster;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Draw a shader to a picture.", sortOptions = false)
final class RenderCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "A .png, or a .pfm for unclamped floats.")
    Path output = Path.of("");

    @Option(
            names = "--show",
            paramLabel = "LINE:EXPRESSION",
            description = "Draw a value, as it is after a line, in place of the colour.")
    @Nullable
    String shown;

    @Mixin
    FrameOptions frame = new FrameOptions();

    RenderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        String name = output.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".png") && !name.endsWith(".pfm")) {
            throw new Refusal("the output's name must end in .png or .pfm");
        } else if (!Files.isDirectory(output.toAbsolutePath().resolveSibling("."))) {
            throw new Refusal(output + ": no such folder");
        } else if (shown != null && !shown.matches("(?s)\\d{1,9}:.+")) {
            throw new Refusal("--show takes a line and an expression, as in 12:normal.xy");
        }
        return frame.play(terminal, true, playing -> {
            Raster picture = draw(playing);
            boolean isOpaque = shown == null && playing.scene().shown().isOpaque();
            try {
                Files.write(
                        output,
                        name.endsWith(".png") ? PictureFiles.png(picture, isOpaque) : PictureFiles.pfm(picture));
            } catch (IOException e) {
                throw new Refusal(output + ": " + Faults.describe(e));
            }
        });
    }

    private Raster draw(FrameOptions.Playing playing) {
        Player player = playing.player();
        if (shown == null) {
            return player.draw(playing.last(), playing.sanitizer());
        } else if (playing.sanitizer() != null) {
            player.draw(playing.last(), playing.sanitizer());
        } else {
            player.advance(playing.last());
        }
        ScenePass pass = playing.scene().shown();
        String[] parts = shown.split(":", 2);
        return player.show(pass, pass.unit().plan().root(), Integer.parseInt(parts[0]), parts[1])
                .picture();
    }
}
