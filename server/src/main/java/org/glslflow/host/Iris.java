package org.glslflow.host;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.config.Knob;
import org.glslflow.glsl.pp.PreprocessorMessage;
import org.glslflow.host.Environment.Completeness;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Minecraft's shader packs, as Iris and OptiFine load them. Each program is a whole shader. Iris runs a C preprocessor over it,
 * and rewrites its old names and qualifiers for GLSL 3.30 or later.
 */
final class Iris extends Host {
    private static final Pattern PROGRAM = Pattern.compile(
            "/shaders/(?:[^/]+/)?(?:gbuffers_\\w+|dh_\\w+|clrwl_\\w+|shadow_\\w+|"
                    + "(?:composite|deferred|prepare|shadowcomp|setup|begin|shadow|final)\\d*(?:_[a-z]+)?)\\.(?:[fvgc]sh|tcs|tes)$");

    /** The programs of the Nether, the End and other mods. */
    private static final Pattern UNUSUAL =
            Pattern.compile("/shaders/(?:world-?[1-9]\\d*/|(?:[^/]+/)?(?:dh|clrwl|voxy)_)");

    /** The macros of the game, the machine and other mods. */
    private static final Pattern OWN_MACRO = Pattern.compile(
            "(?:MC|IRIS|DH_BLOCK|BIOME|CAT|PPT)_\\w+|(?:COLORWHEEL|VOXY)(?:_VERSION)?|IS_\\w*(?:IRIS|OCULUS|MONOCLE|ANGELICA)|DISTANT_HORIZONS|MAX_COLOR_BUFFERS");

    /** What Iris declares or renames for a program that uses it, and what other mods do in the programs that they draw with. */
    private static final Pattern INJECTED = Pattern.compile(
            "va(?:Position|Normal|Color|UV[012])|chunkOffset|alphaTestRef|"
                    + "entityId|entityColor|blockEntityId|currentRenderedItemId|(?:texelFetch|textureSize)[23]D|texture[23]DGrad(?:ARB)?|"
                    + "(?:modelView|projection|normal|texture)Matrix(?:Inverse)?|dh[A-Z]\\w*|(?:clrwl|flw|voxy)_\\w+|mc_chunkFade");

    /** How the keys begin that go on with the name of an option or a uniform. */
    private static final Pattern NAMING_KEY = Pattern.compile(
            "\\s*(?:option|value|prefix|suffix|customTexture|image|(?:uniform|variable|texture)\\.\\w+)\\.");

    private static final Pattern CONDITION = Pattern.compile("\\s*#\\s*(?:if|ifdef|ifndef|elif)\\b.*");

    /** The options that a pack's screens offer. It has none if it leaves them to be found, or shows them all. */
    private record PackOptions(Set<String> names) {
        static PackOptions of(Text properties) {
            Set<String> names = new HashSet<>();
            for (String line :
                    properties.toString().replaceAll("\\\\\\s*\\R", " ").lines().toList()) {
                if (line.strip().matches("screen\\b.*\\*.*")) {
                    return new PackOptions(Set.of());
                } else if (line.strip().matches("(?:screen|sliders|profile)\\b.*")) {
                    names.addAll(Words.of(line.substring(line.indexOf('=') + 1).replaceAll("\\[\\w+]", "")));
                }
            }
            return new PackOptions(names);
        }

        /** Any other macro is set by an entry file or by the pack's author, and not by a player. */
        Knob.Freedom freedomOf(String macro) {
            return names.isEmpty()
                            || names.contains(macro)
                            || OWN_MACRO.matcher(macro).matches()
                    ? Knob.Freedom.OPTION
                    : Knob.Freedom.INCIDENTAL;
        }
    }

    Iris() {
        super(
                "iris",
                "MC_VERSION",
                "IS_IRIS",
                "gbufferModelView",
                "gbufferModelViewInverse",
                "gbufferProjectionInverse");
    }

    @Override
    boolean recognizes(Evidence shader) {
        String path = shader.path();
        return super.recognizes(shader) || (PROGRAM.matcher(path).find() && !path.contains("/assets/"));
    }

