package org.glslflow.host;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.host.Environment.Completeness;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Shadertoy compiles each pass as ES 3.00, after its Common tab, and calls its {@code mainImage} for each pixel. */
class Shadertoy extends Host {
    static final Version ES_300 = new Version(300, Version.Profile.ES);

    private static final List<String> ENTRY_POINTS = List.of("mainImage", "mainSound", "mainCubemap");
    private static final String RESOLUTION = "iResolution";
    private static final String SIZE = "textureSize";

    /** Others have a {@code mainImage} too, with a result or, as in the library postprocessing, with more parameters. */
    private static final Pattern OTHER_HEADER =
            Pattern.compile("^vec[34]\\s+mainImage\\s*\\(|void\\s+mainImage\\s*\\([^(),]*+,[^(),]*+,");

    /** Only a volume's size has three components. */
    private static final Pattern VOLUME_SIZE =
            Pattern.compile("vec3(?:\\s+\\w+\\s*=\\s*|\\s*\\(\\s*(?=\\w+\\([^()]*+\\)\\s*\\)))"
                    + "textureSize\\s*\\(\\s*(iChannel\\d)|textureSize\\s*\\(\\s*(iChannel\\d)[^()]*+\\)\\.[xy]*z");

    private static final Pattern DESKTOP_LIBRARY =
            Pattern.compile("(?m)^(?:import|from) (?:arcade|moderngl|pyglet|OpenGL)\\b");

    /** The author gives a channel another kind of input when switching to such a branch. */
    private static final Pattern OTHER_CHANNEL = Pattern.compile("no overload of `\\w+` takes `\\(sampler");

    private record PythonScript(boolean drawsWithOpenGl) {}

    Shadertoy() {
        this("shadertoy", "mainImage", "mainSound", "mainCubemap", RESOLUTION, SIZE);
    }

    Shadertoy(String id, String... signs) {
        super(id, signs);
    }

    /** With its own {@code main}, a shader has been taken out of its host. */
    static boolean isPass(Evidence shader) {
        Clues clues = shader.clues();
        List<String> headers = clues.linesWith("mainImage").stream()
                .filter(line ->
                        line.startsWith("void") || OTHER_HEADER.matcher(line).find())
                .toList();
        if (clues.hasMain() || (!headers.isEmpty() && headers.stream().allMatch(OTHER_HEADER.asPredicate()))) {
            return false;
        }
        // A macro of the Common tab may spell the entry point.
        URI common = clues.hasAny(ENTRY_POINTS) ? null : commonOf(shader);
        Clues shared = shader.neighbours().read(common, Clues.class, text -> new Clues(text, null));
        return (shared != null ? shared : clues).hasAny(ENTRY_POINTS);
    }

    private static @Nullable URI commonOf(Evidence shader) {
        return shader.script() == null ? ShadertoyFolder.commonOf(shader.uri(), shader.neighbours()) : null;
    }

    @Override
    boolean recognizes(Evidence shader) {
        return isPass(shader);
    }

    @Override
    Stage usualStage(Evidence shader) {
        return Stage.FRAGMENT;
    }

    @Override
    Set<String> entryPoints() {
        return Set.of("mainImage", "mainSound", "mainCubemap", "mainVR");
    }

    @Override
    public boolean meansAnotherHost(
            Set<String> macros, String message, @Nullable String missingName, List<Text> texts) {
        return OTHER_CHANNEL.matcher(message).find() || ShadertoyPorts.isPort(macros, missingName, texts);
    }

    @Override
    List<URI> readersOf(URI file, Neighbours neighbours) {
        return ShadertoyFolder.readersOf(file, neighbours);
    }

    @Override
    List<URI> passesIn(URI folder, Neighbours neighbours) {
        return ShadertoyFolder.passesIn(folder, neighbours);
    }

    /** All that the site puts before a pass, but for its channels. */
    static Environment site() {
        return new Environment()
                .language(ES_300, Target.OPENGL)
                .completeness(Completeness.WHOLE)
                .prelude(Preludes.named("shadertoy"))
                .prelude(Preludes.named("shadertoy-uniforms"));
    }

