package org.glslflow.findings;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.engine.GlslDocument;
import org.glslflow.origin.Severity;
import org.glslflow.text.Text;
import org.glslflow.workspace.Settings;
import org.jspecify.annotations.Nullable;

/**
 * Which findings the author does not want, by the settings and by comments. {@code // glslflow-ignore CODE} covers its own
 * line or, if it stands alone, the next; {@code // glslflow-ignore-file CODE} covers the file. Either takes several codes,
 * and with none it covers everything but errors.
 */
public final class Suppressions {
    public static final String FOR_LINE = "glslflow-ignore";
    public static final String FOR_FILE = FOR_LINE + "-file";
    private static final String EVERYTHING = "*";

    private final Text text;
    private final Settings settings;
    private final Set<String> inFile;

    private Suppressions(Text text, Settings settings, @Nullable Suppressions previous) {
        this.text = text;
        this.settings = settings;
        Text.Change change = previous == null ? null : text.changeSince(previous.text);
        boolean isSame = previous != null
                && change != null
                && fileCodes(previous.text, change.start(), change.oldEnd()).isEmpty()
                && fileCodes(text, change.start(), change.newEnd()).isEmpty();
        inFile = previous != null && isSame ? previous.inFile : fileCodes(text, 0, text.lineCount());
    }

    /** Those of a document's findings that show, each with the severity that the author wants. */
    public static List<Finding> shown(Collection<Finding> findings, GlslDocument document) {
        List<Finding> shown = new ArrayList<>(findings.size());
        if (findings.isEmpty()) {
            return shown;
        }
        Suppressions suppressions = of(document);
        for (Finding finding : findings) {
            int line = finding.location().uri().equals(document.uri())
                    ? finding.location().range().start().line()
                    : -1;
            Severity severity = suppressions.severity(finding.code(), finding.severity(), line);
            if (severity != null) {
                shown.add(finding.with(severity));
            }
        }
        return shown;
    }

    private static Suppressions of(GlslDocument document) {
        return document.derive(
                Suppressions.class, previous -> new Suppressions(document.text(), document.settings(), previous));
    }

    /**
     * How a finding shows, or null if it does not.
     *
     * @param line where it starts in the document, or -1 if it is in another file
     */
    private @Nullable Severity severity(String code, Severity usual, int line) {
        Set<String> ignored = inFile;
        if (line >= 0 && line < text.lineCount()) {
            ignored = new HashSet<>(inFile);
            addCodes(text.lineWithEnd(line), FOR_LINE, ignored);
            String above = line == 0 ? "" : text.lineWithEnd(line - 1).strip();
            if (above.startsWith("//") || (above.startsWith("/*") && above.endsWith("*/"))) {
                addCodes(above, FOR_LINE, ignored);
            }
        }
        if (ignored.contains(code) || (usual != Severity.ERROR && ignored.contains(EVERYTHING))) {
            return null;
        }
        return settings.severityOf(code, usual);
    }

    private static Set<String> fileCodes(Text text, int start, int end) {
        Set<String> codes = new HashSet<>();
        for (int line = start; line < end; line++) {
            addCodes(text.lineWithEnd(line), FOR_FILE, codes);
        }
        return codes;
    }

    private static void addCodes(String line, String directive, Set<String> codes) {
        int start = line.indexOf(directive);
        if (start < 0 || line.startsWith("-", start + directive.length())) {
            return;
        }
        String before = line.substring(0, start).stripTrailing();
        if (before.endsWith("//") || before.endsWith("/*")) {
            // A reason may follow the codes, after a colon or two dashes; so may the end of a literal.
            String list = line.substring(start + directive.length())
                    .split("\\*/|[:\\\\\"]|--", 2)[0]
                    .strip();
            codes.addAll(list.isEmpty() ? List.of(EVERYTHING) : List.of(list.split("[\\s,]+")));
        }
    }
}
