package org.glslflow.ir;

import java.util.List;

/**
 * A whole program, as passes and the interpreter take it.
 *
 * @param initializers what runs before the entry point to give globals their first values
 */
public record Shader(List<Variable> globals, List<Stmt> initializers, List<Routine> routines) {}
