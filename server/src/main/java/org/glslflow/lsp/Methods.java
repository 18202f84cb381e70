package org.glslflow.lsp;

import com.google.gson.JsonObject;
import java.net.URI;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.glslflow.ide.Ide;
import org.glslflow.text.Location;
import org.glslflow.text.Text;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.jspecify.annotations.Nullable;

/** Every method of an initialised server, and who answers it. */
final class Methods {
    private final Ide ide = new Ide(Options.NONE, new Disk());
    private final Client client;
    private final Documents documents;
    private final Diagnostics diagnostics;
    private final Folders folders;
    private final Typing typing;
    private final SemanticTokens semanticTokens = new SemanticTokens();
    private final Navigation navigation;
    private final CodeActions codeActions;
    private final Contexts contexts;
    private final InspectedPixel pixel;
    private long editCount;
    /** The last edit, until a request comes or its function has been analysed in expectation of one. */
    private @Nullable Location unprepared;

    Methods(Client client, Params initialize, Executor engine) {
        this.client = client;
        documents = new Documents(ide, client);
        diagnostics = new Diagnostics(ide, documents, client);
        folders = new Folders(ide.workspace(), client, initialize, engine, this::outdateAll);
        pixel = new InspectedPixel(ide.workspace(), documents, client, engine);
        typing = new Typing(client);
        navigation = new Navigation(documents, client);
        contexts = new Contexts(ide, documents, this::outdateAll);
        codeActions = new CodeActions(ide.workspace(), documents, client, contexts, diagnostics);
    }

    /** Brings the workspace up to date for a request that has just come. It is not repeated if the request gives way. */
    void arrived(String method, Params params) {
        folders.pollIfQuick();
        boolean mustBeComplete = method.equals("textDocument/rename")
                || (method.equals("textDocument/references") && !folders.isWatched());
        if (mustBeComplete && params.has("textDocument.uri") && params.has("position")) {
            Query query = query("textDocument.uri", params, () -> {});
            if (!ide.isConfined(query.uri(), query.position())) {
                folders.searchAgain();
            }
        }
    }

    /** Nothing has come for a while. */
    void idle() {
        folders.pollIfDue();
    }

    @Nullable
    Object answer(String method, Params params, Runnable checkpoint) {
        unprepared = null;
        switch (method) {
            case "textDocument/references", "textDocument/rename", "callHierarchy/incomingCalls", "workspace/symbol" ->
                folders.awaitIndex(checkpoint);
            case "textDocument/diagnostic" -> folders.awaitIndexBriefly(checkpoint);
            default -> {}
        }
        Supplier<Query> query = () -> query("textDocument.uri", params, checkpoint);
        return switch (method) {
            case "textDocument/hover" -> typing.hover(query.get(), pixel);
            case "textDocument/completion" -> typing.completion(query.get());
            case "completionItem/resolve" -> typing.resolve(params);
            case "textDocument/signatureHelp" -> typing.signatureHelp(query.get());
            case "textDocument/formatting", "textDocument/rangeFormatting" -> Typing.format(query.get());
            case "textDocument/diagnostic" -> diagnostics.pull(query.get());
            case "textDocument/codeAction" -> codeActions.offer(query.get());
            case "codeAction/resolve" ->
                params.has("data")
                        ? codeActions.resolve(query("data.uri", params, checkpoint))
                        : params.whole(JsonObject.class);
            case "textDocument/definition" -> navigation.definition(query.get());
            case "textDocument/declaration" -> navigation.declaration(query.get());
            case "textDocument/typeDefinition" -> navigation.typeDefinition(query.get());
            case "textDocument/references" -> navigation.references(query.get());
            case "textDocument/documentHighlight" -> navigation.highlights(query.get());
            case "textDocument/prepareCallHierarchy" -> navigation.prepareCallHierarchy(query.get());
            case "callHierarchy/incomingCalls" -> navigation.incomingCalls(query("item.uri", params, checkpoint));
            case "callHierarchy/outgoingCalls" -> navigation.outgoingCalls(query("item.uri", params, checkpoint));
            case "textDocument/documentSymbol" -> navigation.documentSymbols(query.get());
            case "workspace/symbol" ->
                navigation.workspaceSymbols(ide.symbols(params.get("query", String.class), checkpoint));
            case "textDocument/documentLink" -> navigation.links(query.get());
            case "textDocument/prepareRename" -> navigation.prepareRename(query.get());
            case "textDocument/rename" -> navigation.rename(query.get());
            case "textDocument/semanticTokens/full", "textDocument/semanticTokens/full/delta" ->
                semanticTokens.all(query.get());
            case "textDocument/semanticTokens/range" -> SemanticTokens.inRange(query.get());
            case "textDocument/inlayHint" -> Decorations.inlayHints(query.get(), pixel);
            case "textDocument/foldingRange" -> Decorations.folds(query.get());
            case "textDocument/selectionRange" -> Decorations.selections(query.get());
            case "textDocument/documentColor" -> Decorations.colors(query.get());
            case "textDocument/colorPresentation" -> Decorations.colorPresentations(query.get());
            case "glslflow/trace" -> new FlowRequests(documents).trace(query.get(), pixel);
            case "glslflow/ssa" -> new FlowRequests(documents).ssa(query.get());
            case "glslflow/optimized" -> new FlowRequests(documents).optimized(query.get());
            case "glslflow/graph" -> new FlowRequests(documents).graph(query.get());
            case "glslflow/context" -> contexts.describe(params);
            case "glslflow/inShader" -> contexts.isInShader(query.get());
            case "glslflow/shaderName" -> contexts.shaderName(query.get());
            case "workspace/executeCommand" ->
                switch (params.get("command", String.class)) {
                    case CodeActions.APPLY -> applyAction(params.first("arguments"), checkpoint);
                    case InspectedPixel.COMMAND -> pixel.execute(params);
                    default -> contexts.execute(params);
                };
            default -> throw Server.error(ResponseErrorCode.MethodNotFound, "There is no method " + method + ".");
        };
    }

