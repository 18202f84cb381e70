package org.glslflow.lsp;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.glslflow.ide.api.Markdown;
import org.jspecify.annotations.Nullable;

/** The editor at the other end: what it can do, and what we tell it unasked. */
final class Client {
    private static final int LOGGED_FRAMES = 30;
    /** Every client knows the kinds of symbol, and those of completion, up to this one. */
    private static final int LAST_OLD_KIND = 18;

    private final Transport transport;
    /** Some capabilities are asked about at each keystroke. */
    private final Map<String, Boolean> flags = new ConcurrentHashMap<>();

    private final Map<String, List<String>> lists = new ConcurrentHashMap<>();
    private Params introduction;
    private int nextId;

    Client(Transport transport) {
        this.transport = transport;
        introduction = new Params(transport.gson(), null);
    }

    void introduce(Params initialize) {
        introduction = initialize;
        // Its death usually closes our input, but not if a child of its own has inherited the pipe.
        Long process = initialize.optional("processId", Long.class);
        if (process != null) {
            Thread watcher = new Thread(() -> ProcessHandle.of(process).ifPresent(handle -> {
                handle.onExit().join();
                System.exit(1);
            }));
            watcher.setDaemon(true);
            watcher.start();
        }
    }

    /** Whether a capability is set. */
    boolean can(String capability) {
        return flags.computeIfAbsent(capability, key -> introduction.isTrue("capabilities." + key));
    }

    /** Whether a capability that is a list holds a value. */
    boolean lists(String capability, String value) {
        return lists.computeIfAbsent(capability, key -> introduction.list("capabilities." + key, String[].class))
                .contains(value);
    }

    /** Documentation in the best format that a capability lists. */
    MarkupContent markup(String capability, String markdown) {
        return lists(capability, MarkupKind.MARKDOWN)
                ? new MarkupContent(MarkupKind.MARKDOWN, markdown)
                : new MarkupContent(MarkupKind.PLAINTEXT, Markdown.plain(markdown));
    }

    /** Whether it knows a kind of symbol or of completion. */
    boolean takesKind(String capability, int kind) {
        List<Integer> listed = introduction.list("capabilities." + capability + ".valueSet", Integer[].class);
        return kind <= LAST_OLD_KIND || listed.contains(kind);
    }

    boolean has(String capability) {
        return introduction.has("capabilities." + capability);
    }

    boolean pullsDiagnostics() {
        return has("textDocument.diagnostic");
    }

    boolean refreshesDiagnostics() {
        return pullsDiagnostics() && can("workspace.diagnostics.refreshSupport");
    }

    void refreshDiagnostics() {
        if (refreshesDiagnostics()) {
            ask("workspace/diagnostic/refresh", null);
        }
    }

    boolean confirmsEdits() {
        return can("workspace.workspaceEdit.documentChanges") && has("workspace.workspaceEdit.changeAnnotationSupport");
    }

    void warn(String message) {
        tell("window/showMessage", new MessageParams(MessageType.Warning, message));
    }

    void tell(String method, @Nullable Object params) {
        NotificationMessage message = new NotificationMessage();
        message.setMethod(method);
        message.setParams(params);
        transport.write(message);
    }

    /** Sends a request whose answer we have no use for. */
    synchronized void ask(String method, @Nullable Object params) {
        RequestMessage message = new RequestMessage();
        message.setId(nextId++);
        message.setMethod(method);
        message.setParams(params);
        transport.write(message);
    }

    /** Has the client ask again for all that it shows, after a change that it cannot relate to its documents. */
    void refresh() {
        refreshDiagnostics();
        if (can("workspace.semanticTokens.refreshSupport")) {
            ask("workspace/semanticTokens/refresh", null);
        }
        refreshInlayHints();
    }

    void refreshInlayHints() {
        if (can("workspace.inlayHint.refreshSupport")) {
            ask("workspace/inlayHint/refresh", null);
        }
    }

    /** Writes to the editor's log, which is for a bug report and does not pop up. */
    void logFault(String task, Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        String top = trace.toString().lines().limit(LOGGED_FRAMES).collect(Collectors.joining("\n"));
        tell("window/logMessage", new MessageParams(MessageType.Error, task + " failed: " + top));
    }
}
