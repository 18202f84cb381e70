package org.glslflow.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.host.Api;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Refusal;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads GLSL. */
final class ShaderOptions {
    /** The values of {@code --target}. */
    static final class Targets implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Api.ids().iterator();
        }
    }

    @Option(
            names = "--stage",
            paramLabel = "STAGE",
            description = "vert, frag, comp, geom, tesc, tese, task, mesh, rgen, rint, rahit, rchit, rmiss or rcall.")
    @Nullable
    String stage;

    @Option(
            names = "--target",
            paramLabel = "API",
            completionCandidates = Targets.class,
            description = "${COMPLETION-CANDIDATES}. By default, what is valid for OpenGL or Vulkan is accepted.")
    @Nullable
    String target;

    @Option(
            names = "--glsl-version",
            paramLabel = "VERSION",
            description = "Compile as this version, such as 450 or 300es, whatever #version says.")
    @Nullable
    String version;

    @Option(names = "-I", paramLabel = "FOLDER", description = "Look for includes here too.")
    List<Path> includeFolders = new ArrayList<>();

    private final Map<String, String> defines = new LinkedHashMap<>();
    private final Set<String> undefines = new LinkedHashSet<>();

    /** Of a {@code -D} and a {@code -U} for one name, the later counts. picocli passes all the values so far. */
    @Option(names = "-D", paramLabel = "NAME[=VALUE]", description = "Define a macro, by default as 1.")
    void define(List<String> definitions) {
        if (!definitions.isEmpty()) {
            String[] parts = definitions.get(definitions.size() - 1).split("=", 2);
            undefines.remove(parts[0]);
            defines.put(parts[0], parts.length > 1 ? parts[1] : "1");
        }
    }

    @Option(names = "-U", paramLabel = "NAME", description = "Undefine a macro.")
    void undefine(List<String> names) {
        if (!names.isEmpty()) {
            defines.remove(names.get(names.size() - 1));
            undefines.add(names.get(names.size() - 1));
        }
    }

    private @Nullable Version forcedVersion() {
        Version forced = version == null ? null : Version.parseOption(version);
        if (version != null && forced == null) {
            throw new Refusal("there is no GLSL version `" + version
                    + "`; write one such as 450, 300es or \"330 compatibility\"");
        }
        return forced;
    }

    /** Makes engines, one for each thread, that share what they read from the disk. */
    Supplier<Ide> ides() {
        Stage chosen = stage == null ? null : Stage.withSuffix(stage);
        if (stage != null && chosen == null) {
            throw new Refusal("there is no stage `" + stage + "`; choose from "
                    + Stream.of(Stage.values()).map(each -> each.suffix).collect(Collectors.joining(", ")));
        }
        Api api = target == null ? null : Api.named(target);
        if (target != null && api == null) {
            throw new Refusal("there is no target `" + target + "`; choose from " + String.join(", ", Api.ids()));
        }
        Options options = new Options(chosen, api, forcedVersion(), includeFolders, defines, undefines);
        Disk disk = new Disk();
        return () -> new Ide(options, disk);
    }
}
