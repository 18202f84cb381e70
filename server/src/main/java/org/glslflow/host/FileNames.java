package org.glslflow.host;

import java.net.URI;
import java.util.Locale;
import java.util.Set;
import org.glslflow.glsl.builtin.Stage;
import org.jspecify.annotations.Nullable;

/** What a file's path says about the shader in it. */
public final class FileNames {
    private static final Set<String> GENERIC = Set.of("glsl", "glsles", "essl");

    private FileNames() {}

    /** By its suffix, or by the one before a generic suffix, as in {@code blur.frag.glsl}. */
    static @Nullable Stage stage(String name) {
        String suffix = suffix(name);
        return Stage.named(GENERIC.contains(suffix) ? suffix(stem(name)) : suffix);
    }

    /** The last segment of a URI, of whatever scheme. */
    public static String name(URI uri) {
        String path = uri.getPath() != null ? uri.getPath() : uri.getSchemeSpecificPart();
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Without its folders and its last suffix. */
    static String stem(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.lastIndexOf('.') < 0 ? name : name.substring(0, name.lastIndexOf('.'));
    }

    /** In lower case, or empty. */
    public static String suffix(String path) {
        int dot = path.lastIndexOf('.');
        return dot <= path.lastIndexOf('/') ? "" : path.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
