package org.glslflow.ide.api;

import java.util.List;
import java.util.function.Supplier;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/**
 * What could be typed at a position, best first.
 *
 * @param replaced the text that an item takes the place of
 * @param isIncomplete whether typing on could bring up items that are not among these
 */
public record Completions(Range replaced, List<Item> items, boolean isIncomplete) {
    public static final Completions NONE = new Completions(Range.of(0, 0, 0, 0), List.of(), false);

    /**
     * One proposal.
     *
     * @param detail a type or a signature, or empty
     * @param snippet what to insert, with tab stops, if not the label
     * @param documentation Markdown, or empty; asked for only when the item is selected
     */
    public record Item(
            String label,
            Kind kind,
            String detail,
            @Nullable String snippet,
            Supplier<String> documentation) {
        public Item(String label, Kind kind, String detail) {
            this(label, kind, detail, null, () -> "");
        }
    }
}
