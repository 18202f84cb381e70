/** The pipeline around the machines: vertices, clipping, rasterising, depth and dispatches, spread over the cores. */
@NullMarked
package org.glslflow.runner.draw;

import org.jspecify.annotations.NullMarked;
