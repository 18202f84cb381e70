package org.glslflow.ide.hover;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.Packing;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Qualifier;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.glsl.unit.Item;
import org.jspecify.annotations.Nullable;

/** Where a member lies in a uniform or buffer block, by the rules of std140, std430 and scalar layout. */
final class BlockLayout {
    private static final List<String> PACKINGS = List.of("std140", "std430", "scalar", "shared", "packed");
    private static final List<String> STD430_BY_DEFAULT = List.of("push_constant", "shaderRecordEXT");

    private BlockLayout() {}

    /** A sentence, or empty if the block has no layout or a size in it is unknown. */
    static String describe(Unit unit, StructSymbol block, String member) {
        boolean isBuffer = block.qualifiers().has("buffer");
        if (!isBuffer && !block.qualifiers().has("uniform")) {
            return "";
        }
        List<Qualifiers.Layout> stated = defaults(unit, block, isBuffer ? "buffer" : "uniform");
        if (last(block.qualifiers().layouts(), STD430_BY_DEFAULT) != null) {
            // No statement such as `layout(std140) uniform;` changes their packing.
            stated.removeIf(layout -> PACKINGS.contains(layout.name()));
        }
        stated.addAll(block.qualifiers().layouts());
        String packing = last(stated, PACKINGS);
        boolean isVulkan = unit.preprocessed().language().target() == Target.VULKAN
                || last(stated, List.of("set", "push_constant", "buffer_reference", "shaderRecordEXT")) != null;
        boolean isFixed = packing == null ? isVulkan : PACKINGS.indexOf(packing) < 3;
        if (packing == null || !isFixed) {
            packing = isBuffer || last(stated, STD430_BY_DEFAULT) != null ? "std430" : "std140";
        }
        String place = place(new Packing(packing), block, stated, member);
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

    private static String place(Packing packing, StructSymbol block, List<Qualifiers.Layout> stated, String member) {
        long offset = 0;
        for (FieldSymbol field : block.fields()) {
            Qualifiers all = new Qualifiers(
                    List.of(),
                    Stream.concat(stated.stream(), field.qualifiers().layouts().stream())
                            .toList());
            Packing.Extent extent = packing.extent(
                    field.type(), "row_major".equals(last(all.layouts(), List.of("row_major", "column_major"))));
            if (extent == null || (all.layout("offset") != null && all.layoutValue("offset") == null)) {
                return "";
            }
            Integer explicit = all.layoutValue("offset");
            long alignment = Math.max(
                    explicit != null ? 1 : extent.alignment(), Objects.requireNonNullElse(all.layoutValue("align"), 1));
            offset = Packing.roundUp(explicit != null ? explicit : offset, alignment);
            if (field.name().equals(member)) {
                return "Offset " + offset + (extent.size() > 0 ? ", size " + extent.size() : "")
                        + (extent.stride() > 0 ? ", stride " + extent.stride() : "") + " bytes";
            }
            offset += extent.size();
        }
        return "";
    }
}
