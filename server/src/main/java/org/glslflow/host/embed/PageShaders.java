package org.glslflow.host.embed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the shaders of an HTML page: its script elements of a shader type, and the strings in its other scripts. */
final class PageShaders {
    private static final Set<String> SUFFIXES = Set.of("html", "htm", "vue", "svelte");
    private static final Pattern OPENING = Pattern.compile("(?i)<!--|<script\\b([^<>]*+)>");
    private static final Pattern CLOSING = Pattern.compile("(?i)</script");
    private static final Pattern ATTRIBUTE = Pattern.compile("(?i)\\s(type|id)\\s*=\\s*[\"']?([^\"'\\s]*)");
    private static final Pattern SHADER_TYPE = Pattern.compile("(?i)shader|glsl|vert|frag");

    private PageShaders() {}

    static boolean isPage(String suffix) {
        return SUFFIXES.contains(suffix);
    }

    static List<EmbeddedShader> find(OuterText outer) {
        String page = outer.text();
        List<EmbeddedShader> found = new ArrayList<>();
        Matcher opening = OPENING.matcher(page);
        Matcher closing = CLOSING.matcher(page);
        int at = 0;
        while (at >= 0 && opening.find(at)) {
            if (opening.group(1) == null) {
                at = page.indexOf("-->", opening.end());
            } else {
                at = closing.find(opening.end()) ? closing.start() : page.length();
                found.addAll(script(outer, opening.group(1), opening.end(), at));
            }
        }
        return found;
    }

    private static List<EmbeddedShader> script(OuterText outer, String attributes, int start, int end) {
        Map<String, String> values = new HashMap<>();
        ATTRIBUTE
                .matcher(attributes)
                .results()
                .forEach(found -> values.put(found.group(1).toLowerCase(Locale.ROOT), found.group(2)));
        String type = values.getOrDefault("type", "");
        String content = outer.text().substring(start, end);
        boolean isShader = SHADER_TYPE.matcher(type).find()
                ? !type.contains("wgsl")
                : type.equals("notjs") && content.contains("void main");
        if (!isShader) {
            return ShaderStrings.find(outer, EmbeddedShaders.SCRIPT, start, end);
        }
        // Pages often give every shader the same type, so it is no more than a name.
        String name = type.contains("vert") || type.contains("frag") ? type : values.getOrDefault("id", "");
        SourceBuilder builder = new SourceBuilder(outer);
        builder.addVerbatim(start, end);
        return content.isBlank() ? List.of() : List.of(new EmbeddedShader(builder.build(), name, -1, false));
    }
}
