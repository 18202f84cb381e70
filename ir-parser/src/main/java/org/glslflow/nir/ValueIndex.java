package org.glslflow.nir;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.glslflow.ir.Place;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpEntity;

/** What {@link NirEditor} must know about a shader besides its tokens. */
final class ValueIndex {
    /** Whether the text ends early, so that any value may have had more uses. */
    boolean isCutOff;

    final Map<DumpEntity, NirValue> values = new HashMap<>();
    final Map<Variable, NirValue> byVariable = new HashMap<>();
    final IdentityHashMap<Place.Cast, NirValue> casts = new IdentityHashMap<>();
    /** NIR prints a constant index as a number, which hides a use of some constant with that value. */
    final Set<Integer> printedIndices = new HashSet<>();
}
