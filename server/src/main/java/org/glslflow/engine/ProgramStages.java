package org.glslflow.engine;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.host.Part;
import org.glslflow.host.StageNames;
import org.glslflow.text.Source;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Finds the other stages of a shader's program. They surely belong together if the settings list them, if their names differ
 * only by a word for the stage, or if they are the halves of one file or material. A fragment shader with no vertex shader of its
 * own is likely to go with one beside it that supplies all its inputs.
 */
public final class ProgramStages {
    private static final List<Stage> ORDER = List.of(
            Stage.VERTEX, Stage.TESS_CONTROL, Stage.TESS_EVALUATION, Stage.GEOMETRY, Stage.MESH, Stage.FRAGMENT);

    /** Part of the name of nearly every shader that runs between the vertex and the fragment stage. */
    private static final List<String> BETWEEN = List.of("geo", "gs", "tes", "tcs", "mesh", "control", "ctrl", "eval");

    /** Suffixes that some projects give to tessellation and geometry shaders, and others to anything. */
    private static final List<String> UNSURE = List.of("cont", "ctrl", "eval", "cs", "es", "tc", "te", "geo");

    /** A port of another stage. */
    public record Counterpart(Unit unit, InterfaceVariable port) {}

    private ProgramStages() {}

    /** The stages that surely run before a unit, the nearest first. */
    public static List<Unit> before(Engine engine, Unit unit) {
        List<Unit> earlier =
                new ArrayList<>(rank(unit) > 0 && ORDER.get(rank(unit)) != Stage.MESH ? sure(engine, unit) : List.of());
        earlier.removeIf(other -> rank(other) > rank(unit));
        earlier.sort(Comparator.comparingInt(other -> -rank(other)));
        return earlier;
    }

    /** The geometry, tessellation and mesh shaders in a unit's folder, which a host may put before it whatever their names. */
    public static List<Unit> perhapsBefore(Engine engine, Unit unit) {
        Workspace workspace = engine.workspace();
        URI own = unit.plan().root().uri();
        Stream<URI> siblings = workspace.includes().neighbours().beside(own).stream()
                .filter(file -> {
                    String name = FileKind.name(file).toLowerCase(Locale.ROOT);
                    return BETWEEN.stream().anyMatch(name::contains)
                            && FileKind.mayBeOurs(name)
                            && workspace.kind(file) == FileKind.GLSL;
                });
        return Stream.concat(Stream.of(own), siblings)
                .flatMap(file -> engine.document(file).units().stream())
                .filter(other -> rank(other) > 0 && rank(other) < rank(unit))
                .toList();
    }

    /** Whether a file with a unit's name may be a stage in between, which its suffix does not tell. */
    public static boolean mayHaveUnknownStage(Unit unit) {
        Path path = Workspace.path(unit.plan().root().uri());
        if (path == null) {
            return false;
        }
        String name = String.valueOf(path.getFileName());
        String stem = name.substring(0, name.lastIndexOf('.') + 1);
        return UNSURE.stream().anyMatch(suffix -> Files.exists(path.resolveSibling(stem + suffix)));
    }

    /** What a symbol of a unit is in the other stages: the outputs that feed it, the inputs it feeds, or the same uniform. */
    public static List<Counterpart> counterparts(Engine engine, Unit unit, Symbol symbol) {
        return counterparts(unit, symbol, () -> others(engine, unit));
    }

    /** As above, among some of {@link #others} or their other configurations. */
    public static List<Counterpart> counterparts(Unit unit, Symbol symbol, Supplier<List<Unit>> others) {
        InterfaceVariable port = InterfaceVariable.of(unit).stream()
                .filter(each -> each.symbol().span() == symbol.span())
                .findFirst()
                .orElse(null);
        List<Counterpart> found = new ArrayList<>();
        if (port == null) {
            return found;
        }
        for (Unit other : others.get()) {
            boolean isEarlier = rank(other) < rank(unit);
            InterfaceVariable.Flow wanted = switch (port.flow()) {
                case UNIFORM -> InterfaceVariable.Flow.UNIFORM;
                case IN -> isEarlier ? InterfaceVariable.Flow.OUT : null;
                case OUT -> isEarlier ? null : InterfaceVariable.Flow.IN;
            };
            InterfaceVariable.of(other).stream()
                    .filter(each -> each.flow() == wanted && each.meets(port))
                    .forEach(each -> found.add(new Counterpart(other, each)));
        }
        return found;
    }

    private static @Nullable Stage stage(Unit unit) {
        return unit.plan().language().stage();
    }

    private static int rank(Unit unit) {
        Stage stage = stage(unit);
        return stage == null ? -1 : ORDER.indexOf(stage);
    }

    /** The files that may hold the stages of a shader's program, its own included. Nothing is compiled. */
    public static Set<URI> filesWith(Workspace workspace, URI own) {
        Set<URI> files = filesSurelyWith(workspace, own);
        List<URI> likely = likelyFiles(workspace, own);
        // Only their inputs and outputs could choose among several vertex shaders.
        if (likely.size() == 1 || stageNames(workspace, own).stageOf(own) == Stage.VERTEX) {
            files.addAll(likely);
        }
        return files;
    }

    /** Those of {@link #filesWith} of which there is no doubt. */
    public static Set<URI> filesSurelyWith(Workspace workspace, URI own) {
        Set<URI> files = listedWith(workspace, own);
        if (files.isEmpty()) {
            files.add(own);
            files.addAll(stageNames(workspace, own).namesakes(own));
        }
        return files;
    }

