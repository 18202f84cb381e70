package org.glslflow.assist;

import java.util.Set;
import org.glslflow.engine.GlslDocument;
import org.glslflow.text.Position;

/** Tells which dead code the author is shown. Only that is removed: the rest is switched off, or in doubt. */
@FunctionalInterface
public interface Reported {
    /** Where the findings with a code start. */
    Set<Position> starts(GlslDocument document, String code);
}
