/**
 * Source edits: the optimizer's rewrites, the checker's repairs and the refactorings, spelled as changes to the author's
 * own text. An edit touches one document, and is made only if it is right in every unit that the document belongs to.
 */
@NullMarked
package org.glslflow.edit;

import org.jspecify.annotations.NullMarked;
