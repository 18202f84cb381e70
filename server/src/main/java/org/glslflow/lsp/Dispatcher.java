package org.glslflow.lsp;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.CancelParams;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The message loop, and all there is to say about threading.
 *
 * <p>One thread reads, computes and writes, because most answers take less time than handing them to another thread
 * would. It holds the engine's lock except while it waits, and always does the first of these that it can:
 *
 * <ol>
 *   <li>read what has arrived, so that a cancellation overtakes the request that it is about;
 *   <li>handle the oldest message;
 *   <li>try again a request that gave way;
 *   <li>do background work, such as pushing diagnostics;
 *   <li>wait for a message.
 * </ol>
 *
 * <p>Work on a whole file runs a checkpoint between functions, which throws if a message waits. The engine has memoised
 * what was done, so starting again loses little, and a hover waits for one function at most. Nothing is debounced.
 * A request waits longer before it gives way the longer it has run, so no stream of messages keeps it from ending.
 *
 * <p>The search of the workspace's folders has a thread of its own, which takes the lock to hand over its index. Another
 * takes it every second, if it is free, to look for files that have changed with no word from the client.
 *
 * <p>No answer is stale. Each is computed in one go from the text as it then is. If an edit overtakes a request that gave
 * way, its positions no longer mean anything, and it fails with {@code ContentModified}; only diagnostics, which name no
 * position, are given for the new text.
 */
final class Dispatcher {
    /** Bounds how far reading runs ahead, so that a client that never pauses still gets answers. */
    private static final int READ_AHEAD = 256;
    /** How long a request that an edit could spoil may run before it gives way. */
    private static final long GRACE_NANOS = 5_000_000;

    /** One that has run for longer than this may be starting over each time, so its grace grows by a fraction of the excess. */
    private static final long LONG_NANOS = 1_000_000_000;

    private static final int PATIENCE_DIVISOR = 8;

    private static final long TICK_MILLIS = 1000;

    private final Transport transport;
    private final LongSupplier clock;
    private final Client client;
    private final Server server;
    private final ReentrantLock engine = new ReentrantLock();
    private final Deque<Message> inbox = new ArrayDeque<>();
    private final Deque<Postponed> postponed = new ArrayDeque<>();

    private record Postponed(RequestMessage request, long editCount, Progress progress, long spentNanos) {}

    /** {@code clock} tells, in nanoseconds, how long a request has run. */
    Dispatcher(Transport transport, LongSupplier clock) {
        this.clock = clock;
        this.transport = transport;
        client = new Client(transport);
        server = new Server(client, this::interject);
    }

    /** Returns the exit status when the client says {@code exit} or goes away. */
    int run() {
        engine.lock();
        Thread ticker = Ide.newThread(this::tick);
        ticker.setDaemon(true);
        ticker.start();
        try {
            while (!server.hasExited()) {
                step();
            }
        } catch (IOException | UncheckedIOException e) {
            // The client is gone, so there is nobody to tell.
        }
        ticker.interrupt();
        // The lock is kept, so that no other thread writes after the end.
        return server.exitStatus();
    }

    private void tick() {
        try {
            while (true) {
                Thread.sleep(TICK_MILLIS);
                if (engine.tryLock()) {
                    try {
                        interject(server::idle);
                    } finally {
                        engine.unlock();
                    }
                }
            }
        } catch (InterruptedException e) {
            // The server has ended.
        }
    }

    /** Runs a task on another thread, and then the background work that it leaves, until a message comes. */
    private void interject(Runnable task) {
        engine.lock();
        try {
            guarded("indexing", task);
            while (server.hasBackgroundWork() && !engine.hasQueuedThreads()) {
                guarded("background work", () -> server.workInBackground(() -> giveWayIf(engine.hasQueuedThreads())));
            }
        } finally {
            engine.unlock();
        }
    }

    private void step() throws IOException {
        if (inbox.size() < READ_AHEAD && transport.hasInput()) {
            receive();
        } else if (!inbox.isEmpty()) {
            handle(inbox.remove());
        } else if (!postponed.isEmpty()) {
            resume(postponed.remove());
        } else if (server.hasBackgroundWork()) {
            guarded("background work", () -> server.workInBackground(this::giveWay));
        } else {
            engine.unlock();
            try {
                transport.awaitInput();
            } finally {
                engine.lock();
            }
        }
    }

    private void receive() throws IOException {
        try {
            Message message = transport.read();
            if (message instanceof NotificationMessage notification
                    && notification.getParams() instanceof CancelParams cancelled) {
                cancel(cancelled.getId());
            } else if (message != null) {
                inbox.add(message);
            }
        } catch (MessageIssueException e) {
            RequestMessage request = e.getRpcMessage() instanceof RequestMessage known ? known : new RequestMessage();
            fail(request, ResponseErrorCode.ParseError, "The message is not valid JSON-RPC.");
        } catch (JsonParseException | IllegalArgumentException | IllegalStateException e) {
            fail(new RequestMessage(), ResponseErrorCode.ParseError, "The message is not valid JSON-RPC.");
        }
    }

