package org.glslflow.play;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.engine.Engine;
import org.glslflow.engine.ProgramStages;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.host.Channel;
import org.glslflow.host.Hosts;
import org.glslflow.host.RenderPass;
import org.glslflow.host.embed.HoleFilling;
import org.glslflow.ir.Type;
import org.glslflow.text.Position;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.workspace.RunSettings;
import org.glslflow.workspace.Settings;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** The passes that make a document's picture, in the order in which they are drawn. */
public final class Scene {
    private static final List<Integer> DEFAULT_SIZE = List.of(640, 360);
    private static final int MOST_PASSES = 64;

    /** Numbers by their value, and other ids by their spelling. */
    private static final Comparator<String> ID_ORDER = Comparator.comparingInt(
                    (String id) -> id.matches("\\d+") ? id.length() : 0)
            .thenComparing(Comparator.naturalOrder());

    private final Engine engine;
    private final RunSettings given;
    /** The one that is chosen for the document, which its other passes follow. */
    private final @Nullable String variant;

    private final Map<String, Unit> candidates = new LinkedHashMap<>();
    private final Map<String, ScenePass> linked = new LinkedHashMap<>();
    private final List<ScenePass> passes = new ArrayList<>();
    private final Map<String, String> guesses = new LinkedHashMap<>();
    private final ScenePass shown;
    private final TextureLibrary library;

    /**
     * Finds and links the passes.
     *
     * @param uri a shader, a file with shaders in it, or a folder of passes, whose URI ends with a slash
     * @param given inputs that win over the settings
     * @param pass the name of the one whose picture is wanted; null for the usual one
     * @throws RunRefusal if there is no such shader, or if one of them has an error
     */
    public Scene(Engine engine, URI uri, RunSettings given, @Nullable String pass) {
        this.engine = engine;
        this.given = given;
        variant = engine.choices(uri).variant();
        library = new TextureLibrary(engine.workspace());
        List<URI> tabs = Hosts.passesIn(uri, engine.workspace().includes().neighbours());
        boolean isFolder = uri.toString().endsWith("/");
        if (!isFolder) {
            addCandidates(uri);
        }
        List<String> own = List.copyOf(candidates.keySet());
        if (isFolder
                || candidates.values().stream()
                        .anyMatch(unit -> tabs.contains(unit.plan().root().uri()))) {
            tabs.forEach(this::addCandidates);
        }
        String id = choose(isFolder ? List.copyOf(candidates.keySet()) : own, pass);
        link(id);
        for (ScenePass whole : linked.values().stream()
                .sorted(Comparator.comparing((ScenePass each) -> each.id().equals(id) && !isBuffer(each.unit))
                        .thenComparing(ScenePass::id, ID_ORDER))
                .toList()) {
            int rounds = Math.min(whole.playback.rounds().size(), MOST_PASSES);
            passes.addAll(
                    rounds == 0
                            ? List.of(whole)
                            : IntStream.range(0, rounds)
                                    .mapToObj(number -> new ScenePass(whole, number))
                                    .toList());
        }
        Unit unit = Objects.requireNonNull(linked.get(id)).unit;
        List<ScenePass> rounds =
                passes.stream().filter(each -> each.unit == unit).toList();
        shown = rounds.stream()
                .filter(each -> each.round != null && each.name().equals(pass))
                .findFirst()
                .orElse(rounds.get(rounds.size() - 1));
    }

    /** Throws a {@link RunRefusal} if the pass or an input that was asked for is not there. */
    public Scene requireAllGiven(@Nullable String pass) {
        if (pass != null && !shown.name().equalsIgnoreCase(pass)) {
            throw new RunRefusal(
                    null, "there is no pass `" + pass + "`; choose from " + String.join(", ", passNames()));
        }
        Stream.concat(given.uniforms().keySet().stream(), given.textures().keySet().stream())
                .filter(name -> passes.stream().noneMatch(each -> each.declares(name)))
                .forEach(name -> {
                    throw new RunRefusal(null, "the shader has no uniform `" + name + "`");
                });
        return this;
    }

    /** Whether so many numbers will do for a uniform. One number fills a vector. */
    public boolean takes(String uniform, int count) {
        return stages().stream()
                .flatMap(stage -> stage.program().linkage().keySet().stream())
                .noneMatch(global -> global.name().equals(uniform)
                        && global.type() instanceof Type.Numeric type
                        && type.size() != count
                        && (count > 1 || type.isMatrix()));
    }

    public List<ScenePass> passes() {
        return passes;
    }

    /** The pass whose picture is wanted. */
    public ScenePass shown() {
        return shown;
    }

    /** The names of all passes that could be shown, be they drawn or not. */
    public Set<String> passNames() {
        Set<String> names = new LinkedHashSet<>();
        candidates.values().forEach(unit -> names.add(nameOf(unit)));
        passes.forEach(pass -> names.add(pass.name()));
        return names;
    }

    /** The inputs of the shown pass: the settings', and over them those that were given. */
    public RunSettings settings() {
        return shown.settings;
    }

