package org.glslflow.ide.context;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.glslflow.findings.Finding;
import org.glslflow.findings.Suppressions;
import org.glslflow.origin.Severity;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.SettingsEdits;
import org.glslflow.workspace.Workspace;

/** The edits that switch a finding off: for its line, its file, or the project. */
public final class Ignoring {
    /** {@code file} need not exist yet. */
    public record Edit(String title, URI file, TextEdit edit) {}

    private Ignoring() {}

    /** None for an error, which a compiler reports whatever we are told. */
    public static List<Edit> of(Finding finding, Workspace workspace) {
        URI uri = finding.location().uri();
        Text text = workspace.text(uri);
        FileKind kind = workspace.kind(uri);
        if (text == null || finding.severity() == Severity.ERROR || (kind != FileKind.GLSL && kind != FileKind.HOST)) {
            return List.of();
        }
        String code = finding.code();
        String title = "Ignore `" + code + "` ";
        Position start = finding.location().range().start();
        TextEdit forFile = kind == FileKind.HOST ? inFront(start, Suppressions.FOR_FILE, code) : forFile(text, code);
        List<Edit> edits = new ArrayList<>(List.of(
                new Edit(title + "on this line", uri, forLine(text, start, code, kind == FileKind.HOST)),
                new Edit(title + "in this file", uri, forFile)));
        Path settings = workspace.settingsFileFor(uri);
        TextEdit entry = settings == null ? null : SettingsEdits.switchOff(code, workspace.text(settings.toUri()));
        if (settings != null && entry != null) {
            edits.add(new Edit(title + "in this project", settings.toUri(), entry));
        }
        return edits;
    }

    /** At the end of the line, unless that may be outside the shader or inside a comment, or joins the next line. */
    private static TextEdit forLine(Text text, Position start, String code, boolean isEmbedded) {
        String line = text.line(start.line());
        int existing = line.indexOf(Suppressions.FOR_LINE + " ");
        if (existing >= 0) {
            return insertion(start.line(), existing + Suppressions.FOR_LINE.length(), " " + code + ",");
        }
        return isEmbedded || leavesOpen(line)
                ? inFront(start, Suppressions.FOR_LINE, code)
                : insertion(start.line(), line.length(), " // " + Suppressions.FOR_LINE + " " + code);
    }

    private static boolean leavesOpen(String line) {
        return line.stripTrailing().endsWith("\\") || line.lastIndexOf("/*") > line.lastIndexOf("*/");
    }

    /** Some compilers want {@code #version} on the first line, and some hosts a comment of their own. */
    private static TextEdit forFile(Text text, String code) {
        String comment = "// " + Suppressions.FOR_FILE + " " + code;
        String first = text.line(0).strip();
        if (first.startsWith("#") && first.contains("version") && !leavesOpen(first)) {
            return insertion(0, text.line(0).length(), text.lineEnd() + comment);
        } else if (!first.startsWith("/")) {
            return insertion(0, 0, comment + text.lineEnd());
        }
        Position end = text.end();
        return insertion(
                end.line(), end.column(), (end.column() == 0 ? "" : text.lineEnd()) + comment + text.lineEnd());
    }

    private static TextEdit inFront(Position start, String directive, String code) {
        return insertion(start.line(), start.column(), "/* " + directive + " " + code + " */ ");
    }

    private static TextEdit insertion(int line, int column, String text) {
        return new TextEdit(Range.of(line, column, line, column), text);
    }
}
