/**
 * The toolkit for source edits: drafting a change from tokens, and checking it. An edit touches one document, and is made
 * only if it is right in every compilation of its text.
 */
@NullMarked
package org.glslflow.edit;

import org.jspecify.annotations.NullMarked;
