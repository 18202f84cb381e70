package org.glslflow.runner.draw;

import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.machine.Bindings;
import org.jspecify.annotations.Nullable;

/**
 * One draw.
 *
 * @param vertex null to hand the mesh's attributes straight to the fragment stage
 * @param area the pixels that may change, which must lie in the target
 */
public record DrawCall(
        @Nullable CompiledStage vertex,
        CompiledStage fragment,
        TriangleMesh mesh,
        Bindings bindings,
        RenderTarget target,
        PixelArea area) {}
