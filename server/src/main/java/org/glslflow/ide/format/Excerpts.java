package org.glslflow.ide.format;

import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;

/** Chooses the lines to lay out, so that the cost of formatting a range follows the range. */
final class Excerpts {
    /** So many blocks tell a file's habits. */
    private static final int SAMPLE_BLOCKS = 100;

    private Excerpts() {}

    /** The start of a text, up to a line that opens a block. */
    static Range sample(Text text) {
        int line = 0;
        for (int blocks = 0; line < text.lineCount() && blocks < SAMPLE_BLOCKS; line++) {
            blocks += text.lineWithEnd(line).indexOf('{') >= 0 ? 1 : 0;
        }
        return Range.of(0, 0, line, 0);
    }

    /** Whole declarations around a range, which are laid out as they would be in the whole file. */
    static Range around(GlslDocument document, Range range) {
        Text text = document.text();
        if (range.equals(text.range())
                || document.units().isEmpty()
                || FarReachingWords.of(text).hasRegions()) {
            return text.range();
        }
        Unit unit = document.units().get(0);
        Position start = new Position(0, 0);
        for (int i = unit.indexBefore(document.uri(), range.start()); i >= 0 && start.line() == 0; i--) {
            int line = freshStart(document, unit, i);
            DirectiveTree.Branch branch =
                    line < 0 ? null : DirectiveTree.of(text).branchAt(line);
            boolean seesWholeGroups =
                    branch == null || branch.end() > range.end().line();
            start = line > 0 && line < range.start().line() && seesWholeGroups ? new Position(line, 0) : start;
        }
        for (int i = unit.indexBefore(document.uri(), range.end()) + 1;
                i < unit.items().size();
                i++) {
            int line = freshStart(document, unit, i);
            if (line > range.end().line()) {
                return new Range(start, new Position(line + 1, 0));
            }
        }
        return new Range(start, text.end());
    }

    /** The line of an item, if no {@code #if} sets it in and no column of comments runs into it; otherwise -1. */
    private static int freshStart(GlslDocument document, Unit unit, int item) {
        Location at = unit.locate(unit.items().get(item).chunk().token(0).site());
        Position start = at.range().start();
        boolean isFresh = at.uri().equals(document.uri())
                && start.column() == 0
                && start.line() > 0
                && document.text().line(start.line() - 1).matches("\\s*//.*|[^/]*|.*\\*/\\s*");
        return isFresh ? start.line() : -1;
    }
}
