package org.glslflow.source;

import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.text.Text;

/**
 * Finds a {@code //} comment that ends in a backslash where compilers disagree on whether the next line belongs to it. Before
 * GLSL 4.20 and ES 3.00 only some continue lines. After a character outside ASCII, the backslash may be that character's second byte.
 */
public final class DisputedComments {
    private static final Gate CONTINUATION = Gate.parse("420 es300");

    private final boolean hidesCode;

    private DisputedComments(Unit unit) {
        boolean continues = CONTINUATION.surelyAdmits(unit.preprocessed().language());
        hidesCode =
                unit.preprocessed().sources().values().stream().anyMatch(source -> hidesCode(source.text(), continues));
    }

    /** Whether such a comment decides what a unit's code is, so that nothing sure can be said of it. */
    public static boolean hideCodeIn(Unit unit) {
        return unit.derive(DisputedComments.class, previous -> new DisputedComments(unit)).hidesCode;
    }

    private static boolean hidesCode(Text text, boolean continues) {
        for (int i = 0; i + 1 < text.lineCount(); i++) {
            String line = text.line(i);
            if (line.endsWith("\\") && line.contains("//") && !(continues && Scanner.isContinued(line))) {
                String next = text.line(i + 1).strip();
                if (!next.isEmpty() && !next.startsWith("//")) {
                    return true;
                }
            }
        }
        return false;
    }
}
