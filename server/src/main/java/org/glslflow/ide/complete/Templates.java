package org.glslflow.ide.complete;

import java.util.Locale;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.ide.api.Completions;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.api.Markdown;
import org.glslflow.ide.names.Cursor;
import org.glslflow.text.Resources;
import org.glslflow.text.Text;

/** Proposes a whole new shader, in a file that has nothing else yet. The texts are in {@code templates/}. */
final class Templates {
    private Templates() {}

    static void propose(Cursor cursor, Ranking ranking) {
        Text text = cursor.document().text();
        if (text.lineCount() > 3
                || text.toString().strip().length() > ranking.typed().length()) {
            return;
        }
        for (Stage stage : Stage.values()) {
            Stage own = cursor.language().stage();
            String label = stage.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " shader";
            if (own == null || own == stage) {
                ranking.offer(label, Ranking.Tier.SNIPPET, () -> proposal(label, read(stage)));
            }
        }
    }

    private static Ranking.Proposal proposal(String label, String template) {
        return new Ranking.Proposal(
                new Completions.Item(
                        label,
                        Kind.SNIPPET,
                        "",
                        template,
                        () -> Markdown.code(template.replace("$0", "").strip())),
                false);
    }

    private static String read(Stage stage) {
        return Resources.read(Templates.class, "templates/new." + stage.suffix);
    }
}
