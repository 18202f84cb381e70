package org.glslflow.host.embed;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rust: ordinary literals, which may have several lines, and raw ones such as {@code r#"..."#}. */
final class RustStrings implements OuterLanguage {

    private static final Pattern RAW_PREFIX = Pattern.compile("[bc]?r(#*)");

    @Override
    public Set<String> suffixes() {
        return Set.of("rs");
    }

    @Override
    public Set<String> languageIds() {
        return Set.of("rust");
    }

    @Override
    public @Nullable LiteralForm formAt(String text, int quote, String prefix) {

        char mark = text.charAt(quote);
        if (mark != '"') {
            // A lifetime starts like a character, and has no closing quote.
            boolean isCharacter = text.startsWith("\\", quote + 1) || text.startsWith("'", quote + 2);
            return mark == '\'' && isCharacter ? LiteralForm.ordinary(mark) : null;
        }
        Matcher raw = RAW_PREFIX.matcher(prefix);
        return raw.matches()
                ? LiteralForm.raw(prefix, "\"", "\"" + raw.group(1))
                : LiteralForm.block("\"").with(LiteralForm.Escapes.BACKSLASH_AND_TRIM);
    }
}
