package org.glslflow.host;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Resources;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A host that completes shaders. Its fixed names are in the resource {@code <id>.glsl}. The first dialect that
 * recognizes a text is taken.
 */
public enum Dialect {
    MPV("mpv", Stage.FRAGMENT, "//!HOOK"),
    ISF(
            "isf",
            Stage.FRAGMENT,
            "ISFVSN",
            "INPUTS",
            "isf_FragNormCoord",
            "isf_vertShaderInit",
            "IMG_NORM_PIXEL",
            "IMG_THIS_PIXEL"),
    GHOSTTY(
            "ghostty",
            Stage.FRAGMENT,
            "iCurrentCursor",
            "iPreviousCursor",
            "iTimeCursorChange",
            "iTimeFocus",
            "iPalette"),
    SHADERTOY("shadertoy", Stage.FRAGMENT, "mainImage", "mainSound", "mainCubemap"),
    GL_TRANSITIONS("gl-transitions", Stage.FRAGMENT, "getFromColor", "getToColor"),
    MINECRAFT("minecraft", null, "moj_import"),
    IRIS(
            "iris",
            null,
            "MC_VERSION",
            "IS_IRIS",
            "gbufferModelView",
            "gbufferModelViewInverse",
            "gbufferProjectionInverse"),
    THREE("three", null, "modelViewMatrix", "THREE", "ShaderMaterial"),
    RETROARCH("retroarch", null, "PARAMETER_UNIFORM"),
    GLSLIFY("glslify", null, "glslify"),
    NONE("none", null);

    private static final Map<Dialect, Source> PRELUDES = new ConcurrentHashMap<>();

    /** Its name in settings. */
    public final String id;

    /** Of a shader that does not say. */
    final @Nullable Stage stage;

    /** Words that give it away. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> signs;

    Dialect(String id, @Nullable Stage stage, String... signs) {
        this.id = id;
        this.stage = stage;
        this.signs = List.of(signs);
    }

    static Dialect detect(String path, Text text, Clues clues) {
        for (Dialect dialect : values()) {
            if (dialect.recognizes(path, text, clues)) {
                return dialect;
            }
        }
        return NONE;
    }

    private boolean recognizes(String path, Text text, Clues clues) {
        boolean shows = clues.hasAny(signs);
        return switch (this) {
            case ISF -> shows && (IsfHeader.opens(text) || (!clues.has("INPUTS") && !clues.has(Clues.VERSION)));
            case GHOSTTY -> (shows || path.contains("ghostty")) && SHADERTOY.recognizes(path, text, clues);
            // With its own main, a shader has been taken out of its host.
            case SHADERTOY, GL_TRANSITIONS -> shows && !clues.hasMain();
            case RETROARCH -> shows && !path.endsWith(".slang");
            case IRIS -> shows || FileNames.isIrisProgram(path);
            case THREE -> shows && !clues.isSelfSufficient();
            default -> shows;
        };
    }

    /** The preludes that are the same for every shader. */
    List<Source> preludes() {
        return switch (this) {
            case NONE, GLSLIFY -> List.of();
            case GHOSTTY -> List.of(SHADERTOY.prelude(), prelude());
            default -> List.of(prelude());
        };
    }

    private Source prelude() {
        return PRELUDES.computeIfAbsent(this, dialect -> new Source(uri(id), Text.of(resource(id))));
    }

    static URI uri(String name) {
        return URI.create("glslflow:/dialects/" + name + ".glsl");
    }

    static String resource(String name) {
        return Resources.read(Dialect.class, name + ".glsl");
    }
}
