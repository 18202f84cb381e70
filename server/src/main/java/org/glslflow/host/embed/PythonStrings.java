package org.glslflow.host.embed;

import java.util.Locale;
import java.util.Set;
import org.glslflow.host.embed.LiteralForm.Interpolation;
import org.jspecify.annotations.Nullable;

/** Python: single and triple quotes, which a prefix makes raw or formatted. */
final class PythonStrings implements OuterLanguage {

    private static final Set<String> PREFIXES = Set.of("r", "u", "b", "f", "br", "rb", "fr", "rf");

    @Override
    public Set<String> suffixes() {
        return Set.of("py", "pyw");
    }

    @Override
    public Set<String> languageIds() {
        return Set.of("python");
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.HASH_COMMENTS, Trait.ADJACENT_LITERALS);
    }

    @Override
    public @Nullable LiteralForm formAt(String text, int quote, String prefix) {

        String mark = text.substring(quote, quote + 1);
        if (mark.equals("`")) {
            return null;
        }
        String quotes = text.startsWith(mark.repeat(3), quote) ? mark.repeat(3) : mark;
        String own = PREFIXES.contains(prefix.toLowerCase(Locale.ROOT)) ? prefix : "";
        String letters = own.toLowerCase(Locale.ROOT);
        return new LiteralForm(
                own,
                quotes,
                quotes,
                letters.contains("r") ? LiteralForm.Escapes.KEPT_BACKSLASH : LiteralForm.Escapes.BACKSLASH,
                quotes.length() > 1,
                letters.contains("f") ? Interpolation.BRACES : Interpolation.NONE);
    }
}
