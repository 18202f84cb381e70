package org.glslflow.glsl.unit;

/** How many of the very same objects two arrays begin with, and how many more they end with. */
public record Overlap(int head, int tail) {
    static Overlap of(Object[] one, Object[] other) {
        int shorter = Math.min(one.length, other.length);
        int head = 0;
        while (head < shorter && one[head] == other[head]) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && one[one.length - 1 - tail] == other[other.length - 1 - tail]) {
            tail++;
        }
        return new Overlap(head, tail);
    }
}
