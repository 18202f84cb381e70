package org.glslflow.lsp;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Color;
import org.eclipse.lsp4j.ColorInformation;
import org.eclipse.lsp4j.ColorPresentation;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintKind;
import org.eclipse.lsp4j.SelectionRange;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.glslflow.ide.api.Inlay;
import org.glslflow.ide.api.Swatch;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;

/** The requests for what an editor draws on and beside the text. */
final class Decorations {
    private Decorations() {}

    static List<InlayHint> inlayHints(Query query, InspectedPixel pixel) {
        List<Inlay> inlays = new ArrayList<>(query.features().inlays(query.range(), query.checkpoint()));
        inlays.addAll(pixel.inlays(query));
        return Wire.each(inlays, inlay -> {
            InlayHint hint = new InlayHint(Wire.of(inlay.position()), Either.forLeft(inlay.label()));
            if (inlay.role() == Inlay.Role.PARAMETER) {
                hint.setKind(InlayHintKind.Parameter);
                hint.setPaddingRight(true);
            } else {
                hint.setPaddingLeft(true);
            }
            return hint;
        });
    }

    static List<FoldingRange> folds(Query query) {
        return Wire.each(query.features().folds(), fold -> {
            FoldingRange range = new FoldingRange(fold.firstLine(), fold.lastLine());
            range.setKind(
                    switch (fold.content()) {
                        case CODE -> null;
                        case COMMENT -> FoldingRangeKind.Comment;
                        case INCLUDES -> FoldingRangeKind.Imports;
                        case REGION -> FoldingRangeKind.Region;
                    });
            return range;
        });
    }

    static List<SelectionRange> selections(Query query) {
        return Wire.each(query.params().list("positions", org.eclipse.lsp4j.Position[].class), asked -> {
            Position position = query.position(asked);
            List<Range> ranges = query.features().selections(position);
            SelectionRange selection = null;
            // JSON readers limit nesting, and nobody widens a selection more often.
            for (int i = Math.min(ranges.size(), 64) - 1; i >= 0; i--) {
                selection = new SelectionRange(Wire.of(ranges.get(i)), selection);
            }
            return selection != null ? selection : new SelectionRange(Wire.of(Range.at(position)), null);
        });
    }

    static List<ColorInformation> colors(Query query) {
        return Wire.each(
                query.features().swatches(query.checkpoint()),
                swatch -> new ColorInformation(
                        Wire.of(swatch.range()),
                        new Color(swatch.red(), swatch.green(), swatch.blue(), swatch.alpha())));
    }

    static List<ColorPresentation> colorPresentations(Query query) {
        Color color = query.params().get("color", Color.class);
        Range range = query.range();
        String text = query.features()
                .spell(new Swatch(range, color.getRed(), color.getGreen(), color.getBlue(), color.getAlpha()));
        return text == null ? List.of() : List.of(new ColorPresentation(text, Wire.of(new TextEdit(range, text))));
    }
}
