package org.glslflow.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.ide.Ide;
import org.glslflow.workspace.FileContent;
import org.glslflow.workspace.ShaderFinder;
import org.glslflow.workspace.Workspace;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The files and folders that a command is given. */
final class Inputs {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "Files, folders to search for shaders, or - for standard input.")
    List<String> paths = List.of();

    @Option(
            names = "--stdin-name",
            paramLabel = "PATH",
            description = "The file that standard input stands for, which gives its stage, includes and settings.")
    String pipedName = "<stdin>";

    @Option(
            names = "--filter",
            description = "Pass over a named file that is excluded or is no shader, as a search of its folder does.")
    boolean filters;

    /** The files in the order given, those of a folder sorted, each once; and whether every path could be searched. */
    record Found(List<Input> files, boolean isComplete) {
        /** An entry with a mistake has no effect, which must not pass unnoticed. */
        void noteMistakenSettings(Ide ide, Terminal terminal, Predicate<Path> isWanted) {
            Set<Path> seen = new HashSet<>();
            for (Input input : files) {
                Path file = ide.workspace().settings(input.uri()).file();
                if (file != null && seen.add(file) && isWanted.test(file)) {
                    ide.features(file.toUri())
                            .findings(() -> {})
                            .forEach(mistake -> terminal.note(input.describe(mistake)));
                }
            }
        }
    }

    Found find(Ide ide, Terminal terminal) {
        Map<String, Input> files = new LinkedHashMap<>();
        boolean isComplete = true;
        for (String path : new LinkedHashSet<>(paths)) {
            try {
                expand(path, ide, terminal).forEach(input -> files.putIfAbsent(input.name(), input));
            } catch (IOException | UncheckedIOException | InvalidPathException e) {
                terminal.complain(path + ": " + Faults.describe(e));
                isComplete = false;
            }
        }
        return new Found(List.copyOf(files.values()), isComplete);
    }

    private List<Input> expand(String given, Ide ide, Terminal terminal) throws IOException {
        if (given.isEmpty()) {
            // A script's unset variable must not stand for the current folder.
            throw new IOException("the path is empty");
        } else if (given.equals("-")) {
            Path path = Input.file(pipedName.replaceAll("[<>]", "")).path();
            return List.of(new Input(pipedName, path, FileContent.readLimited(terminal.in())));
        }
        Input input = Input.file(given);
        if (!Files.isDirectory(input.path())) {
            boolean isTaken =
                    !filters || !Files.exists(input.path()) || new ShaderFinder(ide.workspace()).isWanted(input.path());
            return isTaken ? List.of(input) : List.of();
        }
        return new ShaderFinder(ide.workspace())
                .shadersIn(input.path()).stream()
                        .map(file -> new Input(
                                Path.of(given)
                                        .resolve(input.path().relativize(file))
                                        .toString(),
                                file,
                                null))
                        .toList();
    }

    /** Whether a file, with its links followed, is one of the paths or inside one. */
    Predicate<Path> scope() {
        Set<Path> roots = paths.stream()
                .map(path -> Workspace.followLinks(Input.file(path).path()))
                .collect(Collectors.toSet());
        return file -> Stream.iterate(Workspace.followLinks(file), Objects::nonNull, Path::getParent)
                .anyMatch(roots::contains);
    }
}
