package org.glslflow.host;

import java.net.URI;
import java.util.function.Function;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** The files around a shader that its host reads too. */
public final class Neighbours {
    private final Function<URI, @Nullable Text> texts;

    public Neighbours(Function<URI, @Nullable Text> texts) {
        this.texts = texts;
    }

    /** Null if there is no such file, or it may not be read. */
    @Nullable
    Text text(URI file) {
        return texts.apply(file);
    }
}
