package org.glslflow.preview;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.play.StageText;

/** A stage as one text for WebGL 2: its tokens after preprocessing, with what its host adds. WebGL may still reject it. */
final class WebGlSource {
    private static final String OLD = "#version 100\n";
    private static final String NEW = "#version 300 es\n";
    private static final String PRECISIONS = "precision highp float;\nprecision highp int;\n";

    private WebGlSource() {}

    /** {@code entryInputs} are what the host passes to the author's function, if it is the host that has the entry point. */
    static String of(StageText stage, List<String> entryInputs) {
        StageText.Piece piece = stage.pieces().get(0);
        List<Item> items = piece.checked().items();
        Set<String> authorsNames = items.stream()
                .filter(item -> !isHosts(item, piece))
                .flatMap(item -> item.declared().symbols().stream())
                .map(Symbol::name)
                .collect(Collectors.toSet());
        StringBuilder text = new StringBuilder(isOld(stage) ? OLD : NEW).append(PRECISIONS);
        for (Item item : items) {
            if (!isHosts(item, piece)
                    || item.declared().symbols().stream().noneMatch(symbol -> clashes(symbol, authorsNames))) {
                text.append(item.chunk().tokens().stream().map(Token::text).collect(Collectors.joining(" ", "", "\n")));
            }
        }
        return text.append(hostEntry(stage, entryInputs)).toString();
    }

    /** For a fragment shader that has none: it passes on the attribute {@code position}. */
    static String vertexShaderFor(StageText fragment) {
        return (isOld(fragment) ? OLD + "attribute" : NEW + "in") + " vec4 position;\n"
                + entry("gl_Position = position;");
    }

    private static boolean isOld(StageText stage) {
        Version version = stage.pieces().get(0).preprocessed().language().version();
        return version != null
                ? version.number() < 130
                : !hasHostEntry(stage)
                        && stage.program().linkage().keySet().stream()
                                .noneMatch(global -> global.storage() == Storage.OUTPUT
                                        && !global.name().startsWith("gl_"));
    }

    private static boolean isHosts(Item item, StageText.Piece piece) {
        return StageText.isHosts(
                piece.preprocessed().locate(item.chunk().token(0).site()));
    }

    /** The author may declare a host's names again, and ES lets nobody overload a built-in function. */
    private static boolean clashes(Symbol symbol, Set<String> authorsNames) {
        return authorsNames.contains(symbol.name())
                || (symbol instanceof FunctionSymbol && BuiltinFunctions.intrinsic(symbol.name()) != null);
    }

    private static boolean hasHostEntry(StageText stage) {
        return !stage.program().entry().origin().isWritten();
    }

    /** The call that the engine makes, as text. */
    private static String hostEntry(StageText stage, List<String> inputs) {
        List<Stmt> body = stage.program().entry().body();
        if (!hasHostEntry(stage) || !(body.get(body.size() - 1) instanceof Stmt.Call call)) {
            return "";
        }
        StringJoiner arguments = new StringJoiner(", ", call.callee().name() + "(", ");");
        int next = 0;
        for (Stmt.Argument argument : call.arguments()) {
            arguments.add(
                    argument instanceof Stmt.Argument.In in
                            ? in.value().type() + "(" + inputs.get(next++) + ")"
                            : "color");
        }
        String statement = (call.result() == null ? "" : "color = ") + arguments;
        return "out vec4 glslflow_color;\n"
                + entry("vec4 color = vec4(0.0, 0.0, 0.0, 1.0); " + statement + " glslflow_color = color;");
    }

    private static String entry(String statements) {
        return "void " + Routine.MAIN + "() { " + statements + " }\n";
    }
}
