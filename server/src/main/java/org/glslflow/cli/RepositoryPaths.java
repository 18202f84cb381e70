package org.glslflow.cli;

import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import org.glslflow.workspace.Workspace;

/** Spells paths as a code hosting service does: from the top of the repository that the command runs in. */
final class RepositoryPaths {
    private final Path top;

    RepositoryPaths(Path here) {
        top = Objects.requireNonNullElse(Workspace.repositoryOf(here), here);
    }

    /** Relative, unless the file is outside. */
    URI uri(URI file) {
        Path path = Path.of(file);
        return top.toUri()
                .relativize(
                        path.startsWith(top)
                                ? file
                                : Workspace.followLinks(path).toUri());
    }

    String path(URI file) {
        URI uri = uri(file);
        return uri.isAbsolute() ? Path.of(uri).toString() : uri.getPath();
    }
}
