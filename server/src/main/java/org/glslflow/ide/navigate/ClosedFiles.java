package org.glslflow.ide.navigate;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.ide.api.Refusal;
import org.glslflow.text.Position;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.FileContent;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** The editor applies a rename to a closed file by reading it again, in an encoding of its own choice. */
final class ClosedFiles {
    private ClosedFiles() {}

    /**
     * Refuses edits that might land elsewhere than they should.
     *
     * @return why the author should confirm them, if there is a reason
     */
    static @Nullable String check(Map<URI, List<TextEdit>> edits, Workspace workspace) {
        String caution = null;
        for (Map.Entry<URI, List<TextEdit>> inFile : edits.entrySet()) {
            URI uri = inFile.getKey();
            if (workspace.isOpen(uri)) {
                continue;
            }
            String name = FileKind.name(uri);
            FileContent content = read(uri);
            Text text = Objects.requireNonNull(workspace.text(uri));
            if (!content.text().equals(text.toString())) {
                workspace.changedOnDisk(uri);
                throw new Refusal(name + " has just changed. Try again.");
            }
            for (TextEdit edit : content.isLegacy() ? inFile.getValue() : List.<TextEdit>of()) {
                Position start = edit.range().start();
                if (text.line(start.line()).chars().limit(start.column()).anyMatch(c -> c > 0x7F)) {
                    throw new Refusal(name + " is not UTF-8, so the columns of its line " + (start.line() + 1)
                            + " are uncertain. Open it in its own encoding, and rename again.");
                }
                caution = name + " is not UTF-8: saving it in another encoding than its own damages its comments";
            }
        }
        return caution;
    }

    private static FileContent read(URI uri) {
        try {
            FileContent content = FileContent.read(Path.of(uri));
            content.requireEditable();
            return content;
        } catch (FileSystemException e) {
            throw new Refusal(FileKind.name(uri) + " cannot be read.");
        } catch (IOException e) {
            throw new Refusal(FileKind.name(uri) + " " + e.getMessage() + ".");
        }
    }
}
