package org.glslflow.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.glslflow.ide.Ide;
import org.glslflow.workspace.FileContent;

/** Does a job for each file on all cores, each with its own engine, and hands over the results in the files' order. */
final class Batch<T> {
    private static final long PROGRESS_MILLIS = 250;
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);

    interface Job<T> {
        T run(Ide ide, Input input, FileContent content) throws IOException;
    }

    interface Sink<T> {
        void accept(T result) throws IOException;
    }

    private final List<Input> inputs;
    private final Supplier<Ide> newIde;
    private final Terminal terminal;
    private final List<CompletableFuture<T>> results = new ArrayList<>();
    private final Queue<List<Integer>> shares = new ConcurrentLinkedQueue<>();
    private final AtomicInteger done = new AtomicInteger();
    private final long startedAt = System.nanoTime();

    Batch(List<Input> inputs, Supplier<Ide> newIde, Terminal terminal) {
        this.inputs = inputs;
        this.newIde = newIde;
        this.terminal = terminal;
    }

    /** Returns whether every job succeeded. One that fails is reported, and stops no other. */
    boolean run(Job<T> job, Sink<T> sink) throws IOException, InterruptedException {
        inputs.forEach(input -> results.add(new CompletableFuture<>()));
        shares.addAll(WorkOrder.of(inputs, newIde));
        for (int i = Math.min(shares.size(), Runtime.getRuntime().availableProcessors()); i > 0; i--) {
            Ide.newThread(() -> work(job)).start();
        }
        boolean isComplete = true;
        for (int i = 0; i < inputs.size(); i++) {
            try {
                sink.accept(await(i));
            } catch (ExecutionException e) {
                terminal.complain(inputs.get(i).name() + ": " + Faults.describe(Objects.requireNonNull(e.getCause())));
                isComplete = false;
            }
            results.set(i, new CompletableFuture<>());
        }
        return isComplete;
    }

    private void work(Job<T> job) {
        Ide ide = null;
        for (List<Integer> share = shares.poll(); share != null; share = shares.poll()) {
            for (int i : share) {
                Input input = inputs.get(i);
                try {
                    ide = ide != null ? ide : newIde.get();
                    T result = job.run(ide, input, input.open(ide));
                    ide.close(input.uri());
                    results.get(i).complete(result);
                } catch (IOException | RuntimeException | Error e) {
                    ide = null;
                    results.get(i).completeExceptionally(e);
                }
                done.incrementAndGet();
            }
        }
    }

    private T await(int index) throws InterruptedException, ExecutionException {
        CompletableFuture<T> result = results.get(index);
        if (result.isDone() || !terminal.isWatched().getAsBoolean()) {
            return result.get();
        }
        terminal.out().flush();
        try {
            while (true) {
                if (System.nanoTime() - startedAt > QUIET_NANOS) {
                    terminal.err().print("\r" + done.get() + " of " + inputs.size() + " files");
                }
                try {
                    return result.get(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException e) {
                    // Time to show the count again.
                }
            }
        } finally {
            terminal.err().print("\r\033[K");
        }
    }
}
