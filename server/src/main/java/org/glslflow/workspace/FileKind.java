package org.glslflow.workspace;

import static org.glslflow.host.FileNames.suffix;

import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.host.Contents;
import org.glslflow.host.FileNames;
import org.glslflow.host.Hosts;
import org.glslflow.host.embed.EmbeddedShaders;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** What a file is to us. */
public enum FileKind {
    GLSL,
    /** A page or a program in another language, which may have shaders inside. */
    HOST,
    /** Mesa's GLSL IR or NIR, alone or in a log. */
    DUMP,
    SETTINGS;

    private static final Set<String> SHADERS =
            Set.of("glsl", "glsles", "essl", "glslf", "glslv", "glsli", "glslh", "vshader", "fshader", "gshader");
    /** Mostly shaders, like the stages' own suffixes, but also scripts, meshes, models and pieces of makefiles. */
    private static final Set<String> LIKELY = Set.of("vsh", "fsh", "gsh", "tcs", "tes");
    /** Shared with C, C#, F# and others, so the content decides. */
    private static final Set<String> AMBIGUOUS =
            Set.of("h", "inc", "fs", "vs", "gs", "cs", "fp", "vp", "shader", "geo", "hook", "csh", "slang");

    private static final Set<String> DUMPS = Set.of("log", "ir", "nir");
    /** Suffixes of other languages that files of GLSL have too. */
    private static final Set<String> BORROWED = Set.of("h", "hh", "hpp", "hxx", "inl", "cs");

    /** The kind of a file that the user named or opened. {@code content} is asked for only if the name does not tell. */
    public static FileKind of(URI uri, @Nullable String languageId, Supplier<@Nullable Text> content) {
        String name = name(uri);
        String suffix = suffix(name);
        boolean isOuterLanguage = languageId != null && EmbeddedShaders.isOuterLanguage(languageId);
        if (name.equals(Settings.FILE_NAME)) {
            return SETTINGS;
        } else if ("mesa-ir".equals(languageId) || "nir".equals(languageId)) {
            return DUMP;
        } else if (BORROWED.contains(suffix)) {
            Text text = content.get();
            return isOuterLanguage
                            || (text != null && !EmbeddedShaders.find(uri, text).isEmpty())
                    ? HOST
                    : GLSL;
        }
        return isOuterLanguage || mayEmbed(name) ? HOST : DUMPS.contains(suffix) ? DUMP : GLSL;
    }

    public static boolean mayBeGlsl(String name) {
        String suffix = suffix(name);
        return (SHADERS.contains(suffix)
                        || LIKELY.contains(suffix)
                        || AMBIGUOUS.contains(suffix)
                        || Stage.withSuffix(suffix) != null)
                && !name.contains(".wgsl.");
    }

    /** Whether a file that was found in a folder is GLSL. The less its suffix says, the more its text must show. */
    static boolean isGlsl(String name, String text) {
        return mayBeGlsl(name)
                && (AMBIGUOUS.contains(suffix(name))
                        ? !FileContent.isBinary(text)
                                && Signs.GLSL.matcher(text).find()
                                && !Signs.showOtherLanguage(text)
                        : passesForGlsl(name, text));
    }

    /** Whether a file that the user named may be taken for GLSL, and rewritten. */
    public static boolean passesForGlsl(String name, String text) {
        if (FileContent.isBinary(text)) {
            return false;
        } else if (SHADERS.contains(suffix(name)) || text.isBlank()) {
            return true;
        }
        boolean isLikely = mayBeGlsl(name) && !AMBIGUOUS.contains(suffix(name));
        if (Signs.GLSL.matcher(text).find()) {
            return isLikely
                    || !Signs.showOtherLanguage(text)
                    || Signs.SHARED.matcher(text).find();
        }
        return Signs.CODE.matcher(text).find() && !Signs.showOtherLanguage(text);
    }

