/** The editor features of Mesa's dumps. A log is cut into shaders, and each is analysed when it is first asked about. */
@NullMarked
package org.glslflow.ide.dump;

import org.jspecify.annotations.NullMarked;
