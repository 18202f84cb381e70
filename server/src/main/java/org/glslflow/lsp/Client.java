package org.glslflow.lsp;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.jspecify.annotations.Nullable;

/** The editor at the other end: what it can do, and what we tell it unasked. */
final class Client {
    private static final int LOGGED_FRAMES = 30;

    private final Transport transport;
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
        return introduction.isTrue("capabilities." + capability);
    }

    /** Whether a capability that is a list holds a value. */
    boolean lists(String capability, String value) {
        return introduction.list("capabilities." + capability, String[].class).contains(value);
    }

    boolean pullsDiagnostics() {
        return introduction.has("capabilities.textDocument.diagnostic");
    }

    boolean confirmsEdits() {
        return can("workspace.workspaceEdit.documentChanges")
                && introduction.has("capabilities.workspace.workspaceEdit.changeAnnotationSupport");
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
        if (pullsDiagnostics() && can("workspace.diagnostics.refreshSupport")) {
            ask("workspace/diagnostic/refresh", null);
        }
        if (can("workspace.semanticTokens.refreshSupport")) {
            ask("workspace/semanticTokens/refresh", null);
        }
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