    /** Whether a file is plainly in another language. A header that C++ shares with shaders tests which one reads it. */
    static boolean isForeign(String name, Supplier<String> content) {
        if (!AMBIGUOUS.contains(suffix(name)) && !suffix(name).isEmpty()) {
            return false;
        }
        String text = content.get();
        return Signs.showOtherLanguage(text) && !Signs.SHARED.matcher(text).find();
    }

    /** Whether a file that was found in a folder has shaders inside. */
    static boolean embedsGlsl(Path file, Supplier<String> content) {
        String name = String.valueOf(file.getFileName());
        return mayEmbed(name) && !name.contains(".min.") && Contents.embedsAny(file.toUri(), Text.of(content.get()));
    }

    private static boolean mayEmbed(String name) {
        return EmbeddedShaders.isOuterSuffix(suffix(name)) || Contents.isData(name);
    }

    /** Whether a file that was found in a folder is a dump. Many other tools write {@code .ir} files. */
    static boolean isDump(String name, Supplier<String> content) {
        return suffix(name).equals("nir")
                || (suffix(name).equals("ir") && content.get().contains("(declare ("));
    }

    /** Whether a search of a folder could pick a file of this name. */
    public static boolean mayBeOurs(String name) {
        String suffix = suffix(name);
        return mayBeGlsl(name)
                || EmbeddedShaders.isOuterSuffix(suffix(name))
                || suffix.equals("ir")
                || suffix.equals("nir");
    }

    /** Whether every search passes over a folder of this name. */
    public static boolean isSkippedFolder(String name) {
        return name.startsWith(".") || name.equals("node_modules");
    }

    /** The last segment of a URI, of whatever scheme. */
    public static String name(URI uri) {
        return FileNames.name(uri);
    }

    /** A class of its own, so that only a search of a folder compiles them. */
    private static final class Signs {
        static final Pattern GLSL = Pattern.compile(
                "#[ \t]*version[ \t]+\\d|\\bgl_[A-Z]|\\b(?:[iub]?vec[234]|mat[234]|sampler2D)[ \t]+\\w|\\blayout[ "
                        + "\t]*\\(");
        /** A declaration or a directive, which another language of C's family could have too. */
        static final Pattern CODE = Pattern.compile("(?m)^[ \t]*(?:#(?:define|ifn?def|pragma|extension|"
                + String.join("|", Hosts.CONVENTIONS.directives().keySet()) + ")\\b|(?:\\w+[ \t]+){0,3}"
                + "(?:void|float|u?int|bool|double|struct|uniform)\\s+\\w+\\s*[(\\[{=;,])|\\b[iub]?vec[234]\\b");

        static final Pattern OTHER_AT_LINE_START =
                Pattern.compile("component \\w|[ \t]*+(?:namespace\\b|template[ \t]*<|Shader[ \t]*\"|public[ \t:]"
                        + "|(?:using|class|typedef|extern|static|open|module|shader_type)[ \t])");
        /** By a piece of text that each match has, since most files have none and a search for it is far quicker. */
        static final Map<String, Pattern> OTHER = Map.of(
                "::", Pattern.compile("\\w::\\w"),
                "[shader(", Pattern.compile("\\[shader\\(\""),
                "char", Pattern.compile("\\bchar[ \t]*\\*"),
                "<std", Pattern.compile("<std\\w+\\.h>"));

        static final Pattern SHARED = Pattern.compile("#[ \t]*(?:el)?if.*(?:cplusplus|GL|SHADER|VULKAN|GPU)");

        private Signs() {}

        static boolean showOtherLanguage(String text) {
            Matcher start = OTHER_AT_LINE_START.matcher("");
            return text.lines().anyMatch(line -> start.reset(line).lookingAt())
                    || OTHER.entrySet().stream()
                            .anyMatch(sign -> text.contains(sign.getKey())
                                    && sign.getValue().matcher(text).find());
        }
    }
}
