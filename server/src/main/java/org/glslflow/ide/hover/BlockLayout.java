package org.glslflow.ide.hover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Qualifier;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** Where a member lies in a uniform or buffer block, by the rules of std140, std430 and scalar layout. */
final class BlockLayout {
    private static final List<String> PACKINGS = List.of("std140", "std430", "scalar", "shared", "packed");
    private static final int VEC4 = 16;

    /** {@code stride} is that of an array's elements or a matrix's vectors, or 0. An unsized array has size 0. */
    private record Extent(long size, long alignment, long stride) {}

    private final String packing;
    private final Map<List<Object>, @Nullable Extent> structs = new HashMap<>();

    private BlockLayout(String packing) {
        this.packing = packing;
    }

    /** A sentence, or empty if the block has no layout or a size in it is unknown. */
    static String describe(Unit unit, StructSymbol block, String member) {
        boolean isBuffer = block.qualifiers().has("buffer");
        if (!isBuffer && !block.qualifiers().has("uniform")) {
            return "";
        }
        List<Qualifiers.Layout> stated = defaults(unit, block, isBuffer ? "buffer" : "uniform");
        stated.addAll(block.qualifiers().layouts());
        String packing = last(stated, PACKINGS);
        boolean isVulkan = unit.preprocessed().language().target() == Target.VULKAN
                || last(stated, List.of("set", "push_constant", "buffer_reference", "shaderRecordEXT")) != null;
        boolean isFixed = packing == null ? isVulkan : PACKINGS.indexOf(packing) < 3;
        if (packing == null || !isFixed) {
            packing =
                    isBuffer || last(stated, List.of("push_constant", "shaderRecordEXT")) != null ? "std430" : "std140";
        }
        String place = new BlockLayout(packing).place(block, stated, member);
        return place.isEmpty()
                ? ""
                : place
                        + (isFixed
                                ? " (" + packing + ")"
                                : " under " + packing + ", which OpenGL uses only if the block asks for it");
    }

    /** What statements such as {@code layout(std430) buffer;} have said before the block. */
    private static List<Qualifiers.Layout> defaults(Unit unit, StructSymbol block, String storage) {
        List<Qualifiers.Layout> layouts = new ArrayList<>();
        for (Item item : unit.items()) {
            if (item.declared().symbols().contains(block)) {
                break;
            }
            for (Statement statement : item.tree().statements()) {
                if (statement instanceof Declaration.Qualifiers lone
                        && lone.qualifiers().stream()
                                .anyMatch(each -> each.word().equals(storage))) {
                    lone.walk(node -> layouts.addAll(
                            node instanceof Qualifier.Setting setting
                                    ? List.of(
                                            new Qualifiers.Layout(setting.name().text(), null))
                                    : List.of()));
                }
            }
        }
        return layouts;
    }

    private static @Nullable String last(List<Qualifiers.Layout> layouts, List<String> names) {
        return layouts.stream()
                .map(Qualifiers.Layout::name)
                .filter(names::contains)
                .reduce((first, second) -> second)
                .orElse(null);
    }

    private String place(StructSymbol block, List<Qualifiers.Layout> stated, String member) {
        long offset = 0;
        for (FieldSymbol field : block.fields()) {
            Qualifiers all = new Qualifiers(
                    List.of(),
                    Stream.concat(stated.stream(), field.qualifiers().layouts().stream())
                            .toList());
            Extent extent =
                    extent(field.type(), "row_major".equals(last(all.layouts(), List.of("row_major", "column_major"))));
            if (extent == null || (all.layout("offset") != null && all.layoutValue("offset") == null)) {
                return "";
            }
            Integer explicit = all.layoutValue("offset");
            long alignment = Math.max(
                    explicit != null ? 1 : extent.alignment, Objects.requireNonNullElse(all.layoutValue("align"), 1));
            offset = roundUp(explicit != null ? explicit : offset, alignment);
            if (field.name().equals(member)) {
                return "Offset " + offset + (extent.size > 0 ? ", size " + extent.size : "")
                        + (extent.stride > 0 ? ", stride " + extent.stride : "") + " bytes";
            }
            offset += extent.size;
        }
        return "";
    }

    private @Nullable Extent extent(Type type, boolean isRowMajor) {
        if (type instanceof Type.Numeric matrix && matrix.isMatrix()) {
            Extent vector = vector(matrix.scalar(), isRowMajor ? matrix.columns() : matrix.rows());
            return array(vector, isRowMajor ? matrix.rows() : matrix.columns());
        } else if (type instanceof Type.Numeric vector) {
            return vector(vector.scalar(), vector.rows());
        } else if (type instanceof Type.Array array) {
            Extent element = extent(array.element(), isRowMajor);
            return element == null || array.length() < 0 ? null : array(element, array.length());
        } else if (type instanceof Type.Struct struct) {
            List<Object> key = List.of(struct, isRowMajor);
            if (!structs.containsKey(key)) {
                structs.put(key, struct(struct, isRowMajor));
            }
            return structs.get(key);
        }
        // The only handles that a block can hold are buffer references and bindless textures.
        return type.equals(Type.UNKNOWN) ? null : new Extent(8, 8, 0);
    }

    private Extent vector(Scalar scalar, int count) {
        long bytes = scalar == Scalar.BOOL ? 4 : scalar.bits / 8;
        return new Extent(bytes * count, packing.equals("scalar") ? bytes : bytes * (count == 3 ? 4 : count), 0);
    }

    private Extent array(Extent element, int length) {
        long alignment = aggregated(element.alignment);
        long stride = roundUp(element.size, alignment);
        boolean isTight = packing.equals("scalar") && length > 0;
        return new Extent(isTight ? stride * (length - 1) + element.size : stride * length, alignment, stride);
    }

    private @Nullable Extent struct(Type.Struct struct, boolean isRowMajor) {
        long size = 0;
        long alignment = 1;
        for (Type.Struct.Field field : struct.fields()) {
            Extent extent = extent(field.type(), isRowMajor);
            if (extent == null) {
                return null;
            }
            size = roundUp(size, extent.alignment) + extent.size;
            alignment = aggregated(Math.max(alignment, extent.alignment));
        }
        return new Extent(packing.equals("scalar") ? size : roundUp(size, alignment), alignment, 0);
    }

    private long aggregated(long alignment) {
        return packing.equals("std140") ? roundUp(alignment, VEC4) : alignment;
    }

    private static long roundUp(long value, long multiple) {
        return (value + multiple - 1) / multiple * multiple;
    }
}
