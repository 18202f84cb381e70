package org.glslflow.assist;

import java.util.List;
import org.glslflow.edit.Change;
import org.glslflow.source.Selection;
import org.glslflow.source.SourceFunction;

/** One kind of source edit. It proposes only what keeps the meaning of the compilation that it is shown. */
interface Assist {
    List<Change> at(SourceFunction function, Selection cursor);
}
