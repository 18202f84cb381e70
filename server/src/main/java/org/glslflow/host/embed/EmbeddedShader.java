package org.glslflow.host.embed;

import org.glslflow.text.Source;

/**
 * A shader inside a file of another language.
 *
 * @param name what its author calls it, which may tell its stage
 * @param enclosing the same for all shaders in one object or call, and -1 for those in none
 * @param isAssembled whether the program adds to it, or replaces parts of it, before it is compiled
 */
public record EmbeddedShader(Source source, String name, int enclosing, boolean isAssembled) {}
