package org.glslflow.cli;

import org.glslflow.findings.Finding;
import org.glslflow.origin.Severity;
import org.glslflow.text.Location;
import org.glslflow.text.Range;

/** Workflow commands, which GitHub Actions turns into annotations on a pull request. */
final class GithubReport implements ReportFormat {
    private final Terminal terminal;
    private final RepositoryPaths paths;

    GithubReport(Terminal terminal, RepositoryPaths paths) {
        this.paths = paths;
        this.terminal = terminal;
    }

    @Override
    public void add(Checked checked) {
        for (Finding finding : checked.findings()) {
            Location location = checked.inFile(finding.location());
            Range range = location.range();
            String level = finding.severity().compareTo(Severity.WARNING) <= 0
                    ? ReportFormat.word(finding.severity())
                    : "notice";
            // GitHub takes columns only for a range within one line.
            String columns = range.start().line() == range.end().line()
                    ? ",col=" + (range.start().column() + 1) + ",endColumn="
                            + (range.end().column() + 1)
                    : "";
            terminal.out()
                    .println("::" + level + " file="
                            + property(paths.path(location.uri()))
                            + ",line=" + (range.start().line() + 1) + ",endLine="
                            + (range.end().line() + 1) + columns
                            + ",title=" + property(finding.code()) + "::" + data(finding.message()));
        }
    }

    private static String data(String text) {
        return Terminal.harmless(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
