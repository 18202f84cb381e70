package org.glslflow.glsl.check;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.sema.Packing;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.ir.Type;

/** Lays a block out, to check the {@code offset} and {@code align} of its members. */
final class MemberOffsets {
    private final CheckContext cx;
    private final QualifierList block;

    /** The end of each member so far, by its start. */
    private final TreeMap<Long, Long> taken = new TreeMap<>();

    MemberOffsets(CheckContext cx, QualifierList block) {
        this.cx = cx;
        this.block = block;
    }

    void check(List<Structs.Member> members) {
        String layout = layout();
        if (!layout.equals("shared") && !layout.equals("packed")) {
            place(members, new Packing(layout));
            return;
        }
        for (Structs.Member member : members) {
            QualifierList own = member.entity().qualifiers();
            Stream.of(own.setting("offset"), own.setting("align"), block.setting("align"))
                    .filter(Objects::nonNull)
                    .forEach(setting -> report(setting, "needs a block that is `std140` or `std430`"));
        }
    }

    private String layout() {
        Qualifiers.Layout declared = new StageLayouts(cx).inEffect(block, "packing");
        if (declared != null) {
            return declared.name();
        } else if (cx.language.target() == Target.OPENGL) {
            return "shared";
        }
        return block.is("uniform") && block.setting("push_constant") == null ? "std140" : "std430";
    }

    private void place(List<Structs.Member> members, Packing packing) {
        long next = 0;
        for (Structs.Member member : members) {
            QualifierList own = member.entity().qualifiers();
            // What is not known takes no room, so that every end is a lower bound.
            Packing.Extent extent = Objects.requireNonNullElse(
                    packing.extent(member.type(), isRowMajor(own)), new Packing.Extent(0, 1, 0));
            QualifierList.Setting offset = own.setting("offset");
            if (offset != null && offset.value() != null) {
                next = offset.value();
                checkOffset(offset, next, member.type(), extent.alignment());
            }
            Integer align = own.value("align") == null ? block.value("align") : own.value("align");
            long start =
                    Packing.roundUp(next, Math.max(offset == null ? extent.alignment() : 1, align == null ? 1 : align));
            next = start + extent.size();
            taken.put(start, next);
        }
    }

    private void checkOffset(QualifierList.Setting setting, long offset, Type type, long alignment) {
        boolean isRelaxed = cx.has(Feature.RELAXED_OFFSETS);
        Map.Entry<Long, Long> before = isRelaxed ? taken.floorEntry(offset) : taken.lastEntry();
        if (offset % (isRelaxed ? componentAlignment(type) : alignment) != 0) {
            report(setting, "must be a multiple of " + alignment + " for " + Reporter.quote(type));
        } else if (before != null && offset < before.getValue()) {
            report(setting, "must be at least " + before.getValue() + ", where the member before it ends");
        }
    }

    private static long componentAlignment(Type type) {
        Packing.Extent tightest = new Packing("scalar").extent(type, false);
        return tightest == null ? 1 : tightest.alignment();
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
}
