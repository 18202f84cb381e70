package org.glslflow.ide.complete;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.ide.api.Completions;
import org.glslflow.ide.api.Kind;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the names that match what has been typed, and orders them: by how well they match, then by whether they have the
 * type that is expected, then by how near their scope is. Only the best are looked at closely, so a list costs the same
 * however many names there are.
 */
final class Ranking {
    private static final int MOST_ITEMS = 100;
    /** Below this length, letters in order would match almost anything. */
    private static final int SHORTEST_FUZZY = 3;

    /** From the nearest scope to the farthest. */
    enum Tier {
        SNIPPET,
        LOCAL,
        GLOBAL,
        MACRO,
        COMMON,
        BUILT_IN,
        KEYWORD,
        RARE
    }

    enum Match {
        WHOLE,
        PREFIX,
        PREFIX_IN_OTHER_CASE,
        /** From the start of a later word, as {@code coord} matches {@code gl_FragCoord}. */
        LATER_WORD,
        /** The same first letter, and the others in order. */
        FUZZY
    }

    /** {@code fits} says whether it has the type that is expected. */
    record Proposal(Completions.Item item, boolean fits) {}

    /** Gives null if the name turns out not to be available. */
    interface Candidate {
        @Nullable
        Proposal examine();
    }

    private record Offer(Match match, Tier tier, Candidate candidate) {}

    private record Ranked(Offer offer, Proposal proposal) {}

    private final String typed;
    private final List<Offer> offers = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final int[] counts = new int[Match.values().length * Tier.values().length];

    Ranking(String typed) {
        this.typed = typed;
    }

    String typed() {
        return typed;
    }

    /** Of two offers with one name, the first hides the second. Among equals, the order of offering is kept. */
    void offer(String name, Tier tier, Candidate candidate) {
        Match match = match(name);
        if (match != null
                && counts[match.ordinal() * Tier.values().length + tier.ordinal()]++ < MOST_ITEMS
                && names.add(name)) {
            offers.add(new Offer(match, tier, candidate));
        }
    }

    void offer(String name, Tier tier, Kind kind, String detail) {
        offer(name, tier, () -> new Proposal(new Completions.Item(name, kind, detail), false));
    }

    private @Nullable Match match(String name) {
        if (name.startsWith(typed)) {
            return name.length() == typed.length() ? Match.WHOLE : Match.PREFIX;
        } else if (name.regionMatches(true, 0, typed, 0, typed.length())) {
            return Match.PREFIX_IN_OTHER_CASE;
        }
        for (int i = 1; i + typed.length() <= name.length(); i++) {
            if (startsWord(name, i) && name.regionMatches(true, i, typed, 0, typed.length())) {
                return Match.LATER_WORD;
            }
        }
        return typed.length() >= SHORTEST_FUZZY && hasInOrder(name) ? Match.FUZZY : null;
    }

    static boolean startsWord(String name, int index) {
        return index == 0
                || name.charAt(index - 1) == '_'
                || (Character.isUpperCase(name.charAt(index)) && !Character.isUpperCase(name.charAt(index - 1)));
    }

    private boolean hasInOrder(String name) {
        int matched = 0;
        for (int i = 0; i < name.length() && matched < typed.length() && (i == 0 || matched > 0); i++) {
            matched += Character.toLowerCase(name.charAt(i)) == Character.toLowerCase(typed.charAt(matched)) ? 1 : 0;
        }
        return matched == typed.length();
    }

    /** The list is always incomplete, since asking again is as quick as filtering, and ranks better. */
    Completions best(Range replaced) {
        offers.sort((one, other) ->
                one.match != other.match ? one.match.compareTo(other.match) : one.tier.compareTo(other.tier));
        List<Ranked> ranked = new ArrayList<>();
        for (int i = 0; i < offers.size() && ranked.size() < MOST_ITEMS; i++) {
            Proposal proposal = offers.get(i).candidate.examine();
            if (proposal != null) {
                ranked.add(new Ranked(offers.get(i), proposal));
            }
        }
        ranked.sort((one, other) -> one.offer.match != other.offer.match
                ? one.offer.match.compareTo(other.offer.match)
                : Boolean.compare(other.proposal.fits, one.proposal.fits));
        List<Completions.Item> items = new ArrayList<>(ranked.size());
        for (Ranked each : ranked) {
            items.add(each.proposal.item);
        }
        return new Completions(replaced, items, true);
    }
}
