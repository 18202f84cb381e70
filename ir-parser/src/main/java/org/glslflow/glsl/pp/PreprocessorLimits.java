package org.glslflow.glsl.pp;

import java.util.Locale;
import org.glslflow.text.Source;

/** The limits on one run, which keep a few hostile or mistyped lines from costing unbounded time and memory. */
final class PreprocessorLimits {
    private static final int EXPANDED_TOKENS = 2_000_000;
    private static final int INCLUDED_LINES = 2_000_000;
    private static final int INCLUDE_DEPTH = 200;
    private static final int TOKENS_IN_DECLARATION = 1_000_000;
    private static final int GLOBAL_NAMES = 60_000;
    private static final int NESTING = 2_000;

    /** Ends the run. */
    static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;

        final String reason;

        Exceeded(String what, int limit) {
            super(null, null, false, false);
            reason = String.format(Locale.ROOT, what, limit);
        }
    }

    private int tokens;
    private int lines;

    void expand(int count) {
        tokens += count;
        require(tokens, EXPANDED_TOKENS, "macros expand to more than %,d tokens");
    }

    void include(Source source, int depth) {
        lines += 10 + source.text().lineCount();
        require(lines, INCLUDED_LINES, "includes add up to more than %,d lines");
        require(depth, INCLUDE_DEPTH, "includes nest more than %,d deep");
    }

    static void gather(int tokens) {
        require(tokens, TOKENS_IN_DECLARATION, "a function or a declaration has more than %,d tokens");
    }

    static void declare(int count) {
        require(count, GLOBAL_NAMES, "more than %,d functions, globals and macros are declared");
    }

    static void nest(int depth) {
        require(depth, NESTING, "macros or conditions nest more than %,d deep");
    }

    private static void require(int amount, int limit, String what) {
        if (amount > limit) {
            throw new Exceeded(what, limit);
        }
    }
}