    private @Nullable Object applyAction(Params action, Runnable checkpoint) {
        return codeActions.apply(action, () -> query("data.uri", action, checkpoint));
    }

    private Query query(String uriPath, Params params, Runnable checkpoint) {
        URI uri = documents.uri(params.get(uriPath, String.class));
        ide.workspace().prefer(uri);
        return new Query(uri, ide.text(uri), ide.features(uri), params, checkpoint);
    }

    /** An unknown notification is ignored, as the protocol asks. */
    void accept(String method, Params params) {
        switch (method) {
            case "initialized" -> folders.start();
            case "textDocument/didOpen" -> {
                edited(documents.open(params));
                folders.poll();
            }
            case "textDocument/didSave" -> {
                folders.saved();
                // Not every client asks again about one document when another has changed.
                if (documents.all().size() > 1) {
                    client.refresh();
                }
            }
            case "textDocument/didChange" -> {
                unprepared = documents.change(params);
                pixel.edited();
                edited(unprepared.uri());
            }
            case "textDocument/didClose" -> {
                URI uri = documents.uri(params);
                diagnostics.closed(uri);
                semanticTokens.closed(uri);
                if (documents.close(uri) && !documents.all().isEmpty()) {
                    outdateAll();
                }
                editCount++;
            }
            case "glslflow/pixelValues" -> pixel.received(params);
            case "glslflow/setContext" -> contexts.choose(params);
            case "workspace/didChangeWatchedFiles" -> folders.filesChanged(params);
            case "workspace/didChangeWorkspaceFolders" -> folders.foldersChanged(params);
            default -> {}
        }
    }

    private void edited(URI uri) {
        editCount++;
        diagnostics.edited(uri);
    }

    private void outdateAll() {
        diagnostics.outdateAll();
        client.tell("glslflow/contextChanged", null);
        client.refresh();
    }

    long editCount() {
        return editCount;
    }

    boolean hasBackgroundWork() {
        return unprepared != null || diagnostics.hasOutdated();
    }

    private boolean isDirective(Location edit) {
        Text text = ide.text(edit.uri());
        return text.line(text.clamp(edit.range().start()).line()).stripLeading().startsWith("#");
    }

    void workInBackground(Runnable checkpoint) {
        Location edit = unprepared;
        unprepared = null;
        // An edit to a directive is in no function, and may change them all.
        if (edit != null && !isDirective(edit)) {
            ide.features(edit.uri())
                    .prepare(ide.text(edit.uri()).clamp(edit.range().start()), checkpoint);
        } else if (diagnostics.hasOutdated()) {
            folders.pollIfQuick();
            folders.awaitIndexBriefly(checkpoint);
            diagnostics.pushNext(checkpoint);
        }
    }
}