    /** Declares the channels below {@code count}. Those that are not listed hold flat pictures. */
    static Source channels(Evidence shader, int count, List<Channel> known) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            String name = "iChannel" + i;
            String type = "sampler2D";
            for (Channel channel : known) {
                type = channel.sampler().equals(name) ? channel.samplerType() : type;
            }
            text.append("// Input channel " + i + ".\nuniform highp " + type + " " + name + ";\n");
        }
        return shader.preludes().generated("channels", text.toString());
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        Environment environment = file(shader, 4, List.of()).pass(ShadertoyFolder.pass(shader, List.of()));
        return isForAnotherPlayer(shader)
                ? environment.language(null, Target.ANY).completeness(Completeness.ASSEMBLED)
                : environment;
    }

    /** Many programs play such shaders. One that is handed a version or the uniforms has a language that we cannot know. */
    static boolean isForAnotherPlayer(Evidence shader) {
        return shader.script() != null
                || shader.clues().hasVersion()
                || shader.clues().declaresUniform(RESOLUTION)
                || isBesideDesktopPlayer(shader);
    }

    private static boolean isBesideDesktopPlayer(Evidence shader) {
        Neighbours neighbours = shader.neighbours();
        return neighbours.beside(shader.uri(), "py").stream()
                .map(file -> neighbours.read(
                        file,
                        PythonScript.class,
                        text -> new PythonScript(
                                DESKTOP_LIBRARY.matcher(text.toString()).find())))
                .anyMatch(script -> script != null && script.drawsWithOpenGl);
    }

    /** For a pass in a file of its own, whose Common tab may be elsewhere and whose channels may hold anything. */
    static Environment file(Evidence shader, int channelCount, List<Channel> known) {
        List<Channel> channels = new ArrayList<>(volumes(shader));
        channels.addAll(known);
        Environment environment = site().prelude(channels(shader, channelCount, channels))
                .atMost(Severity.WARNING, Problems::isUndeclared)
                .atMost(
                        Severity.WARNING,
                        problem -> problem.kind().code().equals("unavailable") && isOldLookup(problem))
                .accepting(Shadertoy::isOtherChannelType)
                .prelude(Preludes.named("shadertoy-any-channel"));
        URI common = commonOf(shader);
        Text text = common == null || includes(shader, common)
                ? null
                : shader.neighbours().text(common);
        return common == null || text == null ? environment : environment.leading(List.of(new Source(common, text)));
    }

    private static boolean includes(Evidence shader, URI file) {
        String name = FileNames.name(file);
        return shader.clues().directives("include").stream()
                .anyMatch(include -> include.path().endsWith(name));
    }

    /** Common tabs often define {@code texture2D} and its like. */
    private static boolean isOldLookup(Problem problem) {
        return problem.quoted().startsWith("texture");
    }

    private static boolean isOtherChannelType(Problem problem) {
        String text = problem.text();
        return problem.kind().code().equals("no-matching-overload")
                && text.contains("sampler2D")
                && (text.contains("`samplerCube`") || text.contains("`sampler3D`"));
    }

    private static List<Channel> volumes(Evidence shader) {
        List<Channel> volumes = new ArrayList<>();
        for (String line : shader.clues().linesWith(SIZE)) {
            for (Matcher size = VOLUME_SIZE.matcher(line); size.find(); ) {
                String sampler = size.group(1) != null ? size.group(1) : size.group(2);
                volumes.add(new Channel(
                        sampler,
                        Channel.Feed.VOLUME,
                        "",
                        Channel.Filtering.LINEAR,
                        Channel.Wrapping.REPEAT,
                        false,
                        false));
            }
        }
        return volumes;
    }

    /** What the site gives every pass, as do the programs that play its shaders. */
    static Playback sitePlayback() {
        Playback playback = new Playback()
                .calling("gl_FragCoord")
                .callingMacro("shadertoy-macro-call")
                .opaque()
                .supplying(Playback.FrameValue.RESOLUTION, RESOLUTION)
                .supplying(Playback.FrameValue.TIME, "iTime")
                .supplying(Playback.FrameValue.TIME_STEP, "iTimeDelta")
                .supplying(Playback.FrameValue.FRAME, "iFrame")
                .supplying(Playback.FrameValue.FRAME_RATE, "iFrameRate")
                .supplying(Playback.FrameValue.MOUSE, "iMouse")
                .supplying(Playback.FrameValue.DATE, "iDate")
                .supplying("iSampleRate", 44_100)
                .supplying("iChannelTime", 0, 0, 0, 0);
        for (int i = 0; i < 10; i++) {
            playback.sizeOf("iChannel" + i, "iChannelResolution[" + i + "]");
        }
        return playback;
    }

    @Override
    Playback playback(Part part) {
        Playback playback = sitePlayback().library("shadertoy-any-channel-library");
        for (int i = 0; i < 4; i++) {
            playback.readingNextBuffer("iChannel" + i);
        }
        return playback;
    }
}
