package org.glslflow.play;

import java.util.List;
import java.util.Map;
import org.glslflow.runner.machine.Bindings;

/** The built-in uniforms of OpenGL, with the values that they have in a new context. */
public final class FixedFunction {
    private FixedFunction() {}

    public static void set(Bindings bindings, Matrix modelView, Matrix projection) {
        Map<String, double[]> uniforms = bindings.uniforms;
        setMatrix(uniforms, "gl_ModelViewMatrix", modelView);
        setMatrix(uniforms, "gl_ProjectionMatrix", projection);
        setMatrix(uniforms, "gl_ModelViewProjectionMatrix", projection.times(modelView));
        double[] identity = Matrix.IDENTITY.numbers(4, 4);
        for (int unit = 0; unit < 8; unit++) {
            String light = "gl_LightSource[" + unit + "].";
            for (String color : List.of("ambient", "diffuse", "specular")) {
                uniforms.put(light + color, new double[] {0, 0, 0, 1});
            }
            uniforms.put(light + "position", new double[] {0, 0, 1, 0});
            uniforms.put(light + "halfVector", new double[] {0, 0, 1, 1});
            uniforms.put(light + "spotDirection", new double[] {0, 0, -1});
            uniforms.put(light + "spotCutoff", new double[] {180});
            uniforms.put(light + "spotCosCutoff", new double[] {-1});
            uniforms.put(light + "constantAttenuation", new double[] {1});
            for (String form : List.of("", "Inverse", "Transpose", "InverseTranspose")) {
                uniforms.put("gl_TextureMatrix" + form + "[" + unit + "]", identity);
            }
        }
        uniforms.put("gl_NormalMatrix", modelView.inverse().transposed().numbers(3, 3));
        for (String one : List.of(
                "gl_NormalScale",
                "gl_DepthRange.far",
                "gl_DepthRange.diff",
                "gl_NumSamples",
                "gl_Fog.density",
                "gl_Fog.end",
                "gl_Fog.scale",
                "gl_Point.size")) {
            uniforms.put(one, new double[] {1});
        }
        uniforms.put("gl_LightSource[0].diffuse", new double[] {1, 1, 1, 1});
        uniforms.put("gl_LightSource[0].specular", new double[] {1, 1, 1, 1});
        for (String ambient : List.of("gl_LightModel.ambient", "gl_FrontMaterial.ambient", "gl_BackMaterial.ambient")) {
            uniforms.put(ambient, new double[] {0.2, 0.2, 0.2, 1});
        }
        for (String diffuse : List.of("gl_FrontMaterial.diffuse", "gl_BackMaterial.diffuse")) {
            uniforms.put(diffuse, new double[] {0.8, 0.8, 0.8, 1});
        }
    }

    private static void setMatrix(Map<String, double[]> uniforms, String name, Matrix matrix) {
        Matrix inverse = matrix.inverse();
        uniforms.put(name, matrix.numbers(4, 4));
        uniforms.put(name + "Inverse", inverse.numbers(4, 4));
        uniforms.put(name + "Transpose", matrix.transposed().numbers(4, 4));
        uniforms.put(name + "InverseTranspose", inverse.transposed().numbers(4, 4));
    }
}
