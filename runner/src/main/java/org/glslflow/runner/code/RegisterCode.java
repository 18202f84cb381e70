package org.glslflow.runner.code;

import java.util.List;

/**
 * Finished code.
 *
 * @param blocks the first computes what is the same for a whole draw, and invocations start in the second
 * @param registers the kind of each
 * @param constants the instructions whose registers always hold the same bits
 */
public record RegisterCode(List<BasicBlock> blocks, List<ValueKind> registers, List<Instruction> constants) {}
