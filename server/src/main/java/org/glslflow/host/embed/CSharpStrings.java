package org.glslflow.host.embed;

import java.util.Set;
import org.glslflow.host.embed.LiteralForm.Interpolation;

/** C#: ordinary, verbatim and raw literals, each of which a dollar sign makes interpolated. */
final class CSharpStrings implements OuterLanguage {

    private static final Set<String> PREFIXES = Set.of("@", "$", "$$", "$@", "@$");

    @Override
    public Set<String> suffixes() {
        return Set.of("cs");
    }

    @Override
    public Set<String> languageIds() {
        return Set.of("csharp", "cs");
    }

    @Override
    public LiteralForm formAt(String text, int quote, String prefix) {

        String own = PREFIXES.contains(prefix) ? prefix : "";
        boolean isVerbatim = own.contains("@");
        int count = 1;
        while (!isVerbatim && text.startsWith("\"", quote) && text.startsWith("\"", quote + count)) {
            count++;
        }
        boolean isRaw = isVerbatim || count > 2;
        String quotes = text.substring(quote, quote + (count > 2 ? count : 1));
        Interpolation interpolation = own.equals("$$")
                ? Interpolation.TWO_BRACES
                : own.contains("$") ? Interpolation.BRACES : Interpolation.NONE;
        LiteralForm.Escapes escapes = isVerbatim
                ? LiteralForm.Escapes.DOUBLED_QUOTE
                : isRaw ? LiteralForm.Escapes.NONE : LiteralForm.Escapes.BACKSLASH;
        return new LiteralForm(own, quotes, quotes, escapes, isRaw, interpolation);
    }
}
