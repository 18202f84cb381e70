package org.glslflow.ide.decorate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.ide.api.Swatch;
import org.glslflow.origin.Anchor;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** The swatches of a text, in stretches of whole statements, so that after an edit only the changed ones are read again. */
final class SwatchScan {
    private static final int LEAST_LINES = 32;

    /** It starts inside {@code function}, and its swatches count from its first line. */
    private record Stretch(int line, String function, Swatches.Found found) {}

    private final Text text;
    private final List<Stretch> stretches = new ArrayList<>();

    static SwatchScan of(Text text) {
        return text.derive(SwatchScan.class, previous -> new SwatchScan(text, previous));
    }

    private SwatchScan(Text text, @Nullable SwatchScan previous) {
        this.text = text;
        List<Stretch> old = previous == null ? List.of() : previous.stretches;
        Text.Change change = previous == null ? new Text.Change(0, 0, 0) : text.changeSince(previous.text);
        int shift = change.newEnd() - change.oldEnd();
        int next = 0;
        while (next + 1 < old.size() && old.get(next + 1).line < change.start()) {
            stretches.add(old.get(next++));
        }
        for (int line = old.isEmpty() ? 0 : old.get(next).line; line < text.lineCount(); ) {
            while (next < old.size() && old.get(next).line + shift < Math.max(line, change.newEnd())) {
                next++;
            }
            Stretch unchanged = next < old.size() ? old.get(next) : null;
            if (unchanged != null && unchanged.line + shift == line && unchanged.function.equals(function())) {
                old.subList(next, old.size())
                        .forEach(kept -> stretches.add(new Stretch(kept.line + shift, kept.function, kept.found)));
                return;
            }
            int meeting =
                    unchanged == null || unchanged.line + shift == line ? text.lineCount() : unchanged.line + shift;
            line = read(line, Math.min(meeting, line + LEAST_LINES));
        }
    }

    /** Reads up to the first statement that ends a line at or after {@code leastEnd}, and returns the line after it. */
    private int read(int line, int leastEnd) {
        Scanner scanner = new Scanner(text, line, new Anchor());
        List<Token> tokens = new ArrayList<>();
        do {
            scanner.next().stream()
                    .filter(token -> token.kind() != Token.Kind.COMMENT)
                    .forEach(tokens::add);
        } while (scanner.hasNext()
                && (scanner.nextLine() < leastEnd
                        || tokens.isEmpty()
                        || !tokens.get(tokens.size() - 1).is(";")));
        stretches.add(new Stretch(line, function(), Swatches.find(tokens, function())));
        return scanner.nextLine();
    }

    private String function() {
        return stretches.isEmpty()
                ? ""
                : stretches.get(stretches.size() - 1).found.function();
    }

    /** Gives each swatch with the line from which its range counts. */
    void forEach(ObjIntConsumer<Swatch> visitor) {
        stretches.forEach(stretch -> stretch.found.swatches().forEach(swatch -> visitor.accept(swatch, stretch.line)));
    }
}
