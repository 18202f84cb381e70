package org.glslflow.host;

import java.util.Map;
import org.glslflow.glsl.builtin.Conventions;

/** The core shaders of Minecraft's resource packs. */
final class Minecraft extends Host {
    private static final String IMPORT = "moj_import";

    Minecraft() {
        super("minecraft", IMPORT);
    }

    @Override
    Map<String, Conventions.Action> directives() {
        return Map.of(IMPORT, Conventions.Action.INCLUDE_ONCE);
    }
}
