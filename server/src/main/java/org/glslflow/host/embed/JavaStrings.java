package org.glslflow.host.embed;

import java.util.Set;

/** Java: ordinary literals and text blocks. */
final class JavaStrings implements OuterLanguage {

    @Override
    public Set<String> suffixes() {
        return Set.of("java", "pde");
    }

    @Override
    public Set<String> languageIds() {
        return Set.of("java");
    }

    @Override
    public LiteralForm formAt(String text, int quote, String prefix) {

        return text.startsWith("\"\"\"", quote)
                ? LiteralForm.block("\"\"\"")
                : LiteralForm.ordinary(text.charAt(quote));
    }
}