    @Override
    boolean isUnusualEntry(URI file) {
        return UNUSUAL.matcher(String.valueOf(file.getRawPath())).find();
    }

    /** A pack names its options and custom uniforms in its properties and in the keys of its translations. */
    @Override
    List<Location> mentionsOf(String name, URI shader, Neighbours neighbours) {
        URI properties = neighbours.above(shader, "shaders.properties");
        if (properties == null) {
            return List.of();
        }
        Pattern word = Pattern.compile("(?<![\\w/\\[:])" + name + "(?![\\w/])");
        List<URI> files = new ArrayList<>(neighbours.beside(properties));
        files.addAll(neighbours.beside(Neighbours.resolve(properties, "lang/")));
        List<Location> found = new ArrayList<>();
        for (URI file : files) {
            Text text = file.getPath().matches(".*\\.(?:properties|lang)") ? neighbours.text(file) : null;
            for (int line = 0; text != null && line < text.lineCount(); line++) {
                String written = text.line(line);
                for (Matcher match = word.matcher(written); written.contains(name) && match.find(); ) {
                    String before = written.substring(0, match.start());
                    if (NAMING_KEY.matcher(before).matches()
                            || CONDITION.matcher(before).matches()
                            || (file.equals(properties)
                                    && isValue(
                                            before,
                                            line > 0
                                                    && text.line(line - 1)
                                                            .stripTrailing()
                                                            .endsWith("\\")))) {
                        found.add(new Location(file, Range.of(line, match.start(), line, match.end())));
                    }
                }
            }
        }
        return found;
    }

    private static boolean isValue(String before, boolean continuesLine) {
        return !before.strip().startsWith("#") && !before.endsWith(".") && (continuesLine || before.contains("="));
    }

    @Override
    Version compiledVersion(Version written) {
        return written.isEs() ? written : new Version(Math.max(330, written.number()), Version.Profile.COMPATIBILITY);
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        URI properties = shader.neighbours().above(shader.uri(), "shaders.properties");
        PackOptions options = shader.neighbours().read(properties, PackOptions.class, PackOptions::of);
        // The mod Photonics puts its own library into the programs that are named for voxels.
        boolean isRewritten = FileNames.stem(shader.path()).endsWith("_voxels");
        return super.environment(shader, stage)
                .completeness(isRewritten ? Completeness.ASSEMBLED : Completeness.AS_IT_LOOKS)
                .droppingUnusedFunctions()
                .language(null, Target.OPENGL)
                .macros((options != null ? options : new PackOptions(Set.of()))::freedomOf)
                .accepting(Iris::isSupplied)
                .accepting(Iris::isPatched)
                .atMost(Severity.WARNING, Iris::isUpToTheDriver);
    }

    private static boolean isSupplied(Problem problem) {
        String name = problem.quoted();
        return (Problems.isUndeclared(problem) || problem.kind().code().equals("unavailable"))
                && (OWN_MACRO.matcher(name).matches() || INJECTED.matcher(name).matches());
    }

    private static boolean isPatched(Problem problem) {
        return problem.kind() == PreprocessorMessage.VERSION_NOT_FIRST
                || problem.kind() == PreprocessorMessage.REDEFINED
                || problem.kind() == PreprocessorMessage.FLOAT_IN_CONDITION
                || problem.kind() == PreprocessorMessage.TRAILING_TOKENS
                || (problem.kind().code().equals("invalid-qualifier")
                        && problem.text().contains("`varying`"));
    }

    /** Packs use what is newer than their version, and most desktop drivers let them. */
    private static boolean isUpToTheDriver(Problem problem) {
        return problem.kind().code().equals("reserved-word")
                || problem.kind().code().startsWith("unavailable");
    }

    @Override
    List<HostUniform> uniforms(List<Text> read) {
        return Uniforms.ALL;
    }

    /** A class of its own, so that the list is read only when it is asked for. */
    private static final class Uniforms {
        static final List<HostUniform> ALL = HostUniform.declaredIn("iris-uniforms");
    }
}
