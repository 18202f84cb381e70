package org.glslflow.runner.compile;

import java.util.List;
import java.util.Set;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.RegisterCode;

/**
 * A stage as register code. It is immutable, and any number of machines can run it at once.
 *
 * @param inputs those that the code reads, like {@code uniforms}
 * @param blankUniforms the uniforms' memory before any is set. A sampler or an image holds its index in {@code handles}
 * @param buffers the bindings of the buffers that it uses
 * @param primitives all that occur in the code
 */
public record CompiledStage(
        StageProgram program,
        RegisterCode code,
        List<Port> inputs,
        List<Port> outputs,
        List<Port> uniforms,
        List<Port> handles,
        List<Integer> blankUniforms,
        Set<Integer> buffers,
        int privateWords,
        int sharedWords,
        Set<Primitive> primitives) {
    /**
     * Compiles a stage.
     *
     * @throws CannotRun if it has code that cannot run, or is past a limit
     */
    public static CompiledStage of(StageProgram program, Instrumentation instrumentation) {
        return new StatementCompiler(new Compilation(program, instrumentation)).compile();
    }
}