    /** The width and the height of the picture. */
    public List<Integer> size() {
        return Objects.requireNonNullElse(settings().size(), DEFAULT_SIZE);
    }

    public List<StageText> stages() {
        return passes.stream()
                .flatMap(pass -> pass.stages().stream())
                .distinct()
                .toList();
    }

    /** By the name of each input that nobody set, what it was taken to be. It grows as passes are drawn. */
    public Map<String, String> guesses() {
        return guesses;
    }

    /** Spares reading again the pictures that an earlier scene has used, unless their files have changed. */
    public Scene keepingPicturesOf(Scene earlier) {
        library.inherit(earlier.library);
        return this;
    }

    TextureLibrary library() {
        return library;
    }

    private Workspace workspace() {
        return engine.workspace();
    }

    /** Whether any pass is read, so that a frame may depend on those before it. */
    public boolean hasBuffers() {
        return passes.stream().anyMatch(this::isRead);
    }

    /** Whether any pass samples this one. */
    boolean isRead(ScenePass pass) {
        return passes.stream()
                .flatMap(reader -> reader.channels().stream())
                .anyMatch(channel ->
                        channel.feed() == Channel.Feed.PASS && channel.source().equals(pass.id()));
    }

    /** The name of the shader at a position. Null unless the document has several, which are not passes of one picture. */
    public static @Nullable String nameAt(Engine engine, URI uri, Position position) {
        Map<String, Unit> all = candidatesIn(engine, uri, null);
        List<Unit> here = all.values().stream()
                .filter(unit -> passOf(unit) == null && unit.covers(uri, position))
                .toList();
        return all.size() > 1 && here.size() == 1 ? nameAmong(all, here.get(0)) : null;
    }

    private void addCandidates(URI uri) {
        candidatesIn(engine, uri, variant).forEach(candidates::putIfAbsent);
        if (candidates.isEmpty()
                && engine.document(uri).units().stream()
                        .anyMatch(unit -> !unit.plan().isStandIn())) {
            throw new RunRefusal(
                    null,
                    "no fragment shader was found for this vertex shader; list the two under `programs` in "
                            + Settings.FILE_NAME);
        }
    }

    /** By id, the first unit of each of a document's passes. A vertex shader stands for the fragment shader after it. */
    private static Map<String, Unit> candidatesIn(Engine engine, URI uri, @Nullable String variant) {
        List<Unit> units = engine.document(uri).units().stream()
                .filter(unit -> !unit.plan().isStandIn())
                .sorted(Comparator.comparing(
                        unit -> variant != null && !variant.equals(unit.plan().variant())))
                .toList();
        boolean hasLastStage = units.stream().anyMatch(unit -> stageOf(unit) != Stage.VERTEX);
        Map<String, Unit> found = new LinkedHashMap<>();
        for (Unit unit : units) {
            List<Unit> program = hasLastStage ? List.of(unit) : ProgramStages.others(engine, unit);
            program.stream()
                    .filter(each -> hasLastStage ? stageOf(each) != Stage.VERTEX : stageOf(each) == Stage.FRAGMENT)
                    .forEach(each -> found.putIfAbsent(idOf(each), each));
        }
        return found;
    }

    private static @Nullable Stage stageOf(Unit unit) {
        return unit.plan().language().stage();
    }

    private static @Nullable RenderPass passOf(Unit unit) {
        return unit.plan().part().environment().pass();
    }

    private static RenderPass.Output outputOf(Unit unit) {
        RenderPass pass = passOf(unit);
        return pass == null ? RenderPass.Output.IMAGE : pass.output();
    }

    private static boolean isBuffer(Unit unit) {
        return outputOf(unit) != RenderPass.Output.IMAGE;
    }

    private static String idOf(Unit unit) {
        RenderPass pass = passOf(unit);
        Source root = unit.plan().root();
        Position start = root.range().start();
        return pass != null
                ? pass.id()
                : root.uri()
                        + (start.equals(new Position(0, 0)) ? "" : "#" + start)
                        + (stageOf(unit) == null || stageOf(unit) == Stage.FRAGMENT ? "" : "#" + stageOf(unit));
    }

    private String nameOf(Unit unit) {
        return nameAmong(candidates, unit);
    }

    /** A name that an earlier one has too gets a number, so that each can be chosen. */
    private static String nameAmong(Map<String, Unit> all, Unit unit) {
        String name = writtenName(unit);
        long earlier = all.values().stream()
                .takeWhile(other -> other != unit)
                .filter(other -> writtenName(other).equalsIgnoreCase(name))
                .count();
        return earlier == 0 ? name : (name + " " + (earlier + 1)).strip();
    }

    private static String writtenName(Unit unit) {
        RenderPass pass = passOf(unit);
        boolean isSection = pass != null && !unit.plan().part().defines().isEmpty();
        return pass != null && isSection ? pass.id() : unit.plan().part().name();
    }

