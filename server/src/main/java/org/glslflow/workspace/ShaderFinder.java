package org.glslflow.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Which files a command takes from a folder. */
public record ShaderFinder(Workspace workspace) {
    /** The shaders below a folder, files that embed some, and settings files, less what is ignored or excluded. */
    public List<Path> shadersIn(Path folder) {
        return FolderWalk.filesIn(folder.toAbsolutePath().normalize()).keySet().stream()
                .filter(this::isWanted)
                .sorted()
                .toList();
    }

    /** Whether a search that comes to a file takes it. */
    public boolean isWanted(Path file) {
        String name = String.valueOf(file.getFileName());
        if (workspace.settingsIn(file.getParent()).excludes(file)) {
            return false;
        }
        // A shader that cannot be read is taken, so that the user learns why.
        Supplier<String> content = () -> Objects.requireNonNullElse(Disk.read(file), "");
        return (FileKind.mayBeGlsl(name) && FileKind.isGlsl(name, content.get()))
                || FileKind.embedsGlsl(file, content)
                || name.equals(Settings.FILE_NAME)
                || FileKind.isDump(name, content);
    }
}
