package org.glslflow.range;

/** One end of an interval. */
public record Bound(double value, Evidence evidence) {
    /** The reason to believe that values come near a bound, from the weakest to the strongest. */
    public enum Evidence {
        /** It may be an artefact of the analysis, as the lower bound of {@code t - t * t} is. */
        LOOSE,
        /** Nothing is known on this side. */
        OPEN,
        /** Values come as close as one likes, as those of {@code fract} do to 1. */
        APPROACHED,
        /** Many inputs give exactly this, as with {@code clamp} or a loop's counter. */
        ATTAINED
    }

    public Bound {
        value += 0.0;
        evidence = Double.isInfinite(value) && evidence != Evidence.LOOSE ? Evidence.OPEN : evidence;
    }

    public boolean isEvident() {
        return evidence == Evidence.APPROACHED || evidence == Evidence.ATTAINED;
    }

    Bound at(double other) {
        return new Bound(other, evidence);
    }

    Bound atMost(Evidence limit) {
        return limit.compareTo(evidence) < 0 ? new Bound(value, limit) : this;
    }

    Bound loose() {
        return atMost(Evidence.LOOSE);
    }

    Bound plus(Bound other) {
        return at(value + other.value).atMost(other.evidence);
    }

    Bound times(Bound other) {
        return at(value == 0 || other.value == 0 ? 0 : value * other.value).atMost(other.evidence);
    }

    static Bound lower(Bound a, Bound b) {
        return a.value < b.value || (a.value == b.value && a.evidence.compareTo(b.evidence) >= 0) ? a : b;
    }

    static Bound higher(Bound a, Bound b) {
        return a.value > b.value || (a.value == b.value && a.evidence.compareTo(b.evidence) >= 0) ? a : b;
    }
}
