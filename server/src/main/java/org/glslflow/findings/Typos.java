package org.glslflow.findings;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.check.NearNames;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.NameIndex;
import org.glslflow.glsl.unit.Item;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/**
 * In a fragment, an undeclared name is no error, since the host may supply it. One that is a single slip away from a name
 * in scope gets a hint. A search is repeated only when its problem or the globals before it have changed.
 */
public final class Typos {
    public static final String CODE = "possible-typo";

    private final IdentityHashMap<Problem, Search> earlier;
    private final IdentityHashMap<Problem, Search> searches = new IdentityHashMap<>();

    private record Search(GlobalScope scope, @Nullable String meant) {}

    private Typos(@Nullable Typos previous) {
        earlier = previous == null ? new IdentityHashMap<>() : previous.searches;
    }

    /** The hint for a problem that does not show as an error, or null. */
    static @Nullable Finding hint(Unit unit, Problem problem) {
        if (problem.repairs().isEmpty() || !(problem.repairs().get(0) instanceof Problem.Repair.Respell respell)) {
            return null;
        }
        Location location = unit.locate(problem.span());
        String meant = unit.derive(Typos.class, Typos::new).search(unit, problem, respell.token(), location);
        String message = "`" + unit.textOf(problem.span()) + "` is not declared here; did you mean `" + meant + "`?";
        return meant == null
                ? null
                : new Finding(CODE, Severity.HINT, message, location, List.of(), Set.of(), List.of());
    }

    private @Nullable String search(Unit unit, Problem problem, int token, Location location) {
        int index = unit.indexBefore(location.uri(), location.range().start());
        if (index < 0) {
            return null;
        }
        GlobalScope scope = unit.checked().scopeAfter(index);
        Search search = searches.getOrDefault(problem, earlier.get(problem));
        if (search == null || search.scope != scope) {
            Item item = unit.items().get(index);
            NameIndex names = Items.namesAt(item, token);
            boolean isOwn = item.problems().stream().anyMatch(own -> own == problem);
            search = new Search(scope, isOwn ? NearNames.slipAt(item.chunk(), token, names, scope) : null);
        }
        searches.put(problem, search);
        return search.meant;
    }
}
