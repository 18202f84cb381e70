package org.glslflow.glsl.sema;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;

/** Lays a block out by the std140, std430 or scalar rules, to check the {@code offset} and {@code align} of its members. */
final class MemberOffsets {
    private final Context cx;
    private final QualifierList block;
    private final String packing;
    private final Map<List<Object>, Extent> structs = new HashMap<>();

    /** In bytes. For a type that is not fully known, both are lower bounds. */
    private record Extent(long size, long alignment) {}

    MemberOffsets(Context cx, QualifierList block) {
        this.cx = cx;
        this.block = block;
        Qualifiers.Layout declared = new StageLayouts(cx).inEffect(block, "packing");
        boolean isCompact = !block.is("uniform") || block.setting("push_constant") != null;
        this.packing = declared != null
                ? declared.name()
                : cx.language.target() == Target.OPENGL ? "shared" : isCompact ? "std430" : "std140";
    }

    void check(List<Types.Member> members) {
        long next = 0;
        TreeMap<Long, Long> taken = new TreeMap<>();
        for (Types.Member member : members) {
            QualifierList own = member.entity().qualifiers();
            if (packing.equals("shared") || packing.equals("packed")) {
                Stream.of(own.setting("offset"), own.setting("align"), block.setting("align"))
                        .filter(Objects::nonNull)
                        .forEach(setting -> report(setting, "needs a block that is `std140` or `std430`"));
                continue;
            }
            Extent extent = extent(member.type(), isRowMajor(own));
            QualifierList.Setting offset = own.setting("offset");
            if (offset != null && offset.value() != null) {
                if (offset.value()
                                % (cx.has(Feature.RELAXED_OFFSETS)
                                        ? Math.min(extent.alignment, scalarSize(member.type()))
                                        : extent.alignment)
                        != 0) {
                    report(
                            offset,
                            "must be a multiple of " + extent.alignment + " for " + Reporter.quote(member.type()));
                } else {
                    Map.Entry<Long, Long> before = cx.has(Feature.RELAXED_OFFSETS)
                            ? taken.floorEntry((long) offset.value())
                            : taken.lastEntry();
                    if (before != null && offset.value() < before.getValue()) {
                        report(offset, "must be at least " + before.getValue() + ", where the member before it ends");
                    }
                }
                next = offset.value();
            }
            Integer align = own.value("align") == null ? block.value("align") : own.value("align");
            long start = roundUp(
                    next, Math.max(offset == null ? extent.alignment : 1, align == null ? 1 : Math.max(1, align)));
            next = start + extent.size;
            taken.put(start, next);
        }
    }

    private void report(QualifierList.Setting setting, String unmet) {
        cx.report(SemanticError.BAD_LAYOUT, setting.origin(), setting.name(), unmet);
    }

    private boolean isRowMajor(QualifierList own) {
        Qualifiers.Layout order = new StageLayouts(cx).inEffect(block, "order");
        return own.setting("row_major") != null
                || (own.setting("column_major") == null
                        && order != null
                        && order.name().equals("row_major"));
    }

    private static long scalarSize(Type type) {
        return Shapes.innermost(type) instanceof Type.Numeric numeric
                ? (numeric.scalar() == Scalar.BOOL ? 4 : numeric.scalar().bits / 8)
                : 1;
    }

    private static long roundUp(long size, long alignment) {
        return (size + alignment - 1) / alignment * alignment;
    }

    private Extent extent(Type type, boolean isRowMajor) {
        if (type instanceof Type.Array array) {
            return repeated(extent(array.element(), isRowMajor), Math.max(1, array.length()));
        } else if (type instanceof Type.Numeric numeric) {
            boolean isTransposed = numeric.isMatrix() && isRowMajor;
            int components = isTransposed ? numeric.columns() : numeric.rows();
            long scalar = scalarSize(type);
            Extent vector = new Extent(
                    scalar * components,
                    packing.equals("scalar") ? scalar : scalar * (components == 3 ? 4 : components));
            return numeric.isMatrix() ? repeated(vector, numeric.size() / components) : vector;
        } else if (type instanceof Type.Struct struct) {
            List<Object> key = List.of(struct, isRowMajor);
            Extent known = structs.get(key);
            known = known == null ? fields(struct, isRowMajor) : known;
            structs.put(key, known);
            return known;
        }
        return Shapes.isUnknown(type) ? new Extent(0, 1) : new Extent(8, 8);
    }

    private Extent fields(Type.Struct struct, boolean isRowMajor) {
        long size = 0;
        long alignment = 1;
        for (Type.Struct.Field field : struct.fields()) {
            Extent part = extent(field.type(), isRowMajor);
            size = roundUp(size, part.alignment) + part.size;
            alignment = Math.max(alignment, part.alignment);
        }
        return repeated(new Extent(size, alignment), 1);
    }

    private Extent repeated(Extent element, int count) {
        long alignment = packing.equals("std140") ? roundUp(element.alignment, 16) : element.alignment;
        return new Extent(roundUp(element.size, alignment) * count, alignment);
    }
}
