package org.glslflow.dump;

import java.util.List;
import java.util.Map;
import org.glslflow.ir.Routine;
import org.glslflow.listing.Log;
import org.glslflow.rewrite.Pass;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;

/** Runs passes on the text of one shader: each pass edits it, and it is read again for the next, until none finds anything. */
final class FixedPoint {
    /** Each round removes whole chains, so real shaders take fewer than ten. */
    private static final int MOST_ROUNDS = 100;

    private Text text;
    private AnalyzedListing reading;

    /** Adds the number of rewrites that each pass made to {@code statistics}. */
    FixedPoint(Text original, List<Pass> passes, Map<Pass, Integer> statistics) {
        text = original;
        reading = read(text);
        boolean isChanged = reading.listing.isSound();
        for (int round = 0; isChanged && round < MOST_ROUNDS; round++) {
            isChanged = false;
            for (Pass pass : passes) {
                int count = run(pass);
                statistics.merge(pass, count, Integer::sum);
                isChanged |= count > 0;
            }
        }
    }

    Text text() {
        return text;
    }

    AnalyzedListing reading() {
        return reading;
    }

    private int run(Pass pass) {
        Rewrites rewrites = new Rewrites(reading);
        int count = 0;
        for (Routine routine : reading.routines()) {
            for (Rewrite rewrite : Rewrites.proposed(pass, reading.program.facts(routine), reading)) {
                count += rewrites.apply(rewrite) ? 1 : 0;
            }
        }
        List<TextEdit> edits = rewrites.edits(text, 0);
        if (edits.isEmpty()) {
            return 0;
        }
        Text edited = text.edited(edits);
        AnalyzedListing next = read(edited);
        if (!next.listing.isSound()) {
            return 0;
        }
        text = edited;
        reading = next;
        return count;
    }

    private static AnalyzedListing read(Text text) {
        return new AnalyzedListing(Log.of(text).sections().get(0));
    }
}
