package org.glslflow.cli;

import java.util.Objects;
import org.glslflow.findings.Finding;
import org.glslflow.text.Location;
import org.glslflow.text.Position;

/** Findings for a person, in the form that compilers use, each with its line of source. */
final class TextReport implements ReportFormat {
    private final Terminal terminal;

    TextReport(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void add(Checked checked) {
        for (Finding finding : checked.findings()) {
            Terminal.Style style = switch (finding.severity()) {
                case ERROR -> Terminal.Style.RED;
                case WARNING -> Terminal.Style.YELLOW;
                case INFO, HINT -> Terminal.Style.CYAN;
            };
            String message = terminal.styled(Terminal.Style.BOLD, finding.message()) + " "
                    + terminal.styled(Terminal.Style.DIM, "[" + finding.code() + "]");
            print(checked, finding.location(), style, ReportFormat.word(finding.severity()), message);
            for (Finding.Related note : finding.related()) {
                print(checked, note.location(), Terminal.Style.CYAN, "note", Terminal.harmless(note.message()));
            }
            terminal.out().println();
        }
    }

    private void print(Checked checked, Location location, Terminal.Style style, String label, String message) {
        Position start = location.range().start();
        String place = checked.path(location) + ":" + (start.line() + 1) + ":" + (start.column() + 1) + ":";
        terminal.out()
                .println(terminal.styled(Terminal.Style.BOLD, place) + " " + terminal.styled(style, label + ":") + " "
                        + message);
        Excerpt excerpt = Excerpt.around(Objects.requireNonNull(checked.texts().get(location.uri())), start, terminal);
        excerpt.printLine();
        excerpt.printMark(location.range(), style, "");
    }
}
