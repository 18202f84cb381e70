package org.glslflow.glsl.sema;

import java.util.Map;
import java.util.Objects;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.ir.Type;

/** Inputs and outputs that have an element for each vertex or primitive, and whose size comes from a layout. */
final class VertexArrays {
    private static final Map<String, Integer> PRIMITIVES =
            Map.of("points", 1, "lines", 2, "lines_adjacency", 4, "triangles", 3, "triangles_adjacency", 6);

    private final Context cx;

    VertexArrays(Context cx) {
        this.cx = cx;
    }

    private static GlobalScope.Key<Integer> sizeKey(String storage) {
        return new GlobalScope.Key<>(Integer.class, "vertices " + storage);
    }

    /** The symbol with the size that its stage gives it, if it is such an array and has none of its own. */
    VariableSymbol sized(VariableSymbol symbol) {
        Qualifiers qualifiers = symbol.qualifiers();
        String storage = qualifiers.has("in") ? "in" : qualifiers.has("out") ? "out" : "";
        if (storage.isEmpty() || symbol.variable().storage().isLocal()) {
            return symbol;
        }
        Integer length = Type.Array.UNKNOWN_LENGTH;
        if (isSizedByLayout(storage) && !qualifiers.has("patch")) {
            length = cx.has(Feature.LINKED_PRIMITIVES) ? length : cx.globals.get(sizeKey(storage));
        } else if (cx.language.stage() != null && !isArrayed(storage, qualifiers)) {
            return symbol;
        }
        return length == null
                ? symbol
                : symbol.redeclared(new Type.Array(((Type.Array) symbol.type()).element(), length), qualifiers);
    }

    private boolean isSizedByLayout(String storage) {
        return cx.isIn(storage.equals("in") ? Stage.GEOMETRY : Stage.TESS_CONTROL);
    }

    /** Whether an input or output with these qualifiers has to be an array. */
    boolean isArrayed(String storage, Qualifiers qualifiers) {
        if (qualifiers.has("patch") || qualifiers.has("taskNV") || qualifiers.layout("passthrough") != null) {
            return false;
        }
        if (storage.equals("in")) {
            return cx.isIn(Stage.GEOMETRY)
                    || cx.isIn(Stage.TESS_CONTROL)
                    || cx.isIn(Stage.TESS_EVALUATION)
                    || qualifiers.has("pervertexEXT")
                    || qualifiers.has("pervertexNV");
        }
        return storage.equals("out") && (cx.isIn(Stage.TESS_CONTROL) || cx.isIn(Stage.MESH));
    }

    void declareLayout(QualifierList qualifiers) {
        for (QualifierList.Setting setting : qualifiers.settings) {
            Integer size = setting.name().equals("vertices")
                    ? Objects.requireNonNullElse(setting.value(), Type.Array.UNKNOWN_LENGTH)
                    : PRIMITIVES.get(setting.name());
            if (size != null && isSizedByLayout(qualifiers.storage)) {
                cx.globals.put(sizeKey(qualifiers.storage), size);
            }
        }
    }
}
