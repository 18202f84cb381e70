package org.glslflow.host.embed;

import java.util.Set;
import org.glslflow.host.embed.LiteralForm.Interpolation;

/** Kotlin: ordinary literals, and raw ones in triple quotes. Both have templates. */
final class KotlinStrings implements OuterLanguage {

    @Override
    public Set<String> suffixes() {
        return Set.of("kt", "kts");
    }

    @Override
    public Set<String> languageIds() {
        return Set.of("kotlin");
    }

    @Override
    public LiteralForm formAt(String text, int quote, String prefix) {

        LiteralForm form = text.startsWith("\"\"\"", quote)
                ? LiteralForm.raw("", "\"\"\"", "\"\"\"")
                : LiteralForm.ordinary(text.charAt(quote));
        return form.with(Interpolation.DOLLAR);
    }
}
