package org.glslflow.lsp;

import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.lsp4j.AnnotatedTextEdit;
import org.eclipse.lsp4j.ChangeAnnotation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.glslflow.ide.Ide;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** The documents that the client has open, with its spelling of their URIs and its version numbers. */
final class Documents {
    private static final String CONFIRMATION = "confirm";

    private final Ide ide;
    private final Client client;
    private final Map<String, URI> uris = new HashMap<>();
    private final Map<URI, Open> open = new LinkedHashMap<>();

    private record Open(String spelling, @Nullable Integer version) {}

    Documents(Ide ide, Client client) {
        this.ide = ide;
        this.client = client;
    }

    URI open(Params params) {
        String spelling = params.get("textDocument.uri", String.class);
        URI uri = uri(spelling);
        Text text = Text.of(params.get("textDocument.text", String.class));
        ide.workspace().open(uri, params.optional("textDocument.languageId", String.class), text);
        uris.put(spelling, uri);
        open.put(uri, new Open(spelling, params.optional("textDocument.version", Integer.class)));
        return uri;
    }

    /** Returns where the last of the changes began. */
    Location change(Params params) {
        Range changed = Range.at(new Position(0, 0));
        URI uri = uri(params);
        Open document = open.get(uri);
        if (document != null) {
            Text text = ide.text(uri);
            for (var change : params.list("contentChanges", TextDocumentContentChangeEvent[].class)) {
                if (change.getRange() == null) {
                    text = Text.of(change.getText());
                } else {
                    changed = Wire.from(change.getRange());
                    text = text.edited(new TextEdit(changed, change.getText()));
                }
            }
            ide.workspace().change(uri, text);
            open.put(uri, new Open(document.spelling, params.optional("textDocument.version", Integer.class)));
        }
        return new Location(uri, Range.at(changed.start()));
    }

    void close(URI uri) {
        open.remove(uri);
        uris.values().removeIf(uri::equals);
        ide.close(uri);
    }

    Set<URI> all() {
        return open.keySet();
    }

    URI uri(Params params) {
        return uri(params.get("textDocument.uri", String.class));
    }

    URI uri(String spelling) {
        URI uri = uris.get(spelling);
        return uri != null ? uri : Uris.canonical(spelling);
    }

    String spelling(URI uri) {
        Open document = open.get(uri);
        return document != null ? document.spelling : uri.toString();
    }

    /** Null if the document is not open. */
    @Nullable
    Integer version(URI uri) {
        Open document = open.get(uri);
        return document != null ? document.version : null;
    }

    org.eclipse.lsp4j.Location location(Location location) {
        return new org.eclipse.lsp4j.Location(spelling(location.uri()), Wire.of(location.range()));
    }

    /**
     * Edits that a client which knows about versions will refuse if it has changed the document since.
     *
     * @param caution why to ask the user first, if there is a reason
     */
    WorkspaceEdit edit(Map<URI, List<TextEdit>> edits, @Nullable String caution) {
        if (!client.can("workspace.workspaceEdit.documentChanges")) {
            Map<String, List<org.eclipse.lsp4j.TextEdit>> changes = new LinkedHashMap<>();
            edits.forEach((uri, inFile) -> changes.put(spelling(uri), Wire.each(inFile, Wire::of)));
            return new WorkspaceEdit(changes);
        }
        boolean asks = caution != null && client.confirmsEdits();
        WorkspaceEdit edit = new WorkspaceEdit(Wire.each(
                edits.entrySet(),
                inFile -> Either.forLeft(new TextDocumentEdit(
                        new VersionedTextDocumentIdentifier(spelling(inFile.getKey()), version(inFile.getKey())),
                        Wire.each(inFile.getValue(), each -> annotated(each, asks))))));
        if (asks) {
            ChangeAnnotation annotation = new ChangeAnnotation(caution);
            annotation.setNeedsConfirmation(true);
            edit.setChangeAnnotations(Map.of(CONFIRMATION, annotation));
        }
        return edit;
    }

    private static Either<org.eclipse.lsp4j.TextEdit, SnippetTextEdit> annotated(TextEdit edit, boolean asks) {
        return Either.forLeft(
                asks ? new AnnotatedTextEdit(Wire.of(edit.range()), edit.text(), CONFIRMATION) : Wire.of(edit));
    }
}
