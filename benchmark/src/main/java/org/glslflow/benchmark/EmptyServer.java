package org.glslflow.benchmark;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;

/** An LSP4J server that does nothing: the floor for start-up and for a round trip. */
public final class EmptyServer {
    public static void main(String[] arguments) throws InterruptedException, ExecutionException {
        Launcher.createLauncher(new EmptyServer(), LanguageClient.class, System.in, System.out)
                .startListening()
                .get();
        System.exit(0);
    }

    @JsonRequest
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(TextDocumentSyncKind.Incremental);
        return CompletableFuture.completedFuture(new InitializeResult(capabilities));
    }

    @JsonNotification
    public void initialized(Object params) {}

    @JsonNotification("textDocument/didOpen")
    public void didOpen(DidOpenTextDocumentParams params) {}

    @JsonNotification("textDocument/didChange")
    public void didChange(DidChangeTextDocumentParams params) {}

    @JsonRequest("textDocument/hover")
    public CompletableFuture<Hover> hover(HoverParams params) {
        return CompletableFuture.completedFuture(new Hover(new MarkupContent("markdown", "")));
    }
}