    private static Set<URI> listedWith(Workspace workspace, URI own) {
        Path path = Workspace.path(own);
        Set<URI> files = new LinkedHashSet<>();
        for (List<Path> program : workspace.settings(own).programs()) {
            for (Path file : path != null && program.contains(path) ? program : List.<Path>of()) {
                files.add(file.toUri());
            }
        }
        return files;
    }

    private static StageNames<URI> stageNames(Workspace workspace, URI file) {
        return workspace.includes().neighbours().stagesBeside(file, FileKind::mayBeGlsl);
    }

    /** For a vertex shader, the fragment shaders beside it that have none; for one of those, the vertex shaders. */
    private static List<URI> likelyFiles(Workspace workspace, URI own) {
        StageNames<URI> names = stageNames(workspace, own);
        Predicate<URI> lacksVertexShader = file -> listedWith(workspace, file).isEmpty()
                && names.namesakes(file).stream().noneMatch(other -> names.stageOf(other) == Stage.VERTEX);
        if (names.stageOf(own) == Stage.VERTEX) {
            return names.ofStage(Stage.FRAGMENT).stream()
                    .filter(lacksVertexShader)
                    .toList();
        }
        return names.stageOf(own) == Stage.FRAGMENT && lacksVertexShader.test(own)
                ? names.ofStage(Stage.VERTEX)
                : List.of();
    }

    /** The other stages of a unit's program, sure or likely. */
    public static List<Unit> others(Engine engine, Unit unit) {
        List<Unit> others = new ArrayList<>(sure(engine, unit));
        URI own = unit.plan().root().uri();
        List<URI> files = isEmbedded(engine, unit) ? List.of(own) : likelyFiles(engine.workspace(), own);
        if (stage(unit) == Stage.VERTEX) {
            stagesIn(engine, files, unit).stream()
                    .filter(other -> stage(other) == Stage.FRAGMENT && supplies(unit, other))
                    .filter(other -> before(engine, other).isEmpty())
                    .forEach(others::add);
        } else if (stage(unit) == Stage.FRAGMENT && others.isEmpty()) {
            List<Unit> suppliers = stagesIn(engine, files, unit).stream()
                    .filter(other -> stage(other) == Stage.VERTEX && supplies(other, unit))
                    .toList();
            others.addAll(suppliers.size() == 1 ? suppliers : List.of());
        }
        return others;
    }

    /** Whether one of {@link #others}, in any configuration, is only likely to be of a unit's program. */
    public static boolean isLikelyOnly(Engine engine, Unit unit, Unit other) {
        Source root = other.plan().root();
        return sure(engine, unit).stream()
                .map(each -> each.plan().root())
                .noneMatch(each -> each.uri().equals(root.uri()) && each.range().equals(root.range()));
    }

    private static boolean supplies(Unit vertex, Unit fragment) {
        List<InterfaceVariable> inputs = InterfaceVariable.of(fragment).stream()
                .filter(port ->
                        port.flow() == InterfaceVariable.Flow.IN && !port.name().startsWith("gl_"))
                .toList();
        return !inputs.isEmpty()
                && inputs.stream()
                        .allMatch(input -> InterfaceVariable.of(vertex).stream()
                                .anyMatch(
                                        output -> output.flow() == InterfaceVariable.Flow.OUT && output.meets(input)));
    }

    private static List<Unit> sure(Engine engine, Unit unit) {
        if (rank(unit) < 0) {
            return List.of();
        }
        URI own = unit.plan().root().uri();
        if (!isEmbedded(engine, unit)) {
            return stagesIn(engine, filesSurelyWith(engine.workspace(), own), unit);
        }
        List<Unit> all = rootsIn(engine, own, unit).toList();
        Part part = unit.plan().part();
        List<Unit> halves = matching(
                all, other -> other.source().range().equals(part.source().range()));
        List<Unit> material = matching(all, other -> part.enclosing() >= 0 && other.enclosing() == part.enclosing());
        for (List<Unit> group : List.of(halves, material, namesakes(all, part))) {
            // Two shaders of one stage are of two programs, and which goes with which is not known.
            if (group.size() > 1
                    && group.stream().map(ProgramStages::stage).distinct().count() == group.size()) {
                return group.stream().filter(other -> rank(other) != rank(unit)).toList();
            }
        }
        return List.of();
    }

    private static List<Unit> matching(List<Unit> units, Predicate<Part> test) {
        return units.stream().filter(unit -> test.test(unit.plan().part())).toList();
    }

    private static List<Unit> namesakes(List<Unit> units, Part part) {
        List<String> names =
                units.stream().map(unit -> unit.plan().part().name()).distinct().toList();
        Set<String> others = new StageNames<>(names, name -> name).namesakes(part.name());
        return matching(units, other -> other.name().equals(part.name()) || others.contains(other.name()));
    }

    private static boolean isEmbedded(Engine engine, Unit unit) {
        return engine.workspace().kind(unit.plan().root().uri()) != FileKind.GLSL;
    }

    /** The units of some files that are of another stage than one, and of its variant. */
    private static List<Unit> stagesIn(Engine engine, Collection<URI> files, Unit unit) {
        Workspace workspace = engine.workspace();
        return files.stream()
                .filter(file -> unit.hasRoot(file) || workspace.mayInclude(Path.of(file)))
                .filter(file -> workspace.text(file) != null)
                .flatMap(file -> rootsIn(engine, file, unit))
                .filter(other -> rank(other) != rank(unit))
                .toList();
    }

    private static Stream<Unit> rootsIn(Engine engine, URI file, Unit like) {
        return engine.document(file).units().stream()
                .filter(other -> other.hasRoot(file)
                        && rank(other) >= 0
                        && other.plan().part().environment().caveat().isEmpty()
                        && Objects.equals(other.plan().variant(), like.plan().variant()));
    }
}
