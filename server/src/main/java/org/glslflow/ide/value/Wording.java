package org.glslflow.ide.value;

import java.util.List;
import org.glslflow.ide.api.Markdown;
import org.glslflow.origin.Origin;
import org.glslflow.source.SourceMap;
import org.glslflow.text.Location;

/** Puts the author's code and line numbers into a sentence, as Markdown or as plain text. */
public record Wording(SourceMap sourceMap, boolean isMarkdown) {
    private static final int LONGEST_CODE = 80;

    String code(Origin origin) {
        return code(sourceMap.text(origin));
    }

    /** A code span, cut short if it is long. */
    public String code(String text) {
        String shown = text.length() <= LONGEST_CODE
                ? text
                : text.substring(0, text.offsetByCodePoints(LONGEST_CODE, -1)).stripTrailing() + "…";
        return isMarkdown ? Markdown.span(shown) : "`" + shown + "`";
    }

    String line(Origin origin) {
        Location location = sourceMap.locate(origin);
        int line = location.range().start().line() + 1;
        if (!isMarkdown) {
            return "line " + line;
        }
        String target = location.uri().toString().replace("(", "%28").replace(")", "%29");
        return "[line " + line + "](" + target + "#L" + line + ")";
    }

    /** As in "a, b, or c". */
    static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + conjunction + items.get(last);
    }
}
