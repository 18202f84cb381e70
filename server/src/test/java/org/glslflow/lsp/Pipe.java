package org.glslflow.lsp;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Bytes from any thread to any other. The JDK's piped streams break when a thread that has used them ends. */
final class Pipe {
    private final Deque<ByteBuffer> written = new ArrayDeque<>();
    private boolean isClosed;

    final OutputStream sink = new OutputStream() {
        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            synchronized (Pipe.this) {
                written.add(ByteBuffer.wrap(Arrays.copyOfRange(bytes, offset, offset + length)));
                Pipe.this.notifyAll();
            }
        }

        @Override
        public void close() {
            synchronized (Pipe.this) {
                isClosed = true;
                Pipe.this.notifyAll();
            }
        }
    };

    final InputStream source = new InputStream() {
        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            synchronized (Pipe.this) {
                while (available() == 0 && !isClosed) {
                    try {
                        Pipe.this.wait();
                    } catch (InterruptedException e) {
                        throw new InterruptedIOException();
                    }
                }
                int count = Math.min(length, available());
                if (count == 0) {
                    return -1;
                }
                written.element().get(bytes, offset, count);
                return count;
            }
        }

        @Override
        public int available() {
            synchronized (Pipe.this) {
                while (!written.isEmpty() && !written.element().hasRemaining()) {
                    written.remove();
                }
                return written.isEmpty() ? 0 : written.element().remaining();
            }
        }
    };
}
