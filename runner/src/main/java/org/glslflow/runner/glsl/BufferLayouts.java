package org.glslflow.runner.glsl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.Packing;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.ir.Type;
import org.glslflow.runner.compile.TightLayouts;
import org.glslflow.runner.compile.WordLayout;

/** Lays out one buffer block in words. Layouts that a driver may choose are taken as std140, as Mesa takes them. */
final class BufferLayouts {
    private final Packing packing;
    private final boolean isBlockRowMajor;
    private final Map<List<Object>, WordLayout> known = new HashMap<>();

    BufferLayouts(Qualifiers block) {
        packing = new Packing(Stream.of("std430", "scalar")
                .filter(name -> block.layout(name) != null)
                .findFirst()
                .orElse("std140"));
        isBlockRowMajor = isRowMajor(block, false);
    }

    private static boolean isRowMajor(Qualifiers qualifiers, boolean otherwise) {
        return qualifiers.layouts().stream()
                .map(Qualifiers.Layout::name)
                .filter(name -> name.endsWith("_major"))
                .reduce((first, last) -> last)
                .map("row_major"::equals)
                .orElse(otherwise);
    }

    /** The blocks of an array each have a buffer of their own, so its stride is zero. */
    WordLayout instance(Type type, StructSymbol block) {
        if (type instanceof Type.Array array) {
            return WordLayout.repeated(instance(array.element(), block), 0, 0);
        }
        return block(
                block.fields().stream().map(FieldSymbol::type).toList(),
                block.fields().stream().map(FieldSymbol::qualifiers).toList());
    }

    WordLayout block(List<Type> types, List<Qualifiers> qualifiers) {
        return fields(types, qualifiers, isBlockRowMajor);
    }

    private WordLayout fields(List<Type> types, List<Qualifiers> qualifiers, boolean inherited) {
        List<WordLayout> parts = new ArrayList<>();
        List<Integer> offsets = new ArrayList<>();
        long next = 0;
        for (int i = 0; i < types.size(); i++) {
            Qualifiers own = qualifiers.get(i);
            boolean isRowMajor = isRowMajor(own, inherited);
            Packing.Extent extent = extent(types.get(i), isRowMajor);
            int declared = LinkedStage.number(own, "offset", -1);
            long start = Packing.roundUp(
                    declared < 0 ? Packing.roundUp(next, extent.alignment()) : declared,
                    Math.max(1, LinkedStage.number(own, "align", 1)));
            offsets.add(WordLayout.capped(start / 4));
            parts.add(of(types.get(i), isRowMajor));
            next = start + extent.size();
        }
        return new WordLayout(WordLayout.capped(next / 4), 0, parts, offsets);
    }

    private Packing.Extent extent(Type type, boolean isRowMajor) {
        return Objects.requireNonNullElse(packing.extent(type, isRowMajor), new Packing.Extent(0, 4, 4));
    }

    private WordLayout of(Type type, boolean isRowMajor) {
        List<Object> key = List.of(type, isRowMajor);
        WordLayout layout = known.get(key);
        if (layout == null) {
            layout = lay(type, isRowMajor);
            known.put(key, layout);
        }
        return layout;
    }

    private WordLayout lay(Type type, boolean isRowMajor) {
        long stride = Math.max(1, extent(type, isRowMajor).stride() / 4);
        if (type instanceof Type.Struct struct) {
            List<Type> types =
                    struct.fields().stream().map(Type.Struct.Field::type).toList();
            return fields(types, Collections.nCopies(types.size(), Qualifiers.NONE), isRowMajor);
        } else if (type instanceof Type.Array array) {
            return WordLayout.repeated(of(array.element(), isRowMajor), stride, Math.max(0, array.length()));
        }
        int words = TightLayouts.kindOf(type).words();
        if (!(type instanceof Type.Numeric numeric) || numeric.isScalar()) {
            return WordLayout.scalar(words);
        }
        boolean isTransposed = numeric.isMatrix() && isRowMajor;
        WordLayout column =
                WordLayout.repeated(WordLayout.scalar(words), isTransposed ? stride : words, numeric.rows());
        return numeric.isMatrix()
                ? WordLayout.repeated(column, isTransposed ? words : stride, numeric.columns())
                : column;
    }
}
