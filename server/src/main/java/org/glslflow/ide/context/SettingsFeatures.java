package org.glslflow.ide.context;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.glslflow.findings.Finding;
import org.glslflow.ide.api.Features;
import org.glslflow.origin.Severity;
import org.glslflow.rules.Rules;
import org.glslflow.text.Location;
import org.glslflow.text.Text;
import org.glslflow.workspace.SettingsReader;
import org.glslflow.workspace.Workspace;

/** A {@code glslflow.json} reports its own mistakes. */
public record SettingsFeatures(URI uri, Text text) implements Features {
    @Override
    public List<Finding> findings(Runnable checkpoint) {
        Path file = Workspace.path(uri);
        if (file == null || file.getParent() == null) {
            return List.of();
        }
        return SettingsReader.read(text, file.getParent(), Rules::isCode).mistakes().stream()
                .map(mistake -> new Finding(
                        "settings", Severity.WARNING, mistake.message(), new Location(uri, mistake.range())))
                .toList();
    }
}
