package org.glslflow.analysis;

import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.memory.CellLayout;
import org.glslflow.pipeline.Program;
import org.jspecify.annotations.Nullable;

/** The facts of a function {@code f} that is written in GLSL. */
final class Sample {
    private Sample() {}

    static Facts of(String source) {
        CheckedUnit unit = CheckedUnit.of(Preprocessed.of(source, Language.ANY).chunks());
        Routine routine = unit.items().stream()
                .map(Item::routine)
                .filter(each -> each != null && each.name().equals("f"))
                .findFirst()
                .orElseThrow();
        return Program.of(unit::routine).facts(routine);
    }

    /** The load that the function's last statement returns. */
    static Expr.Load returned(Facts facts) {
        List<Stmt> body = facts.routine().body();
        return (Expr.Load) Objects.requireNonNull(((Stmt.Return) body.get(body.size() - 1)).value());
    }

    static String spell(@Nullable Place place) {
        if (place == null) {
            return "none";
        }
        StringBuilder text = new StringBuilder(place.root().toString());
        for (Place.Step step : place.path()) {
            long index = CellLayout.constantIndex(step);
            text.append(step instanceof Place.Field field ? "." + field.name() : "[" + (index < 0 ? "?" : index) + "]");
        }
        return place.swizzle() == null ? text.toString() : text + "." + place.swizzle();
    }
}
