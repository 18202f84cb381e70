package org.glslflow.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.ignore.FastIgnoreRule;

/** Patterns as in {@code .gitignore}, relative to a folder. The last that matches decides. */
public final class Globs {
    private final Path folder;
    private final List<FastIgnoreRule> rules = new ArrayList<>();

    Globs(Path folder, List<String> patterns) {
        this.folder = folder;
        for (String pattern : patterns) {
            rules.add(new FastIgnoreRule(pattern));
        }
    }

    /** Whether the file, or a folder above it, matches. */
    boolean match(Path file) {
        return verdict(file, false, false).orElse(false);
    }

    /** Empty if no pattern speaks of the path. With {@code alone}, the folders above it do not count. */
    Optional<Boolean> verdict(Path path, boolean isFolder, boolean alone) {
        if (!rules.isEmpty() && path.startsWith(folder) && !path.equals(folder)) {
            String relative = folder.relativize(path)
                    .toString()
                    .replace(path.getFileSystem().getSeparator(), "/");
            for (int i = rules.size() - 1; i >= 0; i--) {
                if (rules.get(i).isMatch(relative, isFolder, alone)) {
                    return Optional.of(rules.get(i).getResult());
                }
            }
        }
        return Optional.empty();
    }
}
