package org.glslflow.runner.compile;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Variable;

/**
 * One stage, linked and ready to compile.
 *
 * @param initializers give globals their first values
 * @param linkage of the globals that are declared in the source
 * @param uniformDefaults the initialisers of uniforms, by the names of their ports
 * @param workgroup the size along each of three axes
 * @param layouts the names of the layout qualifiers that apply to the whole stage, such as {@code origin_upper_left}
 */
public record StageProgram(
        Role role,
        List<Routine> initializers,
        Routine entry,
        Map<Callee.Signature, Routine> routines,
        Map<Variable, Linkage> linkage,
        Map<String, double[]> uniformDefaults,
        List<Integer> workgroup,
        Set<String> layouts) {
    public enum Role {
        VERTEX,
        FRAGMENT,
        COMPUTE
    }
}
