/** The command line, as a thin shell over {@code ide}: one file for each command, and one for each report format. */
@NullMarked
package org.glslflow.cli;

import org.jspecify.annotations.NullMarked;
