package org.glslflow.engine;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Workspace;

/** Finds the other stages of a shader's program: those that the settings list with it, or else those with its name. */
public final class ProgramStages {
    private static final List<Stage> ORDER = List.of(
            Stage.VERTEX, Stage.TESS_CONTROL, Stage.TESS_EVALUATION, Stage.GEOMETRY, Stage.MESH, Stage.FRAGMENT);

    /** The words by which the names of one program's files differ. */
    private static final List<List<String>> SPELLINGS = List.of(
            List.of("vert", "tesc", "tese", "geom", "mesh", "frag"),
            List.of("vs", "tcs", "tes", "gs", "fs"),
            List.of("vsh", "tcs", "tes", "gsh", "fsh"),
            List.of("vertex", "geometry", "fragment"),
            List.of("glslv", "glslf"),
            List.of("vp", "fp"));

    /** Part of the name of nearly every shader that runs between the vertex and the fragment stage. */
    private static final List<String> BETWEEN = List.of("geo", "gs", "tes", "tcs", "mesh", "control", "ctrl", "eval");

    /** Suffixes that some projects give to tessellation and geometry shaders, and others to anything. */
    private static final List<String> UNSURE = List.of("cont", "ctrl", "eval", "cs", "es", "tc", "te", "geo");

    /** A port of another stage. */
    public record Counterpart(Unit unit, InterfaceVariable port) {}

    private ProgramStages() {}

    /** The stages that run before a unit, the nearest first. */
    public static List<Unit> before(Engine engine, Unit unit) {
        List<Unit> earlier = new ArrayList<>(
                rank(unit) > 0 && ORDER.get(rank(unit)) != Stage.MESH ? others(engine, unit) : List.of());
        earlier.removeIf(other -> rank(other) > rank(unit));
        earlier.sort(Comparator.comparingInt(other -> -rank(other)));
        return earlier;
    }

    /** The geometry, tessellation and mesh shaders in a unit's folder, which a host may put before it whatever their names. */
    public static List<Unit> perhapsBefore(Engine engine, Unit unit) {
        Path path = Workspace.path(unit.plan().root().uri());
        try (Stream<Path> siblings =
                Files.list(Objects.requireNonNull(Objects.requireNonNull(path).getParent()))) {
            return siblings.filter(file -> {
                        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
                        return BETWEEN.stream().anyMatch(name::contains)
                                && FileKind.mayBeOurs(name)
                                && engine.workspace().kind(file.toUri()) == FileKind.GLSL;
                    })
                    .filter(engine.workspace()::mayInclude)
                    .flatMap(file -> engine.document(file.toUri()).units().stream())
                    .filter(other -> rank(other) > 0 && rank(other) < rank(unit))
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    /** Whether a file with a unit's name may be a stage in between, which its suffix does not tell. */
    public static boolean mayHaveUnknownStage(Unit unit) {
        Path path = Objects.requireNonNull(Workspace.path(unit.plan().root().uri()));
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

    private static int rank(Unit unit) {
        Stage stage = unit.preprocessed().language().stage();
        return stage == null ? -1 : ORDER.indexOf(stage);
    }

    /** The files that may hold the stages of a shader's program, its own included. Nothing is compiled. */
    public static Set<URI> filesWith(Workspace workspace, URI own) {
        Path path = Workspace.path(own);
        Set<URI> files = new LinkedHashSet<>();
        for (List<Path> program : workspace.settings(own).programs()) {
            for (Path file : program.contains(path) ? program : List.<Path>of()) {
                files.add(file.toUri());
            }
        }
        return files.isEmpty() && path != null ? namesakes(path) : files;
    }

    /** The other stages of a unit's program. */
    public static List<Unit> others(Engine engine, Unit unit) {
        URI own = unit.plan().root().uri();
        Workspace workspace = engine.workspace();
        List<Unit> others = new ArrayList<>();
        if (rank(unit) < 0 || workspace.kind(own) != FileKind.GLSL) {
            return others;
        }
        Set<URI> files = filesWith(workspace, own);
        for (URI file : files) {
            if (workspace.text(file) != null && (file.equals(own) || workspace.mayInclude(Path.of(file)))) {
                for (Unit other : engine.document(file).units()) {
                    if (other.hasRoot(file)
                            && rank(other) >= 0
                            && rank(other) != rank(unit)
                            && Objects.equals(
                                    other.plan().variant(), unit.plan().variant())) {
                        others.add(other);
                    }
                }
            }
        }
        return others;
    }

    /** The file itself, which may hold several stages, and its name with the last word for a stage exchanged. */
    private static Set<URI> namesakes(Path file) {
        String name = String.valueOf(file.getFileName());
        Set<URI> files = new LinkedHashSet<>(List.of(file.toUri()));
        for (int end = name.length(), start = end; end > 0 && files.size() == 1; end = --start) {
            while (start > 0 && Character.isLetter(name.charAt(start - 1))) {
                start--;
            }
            for (List<String> words : SPELLINGS) {
                for (String word : words.contains(name.substring(start, end)) ? words : List.<String>of()) {
                    files.add(file.resolveSibling(name.substring(0, start) + word + name.substring(end))
                            .toUri());
                }
            }
        }
        return files;
    }
}
