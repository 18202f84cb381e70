package org.glslflow.host.embed;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** C, C++ and Objective-C: ordinary literals, and raw ones such as {@code R"glsl(...)glsl"}. */
final class CStrings implements OuterLanguage {

    private static final Set<String> RAW_PREFIXES = Set.of("R", "u8R", "uR", "UR", "LR");
    private static final Pattern RAW_OPENING = Pattern.compile("\"([^\\s()\\\\]{0,16})\\(");

    @Override
    public Set<String> suffixes() {
        return Set.of("c", "cc", "cpp", "cxx", "h", "hh", "hpp", "hxx", "inl", "m", "mm", "cu");
    }

    @Override
    public Set<String> languageIds() {
        return Set.of("c", "cpp", "objective-c", "objective-cpp", "objc", "objcpp", "cuda-cpp");
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.ADJACENT_LITERALS, Trait.PREPROCESSOR);
    }

    @Override
    public @Nullable LiteralForm formAt(String text, int quote, String prefix) {

        char mark = text.charAt(quote);
        if (mark == '"' && RAW_PREFIXES.contains(prefix)) {
            Matcher opening = RAW_OPENING.matcher(text).region(quote, text.length());
            return opening.lookingAt() ? LiteralForm.raw(prefix, opening.group(), ")" + opening.group(1) + mark) : null;
        }
        boolean separatesDigits = !prefix.isEmpty() && Character.isDigit(prefix.charAt(0));
        return mark == '`' || separatesDigits ? null : LiteralForm.ordinary(mark);
    }
}
