/**
 * Facts about one routine, reached through {@code Facts}. SSA is an overlay: the IR stays as it was read, and side tables
 * say which value each load sees. Copies, constants and liveness are sparse analyses on those values.
 */
@NullMarked
package org.glslflow.analysis;

import org.jspecify.annotations.NullMarked;
