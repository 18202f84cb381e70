package org.glslflow.dump;

import java.net.URI;
import org.glslflow.listing.Section;
import org.jspecify.annotations.Nullable;

/** What is kept of one shader. Its IR is kept only once somebody has asked about a place in it, so large logs stay small. */
final class DumpedShader {
    private final Section section;
    private @Nullable AnalyzedListing reading;
    private @Nullable ShaderOverview digest;

    DumpedShader(Section section) {
        this.section = section;
    }

    AnalyzedListing reading() {
        if (reading == null) {
            reading = new AnalyzedListing(section);
        }
        return reading;
    }

    ShaderOverview digest(URI uri) {
        if (digest == null) {
            digest = ShaderOverview.of(
                    new DumpSourceMap(reading != null ? reading : new AnalyzedListing(section), uri, 0));
        }
        return digest;
    }
}
