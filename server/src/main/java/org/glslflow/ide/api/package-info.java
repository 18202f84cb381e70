/** What an editor or the command line can ask about a document, and the answers, in no protocol's terms. */
@NullMarked
package org.glslflow.ide.api;

import org.jspecify.annotations.NullMarked;
