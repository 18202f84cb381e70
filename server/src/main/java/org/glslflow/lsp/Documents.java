package org.glslflow.lsp;

import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.glslflow.ide.Ide;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Uris;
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

    /** Returns whether unsaved edits were discarded. */
    boolean close(URI uri) {
        open.remove(uri);
        uris.values().removeIf(uri::equals);
        return ide.close(uri);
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
    Object edit(Map<URI, List<TextEdit>> edits, @Nullable String caution) {
        if (!client.can("workspace.workspaceEdit.documentChanges")) {
            Map<String, Object> changes = new LinkedHashMap<>();
            edits.forEach((uri, inFile) -> changes.put(spelling(uri), Wire.each(inFile, Wire::of)));
            return Map.of("changes", changes);
        }
        boolean asks = caution != null && client.confirmsEdits();
        // Maps, because LSP4J's own types write an annotated edit as a plain one.
        List<Object> changes = Wire.each(
                edits.entrySet(),
                inFile -> Map.of(
                        "textDocument",
                        new VersionedTextDocumentIdentifier(spelling(inFile.getKey()), version(inFile.getKey())),
                        "edits",
                        Wire.each(inFile.getValue(), asks ? Documents::annotated : Wire::of)));
        return caution == null || !asks
                ? Map.of("documentChanges", changes)
                : Map.of(
                        "documentChanges",
                        changes,
                        "changeAnnotations",
                        Map.of(CONFIRMATION, Map.of("label", caution, "needsConfirmation", true)));
    }

    /** Makes a file and fills it. Null if the client cannot. */
    @Nullable
    Object creation(URI uri, TextEdit content) {
        if (!client.lists("workspace.workspaceEdit.resourceOperations", "create")) {
            return null;
        }
        return Map.of(
                "documentChanges",
                List.of(
                        Map.of("kind", "create", "uri", spelling(uri)),
                        Map.of(
                                "textDocument",
                                new VersionedTextDocumentIdentifier(spelling(uri), null),
                                "edits",
                                List.of(Wire.of(content)))));
    }

    private static Object annotated(TextEdit edit) {
        return Map.of("range", Wire.of(edit.range()), "newText", edit.text(), "annotationId", CONFIRMATION);
    }
}
