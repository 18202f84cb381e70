package org.glslflow.preview;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.CancelChecker;
import org.eclipse.lsp4j.jsonrpc.CompletableFutures;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.glslflow.ide.Ide;
import org.glslflow.play.FrameState;
import org.glslflow.play.RunRefusal;
import org.jspecify.annotations.Nullable;

/** Serves one {@link Preview} by JSON-RPC. Requests run in order on a thread of their own, so that one can be cancelled. */
public final class PreviewServer {
    /** The server asks nothing of its client. */
    interface SilentClient {}

    private final Executor worker = Executors.newSingleThreadExecutor(Ide::newThread);
    private volatile CancelChecker current = () -> {};
    private final Preview preview = new Preview(() -> current.isCanceled());

    private PreviewServer() {}

    /** Returns when the input ends. */
    public static void serve(InputStream in, OutputStream out) throws InterruptedException, ExecutionException {
        Launcher.createLauncher(new PreviewServer(), SilentClient.class, in, out)
                .startListening()
                .get();
    }

    @JsonRequest
    CompletableFuture<Boolean> load(SceneRequest request) {
        return done(() -> preview.load(request));
    }

    @JsonRequest
    CompletableFuture<PreviewPicture> draw(FrameRequest request) {
        return answer(() -> preview.draw(request));
    }

    @JsonRequest
    CompletableFuture<SceneSummary> summary() {
        return answer(preview::summary);
    }

    @JsonRequest
    CompletableFuture<@Nullable GpuScene> gpu() {
        return answer(preview::forGpu);
    }

    @JsonRequest
    CompletableFuture<PixelValues> values(PixelRequest request) {
        return answer(() -> preview.valuesAt(request));
    }

    @JsonRequest
    CompletableFuture<FrameState> snapshot() {
        return answer(preview::snapshot);
    }

    @JsonRequest
    CompletableFuture<Boolean> restore(FrameState state) {
        return done(() -> preview.restore(state));
    }

    private CompletableFuture<Boolean> done(Runnable work) {
        return answer(() -> {
            work.run();
            return true;
        });
    }

    /** A refusal's place, if it has one, is the error's data. */
    private <T extends @Nullable Object> CompletableFuture<T> answer(Supplier<T> work) {
        return CompletableFutures.computeAsync(worker, checker -> {
            checker.checkCanceled();
            current = checker;
            try {
                return work.get();
            } catch (RunRefusal e) {
                TextPlace place = e.location() == null ? null : TextPlace.of(e.location());
                throw new ResponseErrorException(
                        new ResponseError(ResponseErrorCode.RequestFailed, e.getMessage(), place));
            }
        });
    }
}
