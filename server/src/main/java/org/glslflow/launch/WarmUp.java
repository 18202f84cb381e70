package org.glslflow.launch;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;
import org.glslflow.ide.Ide;
import org.glslflow.lsp.Server;

/**
 * Has the JIT compile the server before the author starts to type. A second server, which shares no state with the real one,
 * reads the script on a thread of its own, and only while the real one has been waiting for input for a while.
 */
public final class WarmUp {
    private static final int KEYSTROKES = 3_000;
    private static final long QUIET_NANOS = 100_000_000;
    private static final long BUSY = Long.MAX_VALUE;

    private volatile long waitingSince = BUSY;

    private WarmUp() {}

    /** The same input, watched for the pauses in which to warm up. */
    public static InputStream inPausesOf(InputStream input) {
        WarmUp warmUp = new WarmUp();
        Thread thread = Ide.newThread(warmUp::run);
        thread.setDaemon(true);
        thread.start();
        return new FilterInputStream(input) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                warmUp.waitingSince = System.nanoTime();
                int count = input.read(buffer, offset, length);
                warmUp.waitingSince = BUSY;
                return count;
            }
        };
    }

    private void run() {
        awaitPause();
        TrainingScript script = new TrainingScript(URI.create("untitled:rehearsal.frag"));
        try {
            Server.serve(new Feed(script), OutputStream.nullOutputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives one message at a time and shows none as available, so that the server never gives way to the next. */
    private final class Feed extends InputStream {
        private final TrainingScript script;
        private final Deque<TrainingScript.Message> waiting;
        private InputStream current = InputStream.nullInputStream();
        private int keystrokes;

        Feed(TrainingScript script) throws IOException {
            this.script = script;
            waiting = new ArrayDeque<>(script.opening(""));
        }

        @Override
        public int read() throws IOException {
            return current().read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return current().read(buffer, offset, length);
        }

        private InputStream current() throws IOException {
            if (current.available() == 0) {
                awaitPause();
                if (waiting.isEmpty()) {
                    waiting.addAll(keystrokes < KEYSTROKES ? script.keystroke(keystrokes++) : script.closing());
                }
                current = new ByteArrayInputStream(waiting.remove().bytes());
            }
            return current;
        }
    }

    private void awaitPause() {
        for (long since = waitingSince;
                since == BUSY || System.nanoTime() - since < QUIET_NANOS;
                since = waitingSince) {
            LockSupport.parkNanos(QUIET_NANOS);
        }
    }
}