    private String choose(List<String> ids, @Nullable String wanted) {
        Comparator<Unit> usualFirst = Comparator.comparing(
                        (Unit unit) -> !nameOf(unit).equalsIgnoreCase(wanted))
                .thenComparing(unit -> !ids.contains(idOf(unit)))
                .thenComparing(unit -> stageOf(unit) != null && stageOf(unit) != Stage.FRAGMENT)
                .thenComparing(Scene::isBuffer)
                .thenComparing(unit -> !unit.hasMain());
        return idOf(candidates.values().stream()
                .min(usualFirst)
                .orElseThrow(() -> new RunRefusal(null, "there is no shader here to run")));
    }

    /** Links a pass, and those that it reads. */
    private void link(String id) {
        Unit unit = Objects.requireNonNull(candidates.get(id));
        if (linked.size() == MOST_PASSES) {
            throw new RunRefusal(null, "the shader is past the limit of " + MOST_PASSES + " passes");
        }
        Path file = Workspace.path(unit.plan().root().uri());
        RunSettings settings = (file == null
                        ? RunSettings.NONE
                        : workspace().settings(file.toUri()).runOf(file))
                .and(given);
        ScenePass pass = new ScenePass(id, nameOf(unit), filled(unit, settings), settings, vertexStage(unit, settings));
        linked.put(id, pass);
        connect(pass);
        for (Channel channel : pass.channels()) {
            String source = channel.source();
            if (channel.feed() == Channel.Feed.PASS && !candidates.containsKey(source) && source.startsWith("file:")) {
                URI other = URI.create(source);
                Path path = Workspace.path(other);
                if (path == null || !workspace().mayInclude(path) || workspace().text(other) == null) {
                    throw new RunRefusal(
                            pass.last.find(channel.sampler()),
                            "`" + channel.sampler() + "` reads " + path + ", which cannot be opened");
                }
                addCandidates(other);
            }
            if (channel.feed() == Channel.Feed.PASS && candidates.containsKey(source) && !linked.containsKey(source)) {
                link(source);
            }
        }
    }

    private Unit filled(Unit unit, RunSettings settings) {
        Source root = unit.plan().root();
        Text document = workspace().text(root.uri());
        Source filled = document == null ? root : HoleFilling.fill(root, document, settings.holes(), guesses::put);
        return filled == root ? unit : unit.replacing(root, filled);
    }

    private @Nullable StageText vertexStage(Unit unit, RunSettings settings) {
        List<Unit> earlier =
                passOf(unit) != null || stageOf(unit) == Stage.COMPUTE ? List.of() : ProgramStages.before(engine, unit);
        if (earlier.isEmpty()) {
            return null;
        }
        Unit vertex = earlier.get(0);
        if (stageOf(vertex) != Stage.VERTEX) {
            guesses.put("the " + stageOf(vertex) + " stage", "left out, with those before it");
            return null;
        }
        return ScenePass.link(filled(vertex, settings));
    }

    /** The settings win over the host's channels, and those over the usual ones. */
    private void connect(ScenePass pass) {
        RenderPass stated = passOf(pass.unit);
        Stream.concat(stated == null ? Stream.empty() : stated.channels().stream(), pass.playback.channels().stream())
                .forEach(channel -> pass.channels.put(channel.sampler(), channel));
        pass.settings.textures().forEach((sampler, texture) -> {
            Channel old = pass.channels.get(sampler);
            boolean isShader = !PictureFiles.isPicture(texture.file());
            pass.channels.put(
                    sampler,
                    new Channel(
                            sampler,
                            isShader ? Channel.Feed.PASS : Channel.Feed.PICTURE,
                            texture.file().toAbsolutePath().normalize().toUri().toString(),
                            Objects.requireNonNullElse(
                                    texture.filtering(), old == null ? Channel.Filtering.LINEAR : old.filtering()),
                            Objects.requireNonNullElse(
                                    texture.wrapping(),
                                    old != null
                                            ? old.wrapping()
                                            : isShader ? Channel.Wrapping.CLAMP : Channel.Wrapping.REPEAT),
                            old == null || old.feed() == Channel.Feed.PASS || old.isFlipped(),
                            old != null && old.isSrgb()));
        });
        List<String> buffers = candidates.keySet().stream()
                .filter(id -> outputOf(Objects.requireNonNull(candidates.get(id))) == RenderPass.Output.BUFFER)
                .sorted(ID_ORDER)
                .toList();
        List<String> samplers = pass.playback.bufferSamplers();
        for (int i = 0; i < Math.min(buffers.size(), samplers.size()); i++) {
            String sampler = samplers.get(i);
            if (!pass.channels.containsKey(sampler) && pass.last.find(sampler) != null) {
                pass.channels.put(
                        sampler,
                        new Channel(
                                sampler,
                                Channel.Feed.PASS,
                                buffers.get(i),
                                Channel.Filtering.LINEAR,
                                Channel.Wrapping.CLAMP,
                                false,
                                false));
                guesses.put(sampler, nameOf(Objects.requireNonNull(candidates.get(buffers.get(i)))));
            }
        }
    }
}
