package org.glslflow.memory;

import org.glslflow.ir.Place;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;

/** Whether two places are the same storage. */
public enum Alias {
    /** They share nothing. */
    NONE,
    /** They overlap, or might. */
    MAY,
    /** They are exactly the same components. */
    MUST;

    public static Alias between(Place a, Place b) {
        if (a.root() != b.root()) {
            return mayOverlap(a.root(), b.root()) ? MAY : NONE;
        }
        boolean isSame = a.path().size() == b.path().size();
        for (int i = 0; i < Math.min(a.path().size(), b.path().size()); i++) {
            Alias step = between(a.path().get(i), b.path().get(i));
            if (step == NONE) {
                return NONE;
            }
            isSame &= step == MUST;
        }
        if (a.path().size() == b.path().size() && (mask(a) & mask(b)) == 0) {
            return NONE;
        }
        return isSame && mask(a) == mask(b) ? MUST : MAY;
    }

    public static boolean may(Place a, Place b) {
        return between(a, b) != NONE;
    }

    /** Whether two different roots can share storage. Two buffers can, since the host may bind one object to both. */
    static boolean mayOverlap(Place.Root a, Place.Root b) {
        Storage first = a.storage();
        Storage second = b.storage();
        if (a instanceof Place.Cast) {
            return reaches(first, second) || (b instanceof Place.Cast && reaches(second, first));
        } else if (b instanceof Place.Cast) {
            return reaches(second, first);
        } else if (first == Storage.UNKNOWN || second == Storage.UNKNOWN) {
            return first.isSharedAndWritable() && second.isSharedAndWritable();
        }
        return first == Storage.MEMORY && second == Storage.MEMORY;
    }

    private static boolean reaches(Storage pointer, Storage target) {
        return target != Storage.TEMPORARY
                && (pointer == target
                        || pointer == Storage.UNKNOWN
                        || (pointer.isLocal() ? target.isLocal() : target == Storage.UNKNOWN));
    }

    private static Alias between(Place.Step a, Place.Step b) {
        if (a instanceof Place.Field first && b instanceof Place.Field second) {
            return first.name().equals(second.name()) ? MUST : NONE;
        } else if (a instanceof Place.Wildcard && b instanceof Place.Wildcard) {
            return MUST;
        }
        long first = CellLayout.constantIndex(a);
        long second = CellLayout.constantIndex(b);
        if (first < 0 || second < 0) {
            return MAY;
        }
        return first == second ? MUST : NONE;
    }

    private static int mask(Place place) {
        if (place.swizzle() != null) {
            return place.swizzle().mask();
        }
        return place.pathType() instanceof Type.Numeric vector && !vector.isMatrix() ? (1 << vector.rows()) - 1 : -1;
    }
}
