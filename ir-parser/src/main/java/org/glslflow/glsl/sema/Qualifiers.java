package org.glslflow.glsl.sema;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The qualifiers of a declaration, in the author's order. {@code toString} gives their GLSL spelling.
 *
 * @param words all the others
 */
public record Qualifiers(List<String> words, List<Layout> layouts) {
    public static final Qualifiers NONE = new Qualifiers(List.of(), List.of());

    /** One entry of {@code layout(...)}; {@code value} is null if there is none or it is not known. */
    public record Layout(String name, @Nullable Integer value) {
        @Override
        public String toString() {
            return value == null ? name : name + " = " + value;
        }
    }

    public boolean has(String word) {
        return words.contains(word);
    }

    /** The last entry with this name, which is the one that counts. */
    public @Nullable Layout layout(String name) {
        for (int i = layouts.size() - 1; i >= 0; i--) {
            if (layouts.get(i).name.equals(name)) {
                return layouts.get(i);
            }
        }
        return null;
    }

    public @Nullable Integer layoutValue(String name) {
        Layout layout = layout(name);
        return layout == null ? null : layout.value;
    }

    /** These, followed by {@code more}. */
    public Qualifiers and(Qualifiers more) {
        return new Qualifiers(
                Stream.concat(words.stream(), more.words.stream()).distinct().toList(),
                Stream.concat(layouts.stream(), more.layouts.stream()).toList());
    }

    @Override
    public String toString() {
        StringJoiner spelled = new StringJoiner(" ");
        if (!layouts.isEmpty()) {
            spelled.add(layouts.stream().map(Layout::toString).collect(Collectors.joining(", ", "layout(", ")")));
        }
        words.forEach(spelled::add);
        return spelled.toString();
    }
}
