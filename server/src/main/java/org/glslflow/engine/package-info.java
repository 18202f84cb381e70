/**
 * Turns the workspace into analysed snapshots. A document has one or more units; each computes only what it is asked for, and
 * from its predecessor keeps all that an edit leaves valid.
 */
@NullMarked
package org.glslflow.engine;

import org.jspecify.annotations.NullMarked;
