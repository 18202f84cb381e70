package org.glslflow.ide.complete;

import java.util.LinkedHashSet;
import java.util.Set;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.unit.Item;

/** The names that a unit declares at the top level. An edit inside a function leaves the scope, and so these, as they are. */
record Globals(GlobalScope scope, NamesByInitial names) {
    static NamesByInitial of(Unit unit) {
        GlobalScope last = unit.globals();
        return unit.derive(
                        Globals.class,
                        previous -> previous != null && previous.scope == last ? previous : gather(unit, last))
                .names;
    }

    private static Globals gather(Unit unit, GlobalScope scope) {
        Set<String> names = new LinkedHashSet<>();
        for (Item item : unit.items()) {
            item.declared().symbols().forEach(symbol -> names.add(symbol.name()));
        }
        return new Globals(scope, new NamesByInitial(names));
    }
}
