package org.glslflow.host.embed;

import java.util.Set;
import org.glslflow.host.embed.LiteralForm.Interpolation;

/** JavaScript and TypeScript: ordinary literals and templates. */
final class ScriptStrings implements OuterLanguage {
    private static final String RAW_TAG = "String.raw";

    @Override
    public Set<String> suffixes() {
        return Set.of("js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx");
    }

    @Override
    public Set<String> languageIds() {
        return Set.of("javascript", "javascriptreact", "typescript", "typescriptreact");
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.REGULAR_EXPRESSIONS);
    }

    @Override
    public LiteralForm formAt(String text, int quote, String prefix) {

        char mark = text.charAt(quote);
        if (mark != '`') {
            return LiteralForm.ordinary(mark);
        }
        LiteralForm template = LiteralForm.block("`").with(Interpolation.DOLLAR);
        return text.startsWith(RAW_TAG, quote - RAW_TAG.length())
                ? template.with(LiteralForm.Escapes.KEPT_BACKSLASH)
                : template;
    }
}
