package org.glslflow.ide.dump;

import java.net.URI;
import org.glslflow.dump.AnalyzedListing;
import org.glslflow.dump.DumpSourceMap;
import org.glslflow.listing.Section;
import org.jspecify.annotations.Nullable;

/** What is kept of one shader. Its IR is kept only once somebody has asked about a place in it, so large logs stay small. */
final class DumpedShader {
    private final Section section;
    private @Nullable AnalyzedListing analyzed;
    private @Nullable ShaderOverview overview;

    DumpedShader(Section section) {
        this.section = section;
    }

    AnalyzedListing analyzed() {
        if (analyzed == null) {
            analyzed = new AnalyzedListing(section);
        }
        return analyzed;
    }

    ShaderOverview overview(URI uri) {
        if (overview == null) {
            overview = ShaderOverview.of(
                    new DumpSourceMap(analyzed != null ? analyzed : new AnalyzedListing(section), uri, 0));
        }
        return overview;
    }
}
