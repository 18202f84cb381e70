package org.glslflow.lsp;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.CallHierarchyIncomingCall;
import org.eclipse.lsp4j.CallHierarchyItem;
import org.eclipse.lsp4j.CallHierarchyOutgoingCall;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentLink;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.api.Outline;
import org.glslflow.ide.api.Renaming;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** The requests that follow a name from one place to another. */
final class Navigation {
    private static final String IN_DOCUMENT = "textDocument.documentSymbol";

    private final Documents documents;
    private final Client client;

    Navigation(Documents documents, Client client) {
        this.documents = documents;
        this.client = client;
    }

    List<?> definition(Query query) {
        return Wire.each(query.features().definitions(query.position(), query.checkpoint()), documents::location);
    }

    List<?> declaration(Query query) {
        return Wire.each(query.features().declarations(query.position(), query.checkpoint()), documents::location);
    }

    List<?> typeDefinition(Query query) {
        return Wire.each(query.features().typeDefinitions(query.position()), documents::location);
    }

    List<?> references(Query query) {
        boolean wantsDeclaration = query.params().isTrue("context.includeDeclaration");
        return query.features().references(query.position(), query.checkpoint()).stream()
                .filter(mention -> wantsDeclaration || mention.role() != Mention.Role.DECLARATION)
                .map(mention -> documents.location(mention.location()))
                .toList();
    }

    List<DocumentHighlight> highlights(Query query) {
        return query.features().highlights(query.position(), query.checkpoint()).stream()
                .filter(mention -> mention.location().uri().equals(query.uri()))
                .map(mention ->
                        new DocumentHighlight(Wire.of(mention.location().range()), highlightKind(mention.role())))
                .toList();
    }

    private static DocumentHighlightKind highlightKind(Mention.Role role) {
        return switch (role) {
            case READ -> DocumentHighlightKind.Read;
            case DECLARATION, WRITE -> DocumentHighlightKind.Write;
        };
    }

    @Nullable
    List<CallHierarchyItem> prepareCallHierarchy(Query query) {
        Outline function = query.features().function(query.position());
        return function == null ? null : List.of(hierarchyItem(function));
    }

    List<CallHierarchyIncomingCall> incomingCalls(Query query) {
        return Wire.each(
                query.features().callers(query.range("item.selectionRange").start(), query.checkpoint()),
                calls -> new CallHierarchyIncomingCall(
                        hierarchyItem(calls.function()), Wire.each(calls.sites(), Wire::of)));
    }

    List<CallHierarchyOutgoingCall> outgoingCalls(Query query) {
        return Wire.each(
                query.features().callees(query.range("item.selectionRange").start()),
                calls -> new CallHierarchyOutgoingCall(
                        hierarchyItem(calls.function()), Wire.each(calls.sites(), Wire::of)));
    }

    private CallHierarchyItem hierarchyItem(Outline function) {
        var location = documents.location(function.location());
        CallHierarchyItem item = new CallHierarchyItem(
                function.name(),
                SymbolKind.Function,
                location.getUri(),
                location.getRange(),
                Wire.of(function.nameRange()));
        item.setDetail(function.detail());
        return item;
    }

    List<?> documentSymbols(Query query) {
        List<Outline> outline = query.features().outline();
        if (client.can("textDocument.documentSymbol.hierarchicalDocumentSymbolSupport")) {
            return Wire.each(outline, this::documentSymbol);
        }
        List<WorkspaceSymbol> flat = new ArrayList<>();
        flatten(outline, null, flat);
        return flat;
    }

    private DocumentSymbol documentSymbol(Outline entry) {
        return new DocumentSymbol(
                entry.name(),
                Wire.symbolKind(entry.kind(), client, IN_DOCUMENT),
                Wire.of(entry.location().range()),
                Wire.of(entry.nameRange()),
                entry.detail(),
                Wire.each(entry.children(), this::documentSymbol));
    }

    private void flatten(List<Outline> entries, @Nullable String container, List<WorkspaceSymbol> flat) {
        for (Outline entry : entries) {
            flat.add(symbol(entry, entry.location(), container, IN_DOCUMENT));
            flatten(entry.children(), entry.name(), flat);
        }
    }

    List<WorkspaceSymbol> workspaceSymbols(List<Outline> found) {
        return Wire.each(
                found,
                entry -> symbol(
                        entry, new Location(entry.location().uri(), entry.nameRange()), null, "workspace.symbol"));
    }

    private WorkspaceSymbol symbol(Outline entry, Location location, @Nullable String container, String request) {
        return new WorkspaceSymbol(
                entry.name(),
                Wire.symbolKind(entry.kind(), client, request),
                Either.forLeft(documents.location(location)),
                container);
    }

    List<DocumentLink> links(Query query) {
        return Wire.each(
                query.features().links(),
                link -> new DocumentLink(Wire.of(link.range()), documents.spelling(link.target())));
    }

    org.eclipse.lsp4j.@Nullable Range prepareRename(Query query) {
        Range range = query.features().renameRange(query.position());
        return range == null ? null : Wire.of(range);
    }

    @Nullable
    Object rename(Query query) {
        Renaming renaming = query.features()
                .rename(query.position(), query.params().get("newName", String.class), query.checkpoint());
        if (renaming == null) {
            return null;
        }
        if (renaming.caution() != null && !client.confirmsEdits()) {
            client.warn(renaming.caution());
        }
        return documents.edit(renaming.edits(), renaming.caution());
    }
}
