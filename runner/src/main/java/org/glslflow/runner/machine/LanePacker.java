package org.glslflow.runner.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Moves the active lanes next to each other, so that instructions run over fewer idle ones. It swaps whole invocations: in
 * every register and every mask. Where neighbours take derivatives it swaps whole quads.
 */
final class LanePacker {
    /** What one swap in one register costs, in instructions on one lane. */
    private static final int SWAP_COST = 5;

    private final List<Register> registers;
    private final int unit;

    /** For each lane, the one in which its invocation started. */
    final int[] origins;

    /** Pairs of lanes. */
    private final int[] swaps;

    private boolean hasMoved;

    LanePacker(List<Register> registers, int width, boolean keepsQuads) {
        this.registers = new ArrayList<>(registers);
        unit = keepsQuads ? 4 : 1;
        origins = IntStream.range(0, width).toArray();
        swaps = new int[width];
    }

    void add(Register register) {
        registers.add(register);
    }

    /** How many lanes the active ones would take if they were packed. */
    int packedSize(long[] active) {
        int count = 0;
        for (long lanes : active) {
            count += Long.bitCount(occupied(lanes));
        }
        return count;
    }

    private long occupied(long lanes) {
        long pairs = lanes | lanes >>> 1;
        return unit == 1 ? lanes : ((pairs | pairs >>> 2) & LaneMask.FIRST_OF_QUADS) * 15;
    }

    /** Roughly what packing costs, in instructions on one lane. */
    long cost(int packedSize, int idle) {
        return (long) registers.size() * (SWAP_COST * Math.min(packedSize, idle) + 64);
    }

    /** Fills the first idle lanes of a range with the last active ones. {@code masks} are all the others that have lanes. */
    void pack(long[] active, int from, int to, List<long[]> masks) {
        int count = 0;
        for (int low = from, high = to - 1; low < high; ) {
            if ((occupied(active[low >> 6]) >>> low & 1) != 0) {
                low += unit;
            } else if ((occupied(active[high >> 6]) >>> high & 1) == 0) {
                high -= unit;
            } else {
                for (int i = 0; i < unit; i++) {
                    swaps[count++] = low + i;
                    swaps[count++] = high - unit + 1 + i;
                }
                low += unit;
                high -= unit;
            }
        }
        for (Register register : registers) {
            register.swap(swaps, count);
        }
        LaneMask.swap(active, swaps, count);
        for (long[] mask : masks) {
            LaneMask.swap(mask, swaps, count);
        }
        Register.swap(origins, swaps, count);
        hasMoved = true;
    }

    /** Puts the invocations back where they started, in the registers and the mask that are read afterwards. */
    void restore(Register[] results, long[] mask) {
        while (hasMoved) {
            int count = 0;
            for (int lane = 0; lane < origins.length && count < swaps.length; ) {
                int home = origins[lane];
                if (home == lane) {
                    lane++;
                } else {
                    swaps[count++] = lane;
                    swaps[count++] = home;
                    origins[lane] = origins[home];
                    origins[home] = home;
                }
            }
            for (Register result : results) {
                result.swap(swaps, count);
            }
            LaneMask.swap(mask, swaps, count);
            hasMoved = count == swaps.length;
        }
    }
}
