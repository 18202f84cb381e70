package org.glslflow.edit;

import java.util.List;

/** One kind of source edit. It proposes only what keeps the meaning of the compilation that it is shown. */
interface Assist {
    List<Change> at(SourceFunction passage, Selection cursor);

    /** An assist that {@code glslflow fix} can run. */
    interface Bulk extends Assist {
        List<Change> everywhere(SourceFunction passage);
    }
}
