package org.glslflow.host;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Words;
import org.jspecify.annotations.Nullable;

/** Tells a shader's stage. A wrong guess gives false errors, while no guess only accepts more, so doubt gives null. */
final class Stages {

    /** Words that only one stage uses, except that others may set {@code gl_Position} too. */
    static final Map<String, Stage> SIGNS = byWord(Map.of(
            Stage.VERTEX, "gl_Position gl_VertexID gl_VertexIndex gl_Vertex isf_vertShaderInit",
            Stage.TESS_CONTROL, "gl_out",
            Stage.TESS_EVALUATION, "gl_TessCoord",
            Stage.GEOMETRY, "EmitVertex EmitStreamVertex",
            Stage.FRAGMENT, "gl_FragCoord gl_FragColor gl_FragData gl_FragDepth gl_FrontFacing gl_PointCoord discard",
            Stage.COMPUTE, "local_size_x local_size_x_id",
            Stage.TASK, "EmitMeshTasksEXT gl_TaskCountNV",
            Stage.MESH, "SetMeshOutputsEXT gl_MeshVerticesEXT gl_MeshVerticesNV",
            Stage.INTERSECTION, "reportIntersectionEXT",
            Stage.ANY_HIT, "ignoreIntersectionEXT"));

    /** What a stage's macro may have in its name besides the stage. */
    private static final Set<String> FILLERS =
            Set.of("shader", "stage", "program", "compile", "compiling", "is", "type", "gl");

    private Stages() {}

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
    static Map<Stage, List<String>> switches(Clues clues) {
        Map<Stage, List<String>> switches = new EnumMap<>(Stage.class);
        boolean isPlain = false;
        for (String macro : clues.after(Clues.TESTED)) {
            if (!clues.has(Clues.DEFINED + macro)) {
                switches.computeIfAbsent(Objects.requireNonNull(ofMacro(macro)), stage -> new ArrayList<>())
                        .add(macro);
                isPlain |= macro.contains("SHADER") || macro.contains("STAGE");
            }
        }
        return isPlain || switches.size() > 1 ? switches : Map.of();
    }

    /** Those that the text has sections for. RetroArch compiles both of its two, whose markers may be in included files. */
    static Set<Stage> sections(String path, Clues clues) {
        Set<Stage> stages = EnumSet.noneOf(Stage.class);
        for (String suffix : clues.after(Clues.SECTION)) {
            stages.add(Objects.requireNonNull(Stage.withSuffix(suffix)));
        }
        if (path.endsWith(".slang") && clues.has(Clues.VERSION)) {
            stages.addAll(List.of(Stage.VERTEX, Stage.FRAGMENT));
        }
        return stages;
    }

    /** What the text or the file's suffix says outright. */
    static @Nullable Stage stated(String path, Clues clues) {
        List<String> pragmas = clues.after(Clues.PRAGMA_STAGE);
        return pragmas.size() == 1 ? Stage.withSuffix(pragmas.get(0)) : FileNames.stage(path);
    }

    /** From what the text uses, else from its name. A text with no {@code main} may be included by any stage. */
    static @Nullable Stage guessed(String name, Clues clues) {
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
