/** What an editor draws on and beside the text: colours of names, hints, folds, selections and swatches. */
@NullMarked
package org.glslflow.ide.decorate;

import org.jspecify.annotations.NullMarked;
