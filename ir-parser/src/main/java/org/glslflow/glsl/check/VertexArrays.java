package org.glslflow.glsl.check;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;

/** Inputs and outputs that have an element for each vertex or primitive, and whose size comes from a layout. */
final class VertexArrays {
    private static final Map<String, Integer> PRIMITIVES =
            Map.of("points", 1, "lines", 2, "lines_adjacency", 4, "triangles", 3, "triangles_adjacency", 6);

    private final CheckContext cx;

    /**
     * What a stage's inputs, or its outputs, have said so far.
     *
     * @param size from a layout or else from a sized array; {@link Type.Array#UNSIZED} before either
     * @param unsized the arrays that wait for a layout
     */
    private record Sizing(int size, boolean isFromLayout, List<String> unsized) {}

    VertexArrays(CheckContext cx) {
        this.cx = cx;
    }

    private static GlobalScope.Key<Sizing> key(String storage) {
        return new GlobalScope.Key<>(Sizing.class, storage);
    }

    private Sizing sizing(String storage) {
        Sizing sizing = cx.globals.get(key(storage));
        return sizing != null ? sizing : new Sizing(Type.Array.UNSIZED, false, List.of("gl_" + storage));
    }

    /** An unsized array, with the size that its stage gives it if it is one of these. */
    VariableSymbol sized(VariableSymbol symbol) {
        Qualifiers qualifiers = symbol.qualifiers();
        String storage = qualifiers.has("in") ? "in" : qualifiers.has("out") ? "out" : "";
        if (storage.isEmpty()
                || symbol.variable().storage().isLocal()
                || (cx.language.stage() != null && !isArrayed(storage, qualifiers))) {
            return symbol;
        }
        int length = Type.Array.UNKNOWN_LENGTH;
        if (isSizedByLayout(storage)) {
            Sizing sizing = sizing(storage);
            length = sizing.isFromLayout ? sizing.size : Type.Array.UNSIZED;
        }
        return symbol.redeclared(new Type.Array(((Type.Array) symbol.type()).element(), length), qualifiers);
    }

    private boolean isSizedByLayout(String storage) {
        return storage.equals("in")
                ? cx.isIn(Stage.GEOMETRY)
                        && !cx.enables("GL_ARB_geometry_shader4")
                        && !cx.enables("GL_EXT_geometry_shader4")
                : storage.equals("out") && cx.isIn(Stage.TESS_CONTROL);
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

    /** Checks a global variable or a block. */
    void declare(String name, DeclaredEntity entity) {
        if (!isArrayed(entity.storage(), entity.qualifiers().published)
                || entity.isOpen()
                || Shapes.isUnknown(entity.type())
                || name.equals("gl_Layer")) {
            return;
        }
        if (!(entity.type() instanceof Type.Array array)) {
            cx.report(SemanticError.NOT_ARRAYED, entity.origin(), entity.is("in") ? "input" : "output");
        } else if (isSizedByLayout(entity.storage())) {
            Sizing sizing = sizing(entity.storage());
            if (array.length() > 0 && sizing.size == Type.Array.UNSIZED) {
                cx.globals.put(key(entity.storage()), new Sizing(array.length(), false, sizing.unsized));
            } else if (Shapes.isUnsized(array) && !sizing.isFromLayout) {
                cx.globals.put(
                        key(entity.storage()),
                        new Sizing(
                                sizing.size,
                                false,
                                Stream.concat(sizing.unsized.stream(), Stream.of(name))
                                        .toList()));
            }
            checkSize(array.length(), sizing.size, entity.origin());
        } else if (entity.is("in") && (cx.isIn(Stage.TESS_CONTROL) || cx.isIn(Stage.TESS_EVALUATION))) {
            checkSize(array.length(), BuiltinSymbols.limit(cx, "gl_MaxPatchVertices"), entity.origin());
        }
    }

    private void checkSize(int size, int expected, Origin origin) {
        if (size > 0 && expected > 0 && size != expected) {
            cx.report(SemanticError.VERTEX_COUNT, origin, size, expected);
        }
    }

    void declareLayout(String storage, Collection<QualifierList.Setting> settings) {
        for (QualifierList.Setting setting : settings) {
            Integer size = setting.name().equals("vertices")
                    ? Objects.requireNonNullElse(setting.value(), Type.Array.UNKNOWN_LENGTH)
                    : PRIMITIVES.get(setting.name());
            if (size != null && isSizedByLayout(storage)) {
                Sizing sizing = sizing(storage);
                checkSize(size, sizing.size, setting.origin());
                sizing.unsized.forEach(name -> cx.usage.redeclare(name, size));
                cx.globals.put(key(storage), new Sizing(size, true, List.of()));
            }
        }
    }
}
