package org.glslflow.lsp;

/** Thrown from a checkpoint when a message waits. */
final class GaveWay extends RuntimeException {
    GaveWay() {
        super(null, null, false, false);
    }
}
