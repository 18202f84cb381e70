package org.glslflow.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.junit.jupiter.api.Test;

class AliasTest {
    private static final Type VEC2 = Type.Numeric.vector(Scalar.FLOAT, 2);
    private static final Type PAIR = new Type.Array(VEC2, 2);
    private static final Expr UNKNOWN = new Expr.Unknown(List.of(), Type.INT, Origin.NONE);

    private final Place local = variable(Storage.LOCAL);

    private static Place variable(Storage storage) {
        return Place.of(new Variable("v", PAIR, storage));
    }

    private static Place cast(Storage storage) {
        return Place.of(new Place.Cast(UNKNOWN, PAIR, storage));
    }

    private static Place at(Place array, int index) {
        return array.then(new Place.Index(
                new Expr.Literal(Constant.ofInteger(Scalar.INT, index), Expr.Provenance.LITERAL, Origin.NONE), VEC2));
    }

    private static void assertAlias(Alias expected, Place a, Place b) {
        assertEquals(List.of(expected, expected), List.of(Alias.between(a, b), Alias.between(b, a)));
    }

    @Test
    void pathsAndMasksDecideWithinAVariable() {
        assertAlias(Alias.MUST, at(local, 0), at(local, 0).then(Swizzle.of(1, 0)));
        assertAlias(Alias.NONE, at(local, 0), at(local, 1));
        assertAlias(Alias.NONE, at(local, 0).then(Swizzle.of(0)), at(local, 0).then(Swizzle.of(1)));
        assertAlias(Alias.MAY, local, at(local, 1));
        assertAlias(Alias.MAY, local.then(new Place.Index(UNKNOWN, VEC2)), at(local, 1));
        assertAlias(Alias.MAY, local.then(new Place.Wildcard(VEC2)), at(local, 1));
    }

    @Test
    void onlyBuffersOverlapEachOther() {
        assertAlias(Alias.NONE, local, variable(Storage.LOCAL));
        assertAlias(Alias.MAY, at(variable(Storage.MEMORY), 0), at(variable(Storage.MEMORY), 1));
    }

    @Test
    void aCastMayBeAnythingInItsStorage() {
        Place cast = cast(Storage.LOCAL);

        assertAlias(Alias.MAY, at(cast, 0), at(local, 1));
        assertAlias(Alias.MAY, at(cast, 0), at(cast(Storage.LOCAL), 1));
        assertAlias(Alias.NONE, at(cast, 0), at(cast, 1));
        assertAlias(Alias.NONE, cast, variable(Storage.TEMPORARY));
        assertAlias(Alias.NONE, cast(Storage.MEMORY), local);
    }
}
