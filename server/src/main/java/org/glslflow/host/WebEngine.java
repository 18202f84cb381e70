package org.glslflow.host;

import java.util.List;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.pp.PreprocessorMessage;
import org.glslflow.origin.Severity;
import org.jspecify.annotations.Nullable;

/**
 * Engines that put shaders together from pieces: luma.gl, deck.gl, PlayCanvas, PixiJS and Babylon.js. What looks like a whole
 * shader is only one of the pieces, and an {@code #include} may name a chunk that a script registers.
 */
final class WebEngine extends Host {
    private static final List<String> MODULE_WORDS = List.of("luma", "deck", "playcanvas", "pixi", "babylonjs");
    private static final List<String> GLOBALS = List.of("PIXI", "BABYLON");
    private static final Pattern PACKAGE =
            Pattern.compile("[\"'](?:@?(?:luma|deck)\\.gl|@?playcanvas|pixi\\.js|@pixi|@?babylonjs)[\\w/.-]*[\"']");

    WebEngine() {
        super(
                "web-engine",
                "luma",
                "deck",
                "playcanvas",
                "pixi",
                "babylonjs",
                "PIXI",
                "BABYLON",
                "usampler2D",
                "isampler2D");
    }

    @Override
    boolean recognizes(Evidence shader) {
        Clues script = shader.script();
        boolean isForWeb = shader.clues().directives("version").stream()
                .allMatch(version -> version.has(0, "100") || version.has(0, "300"));
        return isForWeb
                && ((script != null && isImportedBy(script))
                        || Manifest.above(shader).names(PACKAGE));
    }

    private static boolean isImportedBy(Clues script) {
        return script.hasAny(GLOBALS)
                || MODULE_WORDS.stream()
                        .flatMap(word -> script.linesWith(word).stream())
                        .anyMatch(PACKAGE.asPredicate());
    }

    /** Babylon.js puts a plug-in's code at such a definition. */
    @Override
    List<String> splicePoints() {
        return List.of("#define CUSTOM_\\w+");
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        // PlayCanvas gives `gl_FragColor` the type of the target, which may be an integer texture.
        boolean mayDrawIntegers =
                shader.clues().has("gl_FragColor") && shader.clues().hasAny(List.of("usampler2D", "isampler2D"));
        return UnknownHost.forFragment(new Environment(), shader.source().text())
                .accepting(problem -> mayDrawIntegers && problem.text().startsWith("expected `vec4`, found"))
                .completeness(Environment.Completeness.ASSEMBLED)
                .accepting(Problems::isUnresolvedInclude)
                // Their own preprocessors take a whole condition after `#ifdef`.
                .atMost(Severity.HINT, problem -> problem.kind() == PreprocessorMessage.TRAILING_TOKENS);
    }
}
