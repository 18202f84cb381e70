/**
 * Runs the rules and gathers what a document's author is told: the front end's problems and the rules' findings. A rule
 * looks at one function and reports places relative to its chunk, so its findings are kept until that function or a
 * callee's summary changes.
 */
@NullMarked
package org.glslflow.findings;

import org.jspecify.annotations.NullMarked;
