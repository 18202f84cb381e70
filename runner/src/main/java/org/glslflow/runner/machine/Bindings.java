package org.glslflow.runner.machine;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.glslflow.ir.Type;
import org.glslflow.runner.code.MemorySpace;
import org.glslflow.runner.code.ValueKind;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.compile.StageProgram;
import org.glslflow.runner.compile.TightLayouts;
import org.glslflow.runner.texture.BoundTexture;
import org.glslflow.runner.texture.Raster;
import org.jspecify.annotations.Nullable;

/** What a draw or a dispatch is given. Names are those of {@link Port}s. What is missing is zero, or black. */
public final class Bindings {
    /** Numbers column by column. Those under an array's name go to its elements in turn. */
    public final Map<String, double[]> uniforms = new HashMap<>();

    public final Map<String, BoundTexture> textures = new HashMap<>();
    public final Map<String, Raster> images = new HashMap<>();

    private final Map<String, double[]> defaults = new HashMap<>();

    /** By binding. */
    public final Map<Integer, int[]> buffers = new HashMap<>();

    /** See {@link MemorySpace#COUNTERS}. */
    public final int[] counters = new int[8 * MemorySpace.COUNTERS_PER_BINDING];

    /** Gives the uniforms that have not been set their initialisers, which hold for every stage of a program. */
    public void addDefaults(StageProgram program) {
        program.uniformDefaults().forEach(defaults::putIfAbsent);
    }

    /** The numbers that a uniform has been given, or null. There may be fewer than it has components. */
    public double @Nullable [] valueOf(Port uniform) {
        double[] given = given(uniform);
        return given == null ? defaults.get(uniform.name()) : given;
    }

    private double @Nullable [] given(Port uniform) {
        double[] own = uniforms.getOrDefault(uniform.name(), uniforms.get(uniform.alias()));
        int bracket = uniform.name().lastIndexOf('[');
        if (own != null || !uniform.name().endsWith("]")) {
            return own;
        }
        double[] all = uniforms.get(uniform.name().substring(0, bracket));
        int size = ((Type.Numeric) uniform.type()).size();
        int start = size
                * Integer.parseInt(uniform.name(), bracket + 1, uniform.name().length() - 1, 10);
        return all == null || start >= all.length ? null : Arrays.copyOfRange(all, start, start + size);
    }

    /** The uniforms' memory for a stage. */
    public int[] uniformWords(CompiledStage stage) {
        int[] words = stage.blankUniforms().stream().mapToInt(word -> word).toArray();
        for (Port uniform : stage.uniforms()) {
            double[] numbers = valueOf(uniform);
            Type.Numeric type = (Type.Numeric) uniform.type();
            ValueKind kind = TightLayouts.kindOf(type);
            for (int i = 0; numbers != null && i < Math.min(numbers.length, type.size()); i++) {
                MemoryUnit.write(words, uniform.offset() + i * kind.words(), 1, kind, kind.encode(numbers[i]));
            }
        }
        return words;
    }
}
