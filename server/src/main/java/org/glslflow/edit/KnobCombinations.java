package org.glslflow.edit;

import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.text.Location;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/**
 * The other configurations of a unit in which a change may mean something else.
 *
 * @param areExact whether they take in every form that the function can have. If that would be too many, they leave out which
 *     whole statements it has, and the analyses allow for inactive ones as they do in the editor's own configuration.
 */
record KnobCombinations(Set<Configuration> all, boolean areExact) {
    /** Null if there are too many to compile. */
    static @Nullable KnobCombinations of(Unit unit, URI file, Change change) {
        KnobCombinations exact = of(unit, file, change, Knobs.Extent.FUNCTION);
        return exact != null ? exact : of(unit, file, change, Knobs.Extent.STATEMENT);
    }

    private static @Nullable KnobCombinations of(Unit unit, URI file, Change change, Knobs.Extent extent) {
        Set<Configuration> all = new LinkedHashSet<>();
        for (TextEdit edit : change.edits()) {
            List<Configuration> some =
                    unit.knobs().combinations(new Location(file, edit.range()), extent, Configuration.AS_WRITTEN);
            if (some == null) {
                return null;
            }
            all.addAll(some);
        }
        return new KnobCombinations(all, extent == Knobs.Extent.FUNCTION);
    }
}
