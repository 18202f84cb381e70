package org.glslflow.text;

import java.util.regex.Pattern;

/** Chooses between "a" and "an" before a type's name, as it is spoken: an `ivec2`, a `uvec2`, an `f16vec2`. */
public final class Article {
    private static final Pattern VOWEL_SOUND = Pattern.compile("[aeioAEIO]|[fhlmnrsxFHLMNRSX](?![a-z])");

    private Article() {}

    /** The name as code, after its article. */
    public static String quoted(Object type) {
        String name = type.toString();
        return (VOWEL_SOUND.matcher(name).lookingAt() ? "an `" : "a `") + name + "`";
    }
}
