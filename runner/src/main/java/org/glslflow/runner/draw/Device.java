package org.glslflow.runner.draw;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.machine.Bindings;
import org.glslflow.runner.machine.Machine;
import org.glslflow.runner.machine.Monitor;
import org.jspecify.annotations.Nullable;

/**
 * Draws and dispatches. Without a monitor it uses every core. One thread uses a device at a time, and a device whose call
 * threw may be used again.
 */
public final class Device {
    /** Each instruction has a cost of its own, which many lanes share. With more than these, registers leave the cache. */
    private static final int WIDE = 1024;

    /** For vertices, for monitors, and for code whose arrays would take too much memory. */
    static final int NARROW = 256;

    private static final int MOST_WIDE_WORDS = 4096;

    private final @Nullable Monitor monitor;
    private final BooleanSupplier isCancelled;
    private final DoubleConsumer progress;
    private final IdentityHashMap<CompiledStage, Queue<Machine>> idle = new IdentityHashMap<>();
    private volatile @Nullable Throwable failure;

    /**
     * @param isCancelled is asked often, from any thread; once it is true, the call throws {@link CancellationException}
     * @param progress is told, on the caller's thread, what share of the current call is done
     */
    public Device(@Nullable Monitor monitor, BooleanSupplier isCancelled, DoubleConsumer progress) {
        this.monitor = monitor;
        this.isCancelled = isCancelled;
        this.progress = progress;
    }

    public Device(@Nullable Monitor monitor) {
        this(monitor, () -> false, share -> {});
    }

    /**
     * Shades the vertices, and then the fragments.
     *
     * @throws CannotRun if a loop does not end
     */
    public void draw(DrawCall call) {
        Varyings varyings = new Varyings(call.vertex(), call.fragment());
        long[][] vertices = new VertexStage(call, varyings).run(this);
        Rasterizer rasterizer = new Rasterizer(call, vertices);
        run(call.fragment(), lanesFor(call.fragment()), 1, call.bindings(), rasterizer.binCount(), machine -> {
            FragmentBatch batch = new FragmentBatch(call, varyings, machine, monitor);
            return bin -> rasterizer.drawBin(bin, batch);
        });
    }

    /**
     * Runs so many workgroups along each axis.
     *
     * @throws CannotRun if a loop does not end, or the dispatch is past a limit
     */
    public void dispatch(CompiledStage stage, Bindings bindings, int x, int y, int z) {
        new ComputeDispatch(stage, lanesFor(stage), x, y, z).run(this, bindings);
    }

    int lanesFor(CompiledStage stage) {
        int words = stage.privateWords() + stage.code().registers().size();
        return monitor != null || words > MOST_WIDE_WORDS ? NARROW : WIDE;
    }

    @Nullable
    Monitor monitor() {
        return monitor;
    }

    /** Does numbered pieces of work, on as many threads as help. {@code worker} makes what one thread does them with. */
    void run(
            CompiledStage stage,
            int width,
            int groupSize,
            Bindings bindings,
            int pieces,
            Function<Machine, IntConsumer> worker) {
        if (monitor != null) {
            monitor.begin();
        }
        failure = null;
        Queue<Machine> machines = idle.computeIfAbsent(stage, first -> new ConcurrentLinkedQueue<>());
        AtomicInteger next = new AtomicInteger();
        Thread caller = Thread.currentThread();
        Runnable work = () -> {
            try {
                Machine machine = Objects.requireNonNullElseGet(
                        machines.poll(), () -> new Machine(stage, width, groupSize, monitor, this::mustStop));
                machine.bind(bindings);
                IntConsumer doer = worker.apply(machine);
                for (int piece; (piece = next.getAndIncrement()) < pieces; ) {
                    if (mustStop()) {
                        throw new CancellationException();
                    }
                    doer.accept(piece);
                    if (Thread.currentThread() == caller) {
                        progress.accept((piece + 1.0) / pieces);
                    }
                }
                machines.add(machine);
            } catch (RuntimeException | Error e) {
                fail(e);
            }
        };
        int threads = monitor != null ? 1 : Math.min(Runtime.getRuntime().availableProcessors(), pieces / 4);
        List<CompletableFuture<Void>> others = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            others.add(CompletableFuture.runAsync(work));
        }
        work.run();
        others.forEach(CompletableFuture::join);
        if (failure instanceof RuntimeException e) {
            throw e;
        } else if (failure instanceof Error e) {
            throw e;
        }
    }

    private boolean mustStop() {
        return failure != null || isCancelled.getAsBoolean();
    }

    /** The first failure is the cause of the others. */
    private synchronized void fail(Throwable e) {
        failure = failure == null ? e : failure;
    }
}
