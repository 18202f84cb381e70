package org.glslflow.host.embed;

import java.util.Set;

/** Go: ordinary literals, and raw ones in backquotes. */
final class GoStrings implements OuterLanguage {

    @Override
    public Set<String> suffixes() {
        return Set.of("go");
    }

    @Override
    public Set<String> languageIds() {
        return Set.of("go");
    }

    @Override
    public LiteralForm formAt(String text, int quote, String prefix) {

        char mark = text.charAt(quote);
        return mark == '`' ? LiteralForm.raw("", "`", "`") : LiteralForm.ordinary(mark);
    }
}
