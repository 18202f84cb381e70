package org.glslflow.workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.glslflow.host.Neighbours;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Shows hosts the files that a shader may include, and no others. */
record NearbyFiles(Workspace workspace) {
    static Neighbours of(Workspace workspace) {
        NearbyFiles files = new NearbyFiles(workspace);
        return new Neighbours(files::text, files::list);
    }

    private @Nullable Text text(URI uri) {
        Path file = Workspace.origin(uri);
        return file != null && workspace.mayInclude(file) ? workspace.text(file.toUri()) : null;
    }

    private List<URI> list(URI uri) {
        Path folder = Workspace.origin(uri);
        if (folder == null || !workspace.mayInclude(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            Stream<Path> unsaved = workspace.openDocuments().stream()
                    .flatMap(open -> Stream.ofNullable(Workspace.path(open)))
                    .filter(file -> folder.equals(file.getParent()));
            return Stream.concat(files, unsaved)
                    .distinct()
                    .sorted()
                    .map(Path::toUri)
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }
}
