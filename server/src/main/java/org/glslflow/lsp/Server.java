package org.glslflow.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.glslflow.ide.Ide;
import org.jspecify.annotations.Nullable;

/** The server's life cycle. Between {@code initialize} and {@code shutdown}, {@link Methods} takes the messages. */
public final class Server {
    private final Client client;
    private final Executor engine;
    private @Nullable Methods methods;
    private boolean isShutDown;
    private boolean hasExited;

    /** {@code engine} runs a task from another thread under the engine's lock. */
    Server(Client client, Executor engine) {
        this.client = client;
        this.engine = engine;
    }

    /** Serves one client on this thread, which should be from {@link Ide#newThread}, and returns the exit status. */
    public static int serve(InputStream in, OutputStream out) {
        return new Dispatcher(new Transport(in, out), System::nanoTime).run();
    }

    int exitStatus() {
        return isShutDown ? 0 : 1;
    }

    @Nullable
    Object answer(String method, Params params, Runnable checkpoint) {
        if (isShutDown || (method.equals("initialize") && methods != null)) {
            throw error(ResponseErrorCode.InvalidRequest, "It is too late for " + method + ".");
        }
        if (method.equals("initialize")) {
            client.introduce(params);
            methods = new Methods(client, params, engine);
            return Map.of(
                    "capabilities",
                    Capabilities.offeredTo(client),
                    "serverInfo",
                    Map.of("name", "glslflow", "version", Ide.version()));
        }
        if (methods == null) {
            throw error(ResponseErrorCode.ServerNotInitialized, "The first request must be initialize.");
        }
        if (method.equals("shutdown")) {
            isShutDown = true;
            methods = null;
            return null;
        }
        return methods.answer(method, params, checkpoint);
    }

    void arrived(String method, Params params) {
        if (methods != null) {
            methods.arrived(method, params);
        }
    }

    void idle() {
        if (methods != null) {
            methods.idle();
        }
    }

    void accept(String method, Params params) {
        if (method.equals("exit")) {
            hasExited = true;
        } else if (methods != null) {
            methods.accept(method, params);
        }
    }

    boolean hasExited() {
        return hasExited;
    }

    /** Grows whenever a document may have changed. */
    long editCount() {
        return methods == null ? -1 : methods.editCount();
    }

    boolean hasBackgroundWork() {
        return methods != null && methods.hasBackgroundWork();
    }

    void workInBackground(Runnable checkpoint) {
        Objects.requireNonNull(methods).workInBackground(checkpoint);
    }

    static ResponseErrorException error(ResponseErrorCode code, String reason) {
        return new ResponseErrorException(new ResponseError(code, reason, null));
    }
}
