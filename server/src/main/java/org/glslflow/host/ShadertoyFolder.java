package org.glslflow.host;

import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The tabs of one Shadertoy shader, saved as files of one folder: {@code Common.glsl}, {@code Buffer A.glsl}, {@code Image.glsl}. */
final class ShadertoyFolder {
    private static final Pattern NAME = Pattern.compile(
            "(|.*?[ ._-])(?:(common)|(image)|(sound)|buf(?:fer)?[ _-]?([a-d])|(cube(?:map)?[ _-]?a))\\.(?:glsl|frag|fs|fsh|txt)");

    /**
     * A file that is named as a tab.
     *
     * @param shader what comes before the tab's name, which tells apart several shaders in one folder
     * @param output null for Common
     */
    private record Tab(String shader, RenderPass.@Nullable Output output) {
        static @Nullable Tab of(URI file) {
            Matcher name = NAME.matcher(FileNames.name(file).toLowerCase(Locale.ROOT));
            if (!name.matches()) {
                return null;
            } else if (name.group(2) != null) {
                return new Tab(name.group(1), null);
            }
            RenderPass.Output output = name.group(3) != null
                    ? RenderPass.Output.IMAGE
                    : name.group(4) != null
                            ? RenderPass.Output.SOUND
                            : name.group(5) != null ? RenderPass.Output.BUFFER : RenderPass.Output.CUBEMAP;
            return new Tab(name.group(1), output);
        }
    }

    private ShadertoyFolder() {}

    /** Null if the file is not named as a pass, or has no Common beside it. */
    static @Nullable URI commonOf(URI pass, Neighbours neighbours) {
        Tab own = Tab.of(pass);
        return own == null || own.output == null
                ? null
                : neighbours.beside(pass).stream()
                        .filter(file -> new Tab(own.shader, null).equals(Tab.of(file)))
                        .findFirst()
                        .orElse(null);
    }

    /** The passes that a file is the Common tab of, the image first. */
    static List<URI> readersOf(URI common, Neighbours neighbours) {
        Tab own = FileNames.name(common).toLowerCase(Locale.ROOT).contains("common") ? Tab.of(common) : null;
        return own == null || own.output != null
                ? List.of()
                : passesIn(common, neighbours).stream()
                        .filter(pass -> common.equals(commonOf(pass, neighbours)) && !hasMain(pass, neighbours))
                        .sorted(Comparator.comparing(ShadertoyFolder::output))
                        .toList();
    }

    private static boolean hasMain(URI file, Neighbours neighbours) {
        Clues clues = neighbours.read(file, Clues.class, text -> new Clues(text, null));
        return clues == null || clues.hasMain();
    }

    static List<URI> passesIn(URI folder, Neighbours neighbours) {
        return neighbours.beside(folder).stream()
                .filter(ShadertoyFolder::isPass)
                .toList();
    }

    private static boolean isPass(URI file) {
        Tab tab = Tab.of(file);
        return tab != null && tab.output != null;
    }

    private static RenderPass.Output output(URI file) {
        Tab tab = Tab.of(file);
        return tab == null || tab.output == null ? RenderPass.Output.IMAGE : tab.output;
    }

    /** Files do not say what the site has connected to their channels. */
    static RenderPass pass(Evidence shader, List<Channel> channels) {
        return new RenderPass(shader.uri().toString(), output(shader.uri()), channels);
    }
}
