package org.glslflow.host;

import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a document that is one shader, before its dialect and stage are settled.
 *
 * @param name what its author calls it, which may tell its stage
 * @param stage if what surrounds it says
 * @param declarations what its host declares for it alone
 */
record Slice(Source source, String name, @Nullable Stage stage, String declarations) {}
