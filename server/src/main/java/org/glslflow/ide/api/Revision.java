package org.glslflow.ide.api;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.glsl.unit.Item;
import org.glslflow.text.Location;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Enough of a snapshot to tell later on which lines its names may have come to mean something else. */
public final class Revision {
    private final URI uri;
    private final Text text;
    private final List<Unit> units;

    public Revision(GlslDocument document) {
        uri = document.uri();
        text = document.text();
        units = document.units();
    }

    /** The lines outside which all is as it was. Null unless only the code of some items has been edited. */
    public Text.@Nullable Change changeSince(Revision old) {
        Text.Change edit = text.changeSince(old.text);
        // A macro also colours its uses in later directives, which belong to no item. A comment may hide it from afar.
        if (units.size() != old.units.size()
                || text == old.text
                || !units.stream()
                        .allMatch(unit -> isWhole(unit.preprocessed().sources().get(uri)))
                || hasDirective(text, edit.start(), edit.newEnd())
                || hasDirective(old.text, edit.start(), edit.oldEnd())
                || DirectiveTree.of(text).lines().size()
                        != DirectiveTree.of(old.text).lines().size()) {
            return null;
        }
        int shift = edit.newEnd() - edit.oldEnd();
        int start = edit.start();
        int end = edit.newEnd();
        for (int i = 0; i < units.size(); i++) {
            Unit before = old.units.get(i);
            Unit after = units.get(i);
            List<Item> oldItems = before.items();
            List<Item> items = after.items();
            if (items.size() != oldItems.size()
                    || !after.plan().language().equals(before.plan().language())
                    || !otherFiles(after).equals(otherFiles(before))) {
                return null;
            }
            for (int j = 0; j < items.size(); j++) {
                if (items.get(j) != oldItems.get(j)) {
                    Location was = before.locate(oldItems.get(j));
                    Location is = after.locate(items.get(j));
                    if (!was.uri().equals(uri) || !is.uri().equals(uri)) {
                        return null;
                    }
                    start = Math.min(
                            start,
                            Math.min(
                                    was.range().start().line(),
                                    is.range().start().line()));
                    end = Math.max(
                            end,
                            1
                                    + Math.max(
                                            was.range().end().line() + shift,
                                            is.range().end().line()));
                }
            }
        }
        return new Text.Change(start, end - shift, end);
    }

    /** Whether the lines and directives of the document are those of the shader, which is not so for an embedded one. */
    private boolean isWhole(@Nullable Source source) {
        return source != null && source.text() == text;
    }

    private Map<URI, Text> otherFiles(Unit unit) {
        Map<URI, Text> others = new HashMap<>();
        unit.preprocessed().sources().forEach((file, source) -> others.put(file, source.text()));
        others.remove(uri);
        return others;
    }

    private static boolean hasDirective(Text text, int start, int end) {
        DirectiveTree tree = DirectiveTree.of(text);
        return !tree.lines(tree.logicalLineAt(start), end).isEmpty();
    }
}
