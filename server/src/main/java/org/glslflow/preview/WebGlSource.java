package org.glslflow.preview;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.play.StageText;
import org.glslflow.runner.compile.Linkage;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.compile.StageProgram;

/** A stage as one text for WebGL 2: its tokens after preprocessing, with what its host adds. WebGL may still reject it. */
final class WebGlSource {
    static final String POSITION = "glslflow_position";

    private static final String COLOR = "glslflow_color";
    /** Some hosts keep it in ES 3, where WebGL reserves the name. */
    private static final String OLD_COLOR = "gl_FragColor";

    private static final String OLD = "#version 100\n";
    private static final String NEW = "#version 300 es\n";
    private static final String PRECISIONS = "precision highp float;\nprecision highp int;\n";

    private WebGlSource() {}

    /** {@code entryInputs} are what the host passes to the author's function, if it is the host that has the entry point. */
    static String of(StageText stage, List<String> entryInputs, boolean meetsOtherStage) {
        StageText.Piece piece = stage.pieces().get(0);
        List<Item> items = piece.checked().items();
        Set<String> authorsNames = items.stream()
                .filter(item -> !isHosts(item, piece))
                .flatMap(item -> item.declared().symbols().stream())
                .map(Symbol::name)
                .collect(Collectors.toSet());
        Set<String> hostsVariables = new HashSet<>(Set.of(OLD_COLOR));
        boolean isFragment = stage.program().role() == StageProgram.Role.FRAGMENT;
        WebGlInterface declarations = new WebGlInterface(isFragment, meetsOtherStage);
        LoopGuard loops = new LoopGuard();
        StringBuilder text = new StringBuilder();
        for (Item item : items) {
            if (!isHosts(item, piece)
                    || item.declared().symbols().stream()
                            .noneMatch(symbol -> clashes(symbol, authorsNames)
                                    || (symbol instanceof VariableSymbol && !hostsVariables.add(symbol.name())))) {
                List<String> tokens = new ArrayList<>(
                        item.chunk().tokens().stream().map(Token::text).toList());
                declarations.respell(item, tokens);
                loops.guard(item, tokens);
                text.append(String.join(" ", tokens)).append('\n');
            }
        }
        if (isOld(stage)) {
            return OLD + PRECISIONS + loops.declarations() + text + loops.entry(isFragment);
        }
        String body = loops.declarations()
                + text.toString().replace(OLD_COLOR, COLOR)
                + hostEntry(stage, entryInputs)
                + loops.entry(isFragment);
        return NEW + PRECISIONS + (body.contains(COLOR) ? "out vec4 " + COLOR + ";\n" : "") + body;
    }

    /** For a fragment shader that has none: it passes on the position, and an attribute for each of its inputs. */
    static String vertexShaderFor(StageText fragment, List<Port> inputs) {
        boolean isOld = isOld(fragment);
        String attribute = isOld ? "attribute vec4 " : "in vec4 ";
        StringBuilder text = new StringBuilder(isOld ? OLD : NEW).append(attribute + POSITION + ";\n");
        StringBuilder statements = new StringBuilder("gl_Position = " + POSITION + ";");
        for (Port input : inputs) {
            text.append(attribute + attributeFor(input) + ";\n")
                    .append((isOld
                                    ? "varying "
                                    : input.interpolation() == Linkage.Interpolation.FLAT ? "flat out " : "out ")
                            + input.type() + " " + input.name() + ";\n");
            statements.append(" " + input.name() + " = " + input.type() + "(" + attributeFor(input) + ");");
        }
        return text + entry(statements.toString());
    }

    /** The index of the first such token of an item, from an index on, that is not inside further parentheses. */
    static int next(String wanted, int from, Item item) {
        int at = from;
        for (int depth = 0; depth > 0 || !item.chunk().token(at).is(wanted); at++) {
            depth += item.chunk().token(at).is("(") ? 1 : item.chunk().token(at).is(")") ? -1 : 0;
        }
        return at;
    }

    static String attributeFor(Port input) {
        return "glslflow_in_" + input.name();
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
        return entry("vec4 color = vec4(0.0, 0.0, 0.0, 1.0); " + statement + " " + COLOR + " = color;");
    }

    private static String entry(String statements) {
        return "void " + Routine.MAIN + "() { " + statements + " }\n";
    }
}
