package org.glslflow.ide.decorate;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.names.Cursor;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;

/** The word at a position, and then each piece of syntax around it. */
public final class SelectionRanges {
    private SelectionRanges() {}

    public static List<Range> at(GlslDocument document, Position position) {
        Cursor cursor = Cursor.at(document, position);
        if (cursor == null) {
            return List.of();
        }
        List<Range> ranges = new ArrayList<>(List.of(cursor.surroundings().wordRange()));
        Item item = cursor.item();
        if (item != null) {
            boolean isAfterWord =
                    cursor.surroundings().word() != null && ranges.get(0).end().equals(position);
            List<Node> path = item.tree()
                    .pathTo(cursor.tokenBefore(
                            new Position(position.line(), position.column() + (isAfterWord ? 0 : 1))));
            for (int i = path.size() - 1; i >= 0; i--) {
                Location location =
                        cursor.unit().locate(item.chunk().span(path.get(i).origin()));
                Range inner = ranges.get(ranges.size() - 1);
                Range outer = location.range();
                if (location.uri().equals(document.uri())
                        && !outer.equals(inner)
                        && outer.touches(inner.start())
                        && outer.touches(inner.end())) {
                    ranges.add(outer);
                }
            }
        }
        return cursor.surroundings().word() == null ? ranges.subList(1, ranges.size()) : ranges;
    }
}