    private void cancel(@Nullable String id) {
        Predicate<Message> isMeant = message ->
                message instanceof RequestMessage request && request.getId().equals(id);
        Stream.concat(inbox.stream(), postponed.stream().map(Postponed::request))
                .filter(isMeant)
                .forEach(request -> fail((RequestMessage) request, ResponseErrorCode.RequestCancelled, "Cancelled."));
        inbox.removeIf(isMeant);
        postponed.stream()
                .filter(waiting -> isMeant.test(waiting.request))
                .forEach(waiting -> waiting.progress.close());
        postponed.removeIf(waiting -> isMeant.test(waiting.request));
    }

    /** The user has pressed the button beside a request's progress. */
    private void cancelShown(String token) {
        postponed.stream()
                .filter(waiting -> waiting.progress.hasToken(token))
                .findFirst()
                .ifPresent(waiting -> cancel(waiting.request.getId()));
    }

    private void handle(Message message) {
        if (message instanceof RequestMessage request) {
            while (request.getMethod().equals("shutdown") && !postponed.isEmpty()) {
                fail(postponed.remove(), ResponseErrorCode.RequestCancelled, "The server is shutting down.");
            }
            answer(request, Progress.of(request, client, clock), null);
        } else if (message instanceof NotificationMessage notification) {
            String method = notification.getMethod();
            if (method.equals("window/workDoneProgress/cancel")) {
                guarded(
                        method,
                        () -> cancelShown(params(notification.getParams()).get("token", String.class)));
            }
            guarded(method, () -> server.accept(method, params(notification.getParams())));
        }
    }

    private void resume(Postponed waiting) {
        if (waiting.editCount == server.editCount() || outlivesEdits(waiting.request)) {
            answer(waiting.request, waiting.progress, waiting);
        } else {
            fail(waiting, ResponseErrorCode.ContentModified, "The document has changed.");
        }
    }

    private static boolean outlivesEdits(RequestMessage request) {
        return isDiagnostics(request) || request.getMethod().equals("workspace/symbol");
    }

    private static boolean isDiagnostics(RequestMessage request) {
        return request.getMethod().equals("textDocument/diagnostic");
    }

    private void answer(RequestMessage request, Progress progress, @Nullable Postponed earlier) {
        long start = clock.getAsLong();
        long spent = earlier == null ? 0 : earlier.spentNanos;
        // Diagnostics keep all that they have done, and their time adds up over many edits.
        long excess = isDiagnostics(request) ? 0 : spent - LONG_NANOS;
        long patientUntil = start + Math.max(outlivesEdits(request) ? 0 : GRACE_NANOS, excess / PATIENCE_DIVISOR);
        Runnable checkpoint = () -> {
            if (clock.getAsLong() - patientUntil >= 0) {
                progress.show();
                giveWay();
            }
        };
        boolean isPostponed = false;
        try {
            if (earlier == null) {
                server.arrived(request.getMethod(), params(request.getParams()));
            }
            ResponseMessage response = responseTo(request);
            response.setResult(server.answer(request.getMethod(), params(request.getParams()), checkpoint));
            transport.write(response);
        } catch (GaveWay e) {
            postponed.add(new Postponed(request, server.editCount(), progress, spent + clock.getAsLong() - start));
            isPostponed = true;
        } catch (Refusal e) {
            fail(request, ResponseErrorCode.RequestFailed, e.getMessage());
        } catch (JsonParseException e) {
            fail(request, ResponseErrorCode.InvalidParams, e.getMessage());
        } catch (ResponseErrorException e) {
            fail(request, e.getResponseError());
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError | AssertionError e) {
            client.logFault(request.getMethod(), e);
            fail(request, ResponseErrorCode.InternalError, "glslflow failed on this request. Its log has the details.");
        } finally {
            if (!isPostponed) {
                progress.close();
            }
        }
    }

    private void guarded(String task, Runnable work) {
        try {
            work.run();
        } catch (GaveWay e) {
            // The work is still on the server's list.
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError | AssertionError e) {
            client.logFault(task, e);
        }
    }

    private void giveWay() {
        giveWayIf(!inbox.isEmpty() || transport.hasInput());
    }

    private static void giveWayIf(boolean isMessageWaiting) {
        if (isMessageWaiting) {
            throw new GaveWay();
        }
    }

    private Params params(@Nullable Object json) {
        return new Params(transport.gson(), json);
    }

    private void fail(Postponed waiting, ResponseErrorCode code, String reason) {
        waiting.progress.close();
        fail(waiting.request, code, reason);
    }

    private void fail(RequestMessage request, ResponseErrorCode code, @Nullable String reason) {
        fail(request, new ResponseError(code, String.valueOf(reason), null));
    }

    private void fail(RequestMessage request, ResponseError error) {
        ResponseMessage response = responseTo(request);
        response.setError(error);
        transport.write(response);
    }

    private static ResponseMessage responseTo(RequestMessage request) {
        ResponseMessage response = new ResponseMessage();
        response.setRawId(request.getRawId());
        return response;
    }
}
