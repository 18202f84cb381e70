package org.glslflow.host.embed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the shaders of an HTML page: its script elements of a shader type, and the templates in its other scripts. */
public final class PageShaders {
    private static final Pattern OPENING = Pattern.compile("(?i)<!--|<script\\b([^<>]*+)>");
    private static final Pattern CLOSING = Pattern.compile("(?i)</script");
    private static final Pattern ATTRIBUTE = Pattern.compile("(?i)\\s(type|id)\\s*=\\s*[\"']?([^\"'\\s]*)");
    private static final Pattern SHADER_TYPE = Pattern.compile("(?i)shader|glsl|vert|frag");

    private PageShaders() {}

    public static List<Slice> find(HostText host) {
        String page = host.text();
        List<Slice> found = new ArrayList<>();
        Matcher opening = OPENING.matcher(page);
        Matcher closing = CLOSING.matcher(page);
        int at = 0;
        while (at >= 0 && opening.find(at)) {
            if (opening.group(1) == null) {
                at = page.indexOf("-->", opening.end());
            } else {
                at = closing.find(opening.end()) ? closing.start() : page.length();
                found.addAll(script(host, opening.group(1), opening.end(), at));
            }
        }
        return found;
    }

    private static List<Slice> script(HostText host, String attributes, int start, int end) {
        Map<String, String> values = new HashMap<>();
        ATTRIBUTE
                .matcher(attributes)
                .results()
                .forEach(found -> values.put(found.group(1).toLowerCase(Locale.ROOT), found.group(2)));
        String type = values.getOrDefault("type", "");
        String content = host.text().substring(start, end);
        boolean isShader = SHADER_TYPE.matcher(type).find()
                ? !type.contains("wgsl")
                : type.equals("notjs") && content.contains("void main");
        if (!isShader) {
            return ScriptShaders.find(host, start, end);
        }
        // Pages often give every shader the same type, so it is no more than a name.
        String name = type.contains("vert") || type.contains("frag") ? type : values.getOrDefault("id", "");
        return content.isBlank() ? List.of() : List.of(new Slice(host.source(start, content), name, null, ""));
    }
}
