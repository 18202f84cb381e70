package org.glslflow.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.host.Api;
import org.jspecify.annotations.Nullable;

/**
 * What a command line says about all its files. It wins over their settings.
 *
 * @param version what holds in place of each {@code #version}
 * @param defines each macro's replacement
 */
public record Options(
        @Nullable Stage stage,
        @Nullable Api target,
        @Nullable Version version,
        List<Path> includeFolders,
        Map<String, String> defines,
        Set<String> undefines) {
    public static final Options NONE = new Options(null, null, null, List.of(), Map.of(), Set.of());
}
