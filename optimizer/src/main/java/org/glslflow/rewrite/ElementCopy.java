package org.glslflow.rewrite;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Statements of one block that together leave {@code target} equal to {@code source}. The two have the same type, and
 * their wildcards pair up in order.
 *
 * @param counters what only sets up the counters of the loops among the stores, or null if a counter is read later
 * @param start the index of the site that first reads the source
 */
record ElementCopy(
        Place target,
        Place source,
        List<Stmt> stores,
        @Nullable List<Stmt> counters,
        int start) {
    /** Drops the wildcards that both sides end in, so that {@code a[*] = b[*]} and {@code a = b} are one. */
    ElementCopy shortened() {
        return target.isAllElementsLike(source)
                ? between(target.parent(), source.parent()).shortened()
                : this;
    }

    /** Spells each array level as a wildcard. */
    ElementCopy lengthened() {
        Type type = target.type();
        if (type instanceof Type.Array array) {
            return descend(array.element()).lengthened();
        }
        return type instanceof Type.Numeric matrix && !hasWildcard() ? descend(matrix.element()) : this;
    }

    private ElementCopy descend(Type element) {
        return between(target.then(new Place.Wildcard(element)), source.then(new Place.Wildcard(element)));
    }

    /** With a wildcard for one index on each side, or null if the arrays there differ in length or nest differently. */
    @Nullable
    ElementCopy widened(int targetStep, int sourceStep) {
        Type into = target.prefix(targetStep).type();
        Type from = source.prefix(sourceStep).type();
        boolean fits = isArrayOrMatrix(into)
                && isArrayOrMatrix(from)
                && Type.lengthOf(into) == Type.lengthOf(from)
                && wildcardsBefore(target, targetStep) == wildcardsBefore(source, sourceStep);
        return fits ? between(withWildcard(target, targetStep), withWildcard(source, sourceStep)) : null;
    }

    /** The copy between the arrays that the first wildcards range over. */
    ElementCopy enclosing() {
        return between(beforeWildcard(target), beforeWildcard(source));
    }

    private static Place beforeWildcard(Place place) {
        return new Place(
                place.root(),
                place.path().stream()
                        .takeWhile(step -> !(step instanceof Place.Wildcard))
                        .toList(),
                null);
    }

    ElementCopy between(Place newTarget, Place newSource) {
        return new ElementCopy(newTarget, newSource, stores, counters, start);
    }

    boolean hasWildcard() {
        return wildcardsBefore(target, target.path().size()) > 0;
    }

    Stmt.Assign assignment() {
        return new Stmt.Assign(
                target, new Expr.Load(source, Origin.NONE), Stmt.Assign.Form.PLAIN, Origin.NONE, Origin.NONE);
    }

    static boolean isArrayOrMatrix(Type type) {
        return type instanceof Type.Array array
                ? array.length() > 0
                : type instanceof Type.Numeric numeric && numeric.isMatrix();
    }

    private static long wildcardsBefore(Place place, int step) {
        return place.path().subList(0, step).stream()
                .filter(Place.Wildcard.class::isInstance)
                .count();
    }

    private static Place withWildcard(Place place, int step) {
        List<Place.Step> path = new ArrayList<>(place.path());
        path.set(step, new Place.Wildcard(path.get(step).type()));
        return new Place(place.root(), List.copyOf(path), null);
    }
}
