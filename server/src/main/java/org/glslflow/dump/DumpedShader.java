package org.glslflow.dump;

import java.net.URI;
import org.glslflow.listing.Section;
import org.jspecify.annotations.Nullable;

/** What is kept of one shader. Its IR is kept only once somebody has asked about a place in it, so large logs stay small. */
final class DumpedShader {
    private final Section section;
    private @Nullable Reading reading;
    private @Nullable Digest digest;

    DumpedShader(Section section) {
        this.section = section;
    }

    Reading reading() {
        if (reading == null) {
            reading = new Reading(section);
        }
        return reading;
    }

    Digest digest(URI uri) {
        if (digest == null) {
            digest = Digest.of(new DumpTranscript(reading != null ? reading : new Reading(section), uri, 0));
        }
        return digest;
    }
}
