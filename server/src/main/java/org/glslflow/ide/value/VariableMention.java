package org.glslflow.ide.value;

import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Point;
import org.glslflow.analysis.Use;
import org.glslflow.ir.Place;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A place in the text where a tracked variable is read, written or declared.
 *
 * @param version the one that is read, or the one that is made
 * @param point where that version is current
 * @param use null unless it is a read
 */
public record VariableMention(
        Origin origin,
        Place place,
        Definition version,
        Point point,
        @Nullable Use use) {
    public Variable variable() {
        return version.variable();
    }
}
