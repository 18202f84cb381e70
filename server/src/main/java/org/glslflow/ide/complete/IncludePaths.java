package org.glslflow.ide.complete;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glslflow.engine.GlslDocument;
import org.glslflow.ide.api.Completions;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.names.Cursor;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Workspace;

/** Proposes the files and folders that could continue the path of an {@code #include}. */
final class IncludePaths {
    private static final Pattern OPEN_PATH = Pattern.compile("[^\"<]*[\"<]([^\">]*/)?([^\">/]*)");

    private IncludePaths() {}

    static Completions complete(Cursor cursor) {
        GlslDocument document = cursor.document();
        Position position = cursor.position();
        Matcher path = OPEN_PATH.matcher(document.text().line(position.line()).substring(0, position.column()));
        if (!path.matches()) {
            return Completions.NONE;
        }
        Ranking ranking = new Ranking(path.group(2));
        for (Path base : document.workspace().includes().foldersOf(document.uri())) {
            for (Path entry : entries(document.workspace(), base, Objects.toString(path.group(1), ""))) {
                String name = String.valueOf(entry.getFileName());
                if (Files.isDirectory(entry)) {
                    ranking.offer(name + "/", Ranking.Tier.GLOBAL, Kind.FOLDER, "");
                } else if (FileKind.mayBeOurs(name)
                        && FileKind.of(entry.toUri(), null, () -> null) == FileKind.GLSL
                        && !entry.toUri().equals(document.uri())) {
                    ranking.offer(name, Ranking.Tier.LOCAL, Kind.FILE, "");
                }
            }
        }
        return ranking.best(Range.of(position.line(), path.start(2), position.line(), position.column()));
    }

    private static List<Path> entries(Workspace workspace, Path base, String folder) {
        try (Stream<Path> entries = Files.list(base.resolve(folder).normalize())) {
            return entries.filter(entry ->
                            !String.valueOf(entry.getFileName()).startsWith(".") && workspace.mayInclude(entry))
                    .sorted()
                    .toList();
        } catch (IOException | InvalidPathException e) {
            return List.of();
        }
    }
}
