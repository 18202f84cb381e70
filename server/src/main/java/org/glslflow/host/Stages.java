package org.glslflow.host;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.text.Text;
import org.glslflow.text.Words;
import org.jspecify.annotations.Nullable;

/** Tells a shader's stage. A wrong guess gives false errors, while no guess only accepts more, so doubt gives null. */
final class Stages {

    /** Words that only one stage uses, except that others may set {@code gl_Position} too. */
    static final Map<String, Stage> SIGNS = byWord(Map.of(
            Stage.VERTEX, "gl_Position gl_VertexID gl_VertexIndex gl_Vertex",
            Stage.TESS_CONTROL, "gl_out",
            Stage.TESS_EVALUATION, "gl_TessCoord",
            Stage.GEOMETRY, "EmitVertex EmitStreamVertex",
            Stage.FRAGMENT, "gl_FragCoord gl_FragColor gl_FragData gl_FragDepth gl_FrontFacing gl_PointCoord discard",
            Stage.COMPUTE, "local_size_x local_size_x_id",
            Stage.TASK, "EmitMeshTasksEXT gl_TaskCountNV",
            Stage.MESH, "SetMeshOutputsEXT gl_MeshVerticesEXT gl_MeshVerticesNV",
            Stage.INTERSECTION, "reportIntersectionEXT",
            Stage.ANY_HIT, "ignoreIntersectionEXT"));

    /** Both tessellation stages may use it, and no other. */
    static final String TESSELLATION_SIGN = "gl_TessLevelOuter";

    /** What a stage's macro may have in its name besides the stage. */
    private static final Set<String> FILLERS =
            Set.of("shader", "stage", "program", "compile", "compiling", "is", "type", "gl");

    /** A stage to compile, and the macros that select it. */
    record Choice(@Nullable Stage stage, List<String> defines) {}

    private Stages() {}

    /** One for each section or stage macro of a text that has them, and otherwise one. */
    static List<Choice> of(Evidence shader) {
        Set<Stage> sections = sections(shader.text());
        Map<Stage, List<String>> switches = switches(shader.clues());
        Stage stated = shader.stage() != null ? shader.stage() : stated(shader);
        if (sections.isEmpty() && stated == null && switches.isEmpty()) {
            return List.of(new Choice(guessed(shader.name(), shader.clues()), List.of()));
        }
        Set<Stage> stages = !sections.isEmpty() ? sections : stated != null ? Set.of(stated) : switches.keySet();
        // A lone macro is left undefined in a file that says its stage in another way.
        boolean isSwitched = switches.size() > 1 || (sections.isEmpty() && stated == null);
        return stages.stream()
                .map(stage -> new Choice(stage, isSwitched ? switches.getOrDefault(stage, List.of()) : List.of()))
                .toList();
    }

    private static Map<String, Stage> byWord(Map<Stage, String> lists) {
        Map<String, Stage> stages = new HashMap<>();
        for (Map.Entry<Stage, String> list : lists.entrySet()) {
            for (String word : Words.of(list.getValue())) {
                stages.put(word, list.getKey());
            }
        }
        return stages;
    }

    /** Of a macro such as {@code VERTEX_SHADER} or {@code STAGE_TESS_CONTROL}, but not {@code HAVE_VERTEX_COLOR}. */
    static @Nullable Stage ofMacro(String name) {
        List<String> pieces = Words.pieces(name);
        pieces.removeAll(FILLERS);
        return Stage.named(String.join("", pieces));
    }

    /** The macros that choose between a file's stages. A lone one counts only if it is unmistakable. */
    private static Map<Stage, List<String>> switches(Clues clues) {
        Map<Stage, List<String>> switches = new EnumMap<>(Stage.class);
        boolean isPlain = false;
        for (String macro : clues.testedMacros()) {
            Stage stage = ofMacro(macro);
            if (stage != null && clues.directives("define").stream().noneMatch(define -> define.has(0, macro))) {
                switches.computeIfAbsent(stage, key -> new ArrayList<>()).add(macro);
                isPlain |= macro.contains("SHADER") || macro.contains("STAGE");
            }
        }
        return isPlain || switches.size() > 1 ? switches : Map.of();
    }

    private static Set<Stage> sections(Text text) {
        Set<Stage> stages = EnumSet.noneOf(Stage.class);
        for (DirectiveTree.Line line : DirectiveTree.of(text).lines()) {
            Stage stage = line.directive().kind() == Directive.Kind.OTHER
                    ? Hosts.CONVENTIONS.sectionOf(text.line(line.first()))
                    : null;
            if (stage != null) {
                stages.add(stage);
            }
        }
        return stages;
    }

    /** What the text or the file's suffix says outright. */
    private static @Nullable Stage stated(Evidence shader) {
        List<String> pragmas = shader.clues().directives("pragma").stream()
                .filter(pragma ->
                        pragma.has(0, "shader_stage") && pragma.words().size() > 1)
                .map(pragma -> pragma.words().get(1))
                .distinct()
                .toList();
        Stage stage = pragmas.size() == 1 ? Stage.named(pragmas.get(0)) : null;
        // Some authors mean "control shader" by this suffix.
        boolean isControl =
                FileNames.suffix(shader.path()).equals("cs") && shader.clues().has(TESSELLATION_SIGN);
        return stage != null ? stage : isControl ? Stage.TESS_CONTROL : FileNames.stage(shader.path());
    }

    /** From what the text uses, else from its name. A text with no {@code main} may be included by any stage. */
    private static @Nullable Stage guessed(String name, Clues clues) {
        if (!clues.hasMain()) {
            return null;
        }
        Set<Stage> used = EnumSet.noneOf(Stage.class);
        for (Map.Entry<String, Stage> sign : SIGNS.entrySet()) {
            if (clues.has(sign.getKey())) {
                used.add(sign.getValue());
            }
        }
        if (used.contains(Stage.TASK) || used.contains(Stage.MESH)) {
            used.remove(Stage.COMPUTE);
        }
        Stage named = inName(name);
        if (used.size() > 1 && !used.contains(Stage.FRAGMENT)) {
            used.remove(Stage.VERTEX);
        }
        if (used.isEmpty()) {
            return named;
        }
        Stage only = used.size() == 1 ? used.iterator().next() : null;
        return named == null || named == only ? only : null;
    }

    /** Only the last word counts, since {@code vertex_blur} or {@code mesh_cull} says what a shader works on. */
    private static @Nullable Stage inName(String name) {
        List<String> pieces = Words.pieces(name);
        pieces.removeAll(List.of("shader", "source", "src", "code", "text", "glsl"));
        Stage stage = pieces.isEmpty() ? null : Stage.named(pieces.get(pieces.size() - 1));
        return stage == Stage.MESH || stage == Stage.TASK || stage == Stage.GEOMETRY ? null : stage;
    }
}
