package org.glslflow.host.embed;

import java.util.Set;
import org.glslflow.host.embed.LiteralForm.Interpolation;

/** JavaScript and TypeScript: ordinary literals and templates. */
final class ScriptStrings implements OuterLanguage {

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
        return mark == '`' ? LiteralForm.block("`").with(Interpolation.DOLLAR) : LiteralForm.ordinary(mark);
    }
}
