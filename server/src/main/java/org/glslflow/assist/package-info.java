/**
 * Quick fixes, refactorings and bulk fixes, one to a file: the optimizer's rewrites, the checker's repairs and the
 * refactorings, spelled as changes to the author's own text.
 */
@NullMarked
package org.glslflow.assist;

import org.jspecify.annotations.NullMarked;
