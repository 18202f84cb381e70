package org.glslflow.runner.machine;

import java.util.List;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Place;
import org.glslflow.ir.Variable;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.compile.CallStack;
import org.glslflow.runner.compile.ProbePoint;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an invocation did.
 *
 * @param indices the value of each index in the point's place
 * @param value null if the event has none
 */
public record RecordedStep(
        ProbePoint point,
        CodeSite site,
        List<Integer> indices,
        @Nullable Constant value) {
    public ProbePoint.Event event() {
        return point.event();
    }

    public CallStack stack() {
        return point.stack();
    }

    /** The variable that is declared or written, if any. */
    public @Nullable Variable variable() {
        return point.place() == null ? null : point.place().variable();
    }

    /** What is declared or written, as in {@code lights[2].color.xy}; empty if nothing is. */
    public String name() {
        Place place = point.place();
        if (place == null) {
            return "";
        }
        StringBuilder name = new StringBuilder(place.root().toString());
        int index = 0;
        for (Place.Step step : place.path()) {
            name.append(step instanceof Place.Field field ? "." + field.name() : "[" + indices.get(index++) + "]");
        }
        return place.swizzle() == null ? name.toString() : name + "." + place.swizzle();
    }
}
