/** The benchmark: a stdio client and a process timer for the whole, and JMH for the phases. Nothing here is a test. */
@NullMarked
package org.glslflow.benchmark;

import org.jspecify.annotations.NullMarked;
