package org.glslflow.mesa;

import static org.glslflow.mesa.GlslIrParser.*;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Editor;
import org.glslflow.listing.Occurrences;
import org.glslflow.listing.Patch;
import org.glslflow.origin.Origin;
import org.glslflow.text.TextEdit;

/** Edits GLSL IR in place, so that all else in it stays as Mesa printed it. */
final class GlslIrEditor implements Editor {
    private final DumpTokens tokens;
    private final Occurrences occurrences;
    private final Spellings spellings;
    private final Patch patch;

    GlslIrEditor(DumpTokens tokens, Occurrences occurrences) {
        this(tokens, occurrences, new Spellings(tokens, occurrences));
    }

    private GlslIrEditor(DumpTokens tokens, Occurrences occurrences, Spellings spellings) {
        this.spellings = spellings;
        this.tokens = tokens;
        this.occurrences = occurrences;
        patch = new Patch(tokens);
    }

    @Override
    public Editor fresh() {
        return new GlslIrEditor(tokens, occurrences, spellings);
    }

    @Override
    public boolean canRead(Expr old, Place source) {
        return old.origin().isWritten() && isNamed(source, old.origin().start());
    }

    @Override
    public boolean replace(Expr old, Expr replacement) {
        boolean hasSpelling = replacement instanceof Expr.Load load
                ? canRead(old, load.place())
                : replacement.type() instanceof Type.Numeric;
        // The select that a conditional assignment becomes has no text of its own.
        return hasSpelling
                && tokens.kind(old.origin().start() + 1) != ASSIGN
                && patch.replace(
                        old.origin(),
                        spell(old.origin().start(), printer -> printer.print(replacement))
                                .strip());
    }

    @Override
    public boolean remove(Stmt statement) {
        if (statement instanceof Stmt.Declare) {
            DumpEntity entity = occurrences.at(statement.origin().start());
            return entity != null
                    && occurrences.isUnused(entity, patch)
                    && patch.delete(withInitializers(entity.declaration()), rest -> false);
        }
        return patch.delete(statement.origin(), rest -> false);
    }

    @Override
    public boolean copyAfter(Stmt statement, Place target, Place source) {
        int last = Math.min(statement.origin().end(), tokens.size()) - 1;
        if (last < 0
                || !isWholeArray(target)
                || !isWholeArray(source)
                || !isNamed(target, last)
                || !isNamed(source, last)) {
            return false;
        }
        String copy = "(assign  () " + spell(last, printer -> printer.place(target)) + " "
                + spell(last, printer -> printer.place(source)) + ")";
        if (last + 1 < tokens.size() && tokens.line(last + 1) > tokens.line(last)) {
            patch.insertLines(
                    tokens.line(last) + 1,
                    List.of(tokens.indentation(statement.origin().start()) + copy));
        } else {
            patch.append(statement.origin(), " " + copy);
        }
        return true;
    }

    @Override
    public List<TextEdit> edits() {
        return patch.edits();
    }

    private Origin withInitializers(Origin declaration) {
        int end = declaration.end();
        while (tokens.kind(end) == OPEN && tokens.kind(end + 1) == CONSTANT) {
            end = GlslIrScanner.endOfList(tokens, end);
        }
        return new Origin(declaration.start(), end);
    }

    private boolean isNamed(Place place, int token) {
        return place.root() instanceof Variable variable && spellings.at(variable, token) != null;
    }

    private static boolean isWholeArray(Place place) {
        return place.swizzle() == null
                && place.path().stream()
                        .dropWhile(step -> !(step instanceof Place.Wildcard))
                        .allMatch(Place.Wildcard.class::isInstance);
    }

    private String spell(int token, Consumer<RvaluePrinter> printing) {
        StringBuilder text = new StringBuilder();
        printing.accept(new RvaluePrinter(
                text,
                variable -> Objects.requireNonNull(spellings.at(variable, token)),
                Type.Struct::name,
                index -> index.origin().isWritten() ? tokens.text(index.origin()) : null));
        return text.toString();
    }
}
