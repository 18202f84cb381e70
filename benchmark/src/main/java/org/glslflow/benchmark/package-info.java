/**
 * The methods behind the figures in the docs. {@code Benchmark} times glslflow, through a client, as a process and with JMH.
 * {@code Conformance} compares its verdicts and pictures with those of others. Nothing here is a test.
 */
@NullMarked
package org.glslflow.benchmark;

import org.jspecify.annotations.NullMarked;
