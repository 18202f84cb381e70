package org.glslflow.glsl.builtin;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.ir.Scalar;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a name may be used inside {@code layout(...)}.
 *
 * @param storages the storage qualifiers that it goes with, as they are spelled; empty if it goes with any
 * @param group shared by qualifiers that exclude one another, such as {@code packing} or {@code primitive}; or empty
 * @param format for an image format, the sampled type of the images that it suits
 */
public record LayoutQualifier(
        String name,
        boolean takesValue,
        Set<String> storages,
        Set<Site> sites,
        String group,
        @Nullable Scalar format,
        Gate gate) {
    private static final Catalog<LayoutQualifier> QUALIFIERS =
            new Catalog<>("layouts.txt", (name, row) -> List.of(read(name, row)));

    /** What it qualifies. */
    public enum Site {
        /** Nothing but a storage qualifier: {@code layout(triangles) in;}. */
        DEFAULT,
        VARIABLE,
        BLOCK,
        MEMBER
    }

    /** Its uses in every language. */
    public static List<LayoutQualifier> named(String name) {
        return QUALIFIERS.named(name);
    }

    public static List<String> names(Language language) {
        return QUALIFIERS.names(language);
    }

    public boolean appliesTo(String storage, Site site) {
        return sites.contains(site) && (storages.isEmpty() || storages.contains(storage));
    }

    private static LayoutQualifier read(String name, Table.Row row) {
        Set<String> storages = new HashSet<>();
        Set<Site> sites = EnumSet.noneOf(Site.class);
        String group = "";
        Scalar format = null;
        List<String> words = Table.split(row.body(), ' ');
        boolean takesValue = words.remove("=");
        for (String word : words) {
            if (word.startsWith("group=")) {
                group = word.substring("group=".length());
            } else if (word.startsWith("format=")) {
                group = "format";
                format = Scalar.valueOf(word.substring("format=".length()));
            } else if (Character.isUpperCase(word.charAt(0))) {
                sites.add(Site.valueOf(word));
            } else {
                storages.add(word);
            }
        }
        return new LayoutQualifier(
                name, takesValue, Set.copyOf(storages), Set.copyOf(sites), group, format, row.gate());
    }
}
