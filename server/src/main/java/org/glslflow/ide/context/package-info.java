/** How a shader is being compiled, as the status bar shows and changes it, and the settings file that says so. */
@NullMarked
package org.glslflow.ide.context;

import org.jspecify.annotations.NullMarked;
