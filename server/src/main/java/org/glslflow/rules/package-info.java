/**
 * The rules, one to a file, and their list. {@code findings} runs them.
 */
@NullMarked
package org.glslflow.rules;

import org.jspecify.annotations.NullMarked;
