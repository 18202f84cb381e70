/**
 * The Language Server Protocol, as a thin shell over {@code ide}. It is the only package that sees LSP4J. {@code Methods}
 * lists the methods, and {@code Dispatcher} explains the threading.
 */
@NullMarked
package org.glslflow.lsp;

import org.jspecify.annotations.NullMarked;
