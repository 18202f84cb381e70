package org.glslflow.glsl.pp;

import java.net.URI;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** Finds included files. It is asked again after every edit, and gives the same text object while a file is unchanged. */
@FunctionalInterface
public interface Includes {
    Includes NONE = (includer, path) -> null;

    /** The file that {@code includer} means by {@code path}, which comes without quotes or brackets. */
    @Nullable
    Source resolve(URI includer, String path);
}
