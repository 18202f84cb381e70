package org.glslflow.ide.format;

import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.glslflow.workspace.FormatSettings;
import org.glslflow.workspace.FormatSettings.Braces;
import org.jspecify.annotations.Nullable;

/** How a shader is indented and where it has its braces, going by the majority of its blocks. */
final class Habits {
    private final Map<String, Integer> stepsIntoBlocks = new LinkedHashMap<>();
    private final Map<String, Integer> stepsIntoConditionals = new LinkedHashMap<>();
    /** By how many the braces on the next line outnumber those on the same line. */
    private final Map<BraceSite, Integer> nextLineLead = new EnumMap<>(BraceSite.class);

    Habits(Piece[] pieces) {
        Nesting nesting = new Nesting();
        Piece head = null;
        Piece opener = null;
        Piece condition = null;
        for (int i = 0; i < pieces.length; i++) {
            Piece piece = pieces[i];
            if (piece.isComment()) {
                continue;
            }
            if (piece.breaks > 0) {
                countStep(stepsIntoBlocks, piece.isCode() ? opener : null, piece);
                countStep(stepsIntoConditionals, condition, piece);
                condition = piece.opensConditional() && nesting.top() == OpenConstruct.FILE ? piece : null;
            }
            opener = null;
            if (piece.isCode()) {
                head = piece.breaks > 0 && !nesting.top().isBracket() ? piece : head;
                opener = nesting.opensBlock(piece) ? head : null;
                boolean endsLine = i + 1 == pieces.length || pieces[i + 1].breaks > 0 || pieces[i + 1].isComment();
                BraceSite site = nesting.braceSiteOf(piece);
                // Blocks on one line tell nothing.
                if (site != null
                        && piece.canJoin(pieces[i - 1])
                        && !piece.is("while")
                        && (site == BraceSite.ELSE ? pieces[i - 1].breaks > 0 : endsLine || piece.breaks > 0)) {
                    nextLineLead.merge(site, piece.breaks > 0 ? 1 : -1, Integer::sum);
                }
                piece.role = nesting.roleOf(piece);
                nesting.advance(piece, Indent.NONE, Indent.NONE, endsLine);
            }
        }
    }

    private static void countStep(Map<String, Integer> steps, @Nullable Piece outer, Piece inner) {
        if (outer == null || inner.isFrozen || !inner.oldIndentation.startsWith(outer.oldIndentation)) {
            return;
        }
        String step = inner.oldIndentation.substring(outer.oldIndentation.length());
        if (step.matches("\t+")) {
            steps.merge("\t", 1, Integer::sum);
        } else if (step.matches(" +") && step.length() <= FormatSettings.WIDEST_INDENT) {
            steps.merge(step, 1, Integer::sum);
        }
    }

    /** One level, or null if nothing is indented. */
    @Nullable
    String indent() {
        Map<String, Integer> steps = stepsIntoBlocks.isEmpty() ? stepsIntoConditionals : stepsIntoBlocks;
        return steps.isEmpty()
                ? null
                : Collections.max(steps.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    /** A site of which the shader has no example follows the first of which it has. */
    Braces braces(BraceSite site, Braces otherwise) {
        if (nextLineLead.isEmpty()) {
            return otherwise;
        }
        int lead =
                nextLineLead.getOrDefault(site, nextLineLead.values().iterator().next());
        return lead > 0 ? Braces.NEXT_LINE : Braces.SAME_LINE;
    }
}
