package org.glslflow.origin;

/** The identity of a run of lines that was read as a whole. Each snapshot knows where its anchors now are. */
public final class Anchor {}
