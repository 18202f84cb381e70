package org.glslflow.host.embed;

import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Finds the shaders in a page or a program. */
public final class EmbeddedShaders {
    static final OuterLanguage SCRIPT = new ScriptStrings();

    private static final List<OuterLanguage> LANGUAGES = List.of(
            SCRIPT,
            new CStrings(),
            new PythonStrings(),
            new RustStrings(),
            new GoStrings(),
            new JavaStrings(),
            new KotlinStrings(),
            new CSharpStrings());

    /** A program that has none of these is not even scanned. */
    private static final List<String> SIGNS = List.of("glsl", "GLSL", "#version", "vec", "gl_", "vert`", "frag`");

    private EmbeddedShaders() {}

    /** Whether files with this suffix are pages or programs. */
    public static boolean isOuterSuffix(String suffix) {
        return PageShaders.isPage(suffix) || languageOf(suffix) != null;
    }

    /** Whether an editor's name for a language is that of pages or programs. */
    public static boolean isOuterLanguage(String languageId) {
        return languageId.equals("html")
                || LANGUAGES.stream()
                        .anyMatch(language -> language.languageIds().contains(languageId));
    }

    /** In the document's order. One whose suffix tells nothing is read as a script. */
    public static List<EmbeddedShader> find(URI uri, Text text) {
        String path = Objects.requireNonNullElse(uri.getPath(), "");
        String suffix = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        OuterText outer = new OuterText(uri, text);
        List<EmbeddedShader> found = new ArrayList<>();
        if (PageShaders.isPage(suffix)) {
            found.addAll(PageShaders.find(outer));
        } else if (SIGNS.stream().anyMatch(outer.text()::contains)) {
            OuterLanguage language = Objects.requireNonNullElse(languageOf(suffix), SCRIPT);
            found.addAll(ShaderStrings.find(outer, language, 0, outer.text().length()));
        }
        found.sort(Comparator.comparing(shader -> shader.source().range().start()));
        return found;
    }

    /** The value of each string in a JSON document that has this key, in order. Nothing in them is a placeholder. */
    public static List<Source> jsonStrings(URI uri, Text text, String key) {
        OuterText outer = new OuterText(uri, text);
        List<OuterToken> tokens = OuterScanner.scan(
                        SCRIPT, outer.text(), 0, outer.text().length())
                .get(0);
        List<Source> found = new ArrayList<>();
        for (int i = 2; i < tokens.size(); i++) {
            OuterToken value = tokens.get(i);
            if (value.literal() != null
                    && tokens.get(i - 1).is(":")
                    && outer.text()
                            .startsWith('"' + key + '"', tokens.get(i - 2).start())) {
                found.add(LiteralDecoder.decodeExactly(outer, value));
            }
        }
        return found;
    }

    /** That of a program, or of a page's scripts. */
    static OuterLanguage languageOf(URI uri) {
        String path = Objects.requireNonNullElse(uri.getPath(), "");
        return Objects.requireNonNullElse(
                languageOf(path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)), SCRIPT);
    }

    private static @Nullable OuterLanguage languageOf(String suffix) {
        return LANGUAGES.stream()
                .filter(language -> language.suffixes().contains(suffix))
                .findFirst()
                .orElse(null);
    }
}
