package org.glslflow.glsl.check;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Packing;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Finds outputs that overlap in a transform feedback buffer, or that reach past its stride. */
final class FeedbackBuffers {
    private final CheckContext cx;

    /** The bytes {@code [start, end)} that an output fills. */
    private record Capture(String name, long start, long end) {}

    /** What is known of one buffer so far. */
    private record Buffer(List<Capture> captures, @Nullable Integer stride) {}

    FeedbackBuffers(CheckContext cx) {
        this.cx = cx;
    }

    private static GlobalScope.Key<Buffer> key(int index) {
        return new GlobalScope.Key<>(Buffer.class, index);
    }

    private Buffer buffer(int index) {
        return Objects.requireNonNullElse(cx.globals.get(key(index)), new Buffer(List.of(), null));
    }

    /** The buffer that an output goes to; null if that is not known. */
    private @Nullable Integer index(QualifierList qualifiers) {
        Qualifiers.Layout layout = new StageLayouts(cx).inEffect(qualifiers, "xfb_buffer");
        return layout == null ? Integer.valueOf(0) : layout.value();
    }

    /** A variable, or a declaration of defaults. */
    void declare(String name, DeclaredEntity entity) {
        QualifierList qualifiers = entity.qualifiers();
        Integer offset = qualifiers.value("xfb_offset");
        Integer index = offset == null && qualifiers.value("xfb_stride") == null ? null : index(qualifiers);
        if (index != null && entity.is("out")) {
            setStride(index, qualifiers);
            if (offset != null) {
                capture(index, name, entity, offset);
            }
        }
    }

    /** Only members with an offset of their own are followed. Each element of an array of blocks has another buffer. */
    void declare(DeclaredEntity block, List<Structs.Member> members) {
        for (Structs.Member member : members) {
            Integer offset = member.entity().qualifiers().value("xfb_offset");
            Integer index = offset == null ? null : index(block.qualifiers());
            if (offset != null && index != null) {
                capture(index, member.name().text(), member.entity(), offset);
            }
        }
        Integer index = block.qualifiers().value("xfb_stride") == null ? null : index(block.qualifiers());
        if (index != null) {
            setStride(index, block.qualifiers());
        }
    }

    private void setStride(int index, QualifierList qualifiers) {
        QualifierList.Setting setting = qualifiers.setting("xfb_stride");
        Integer stride = setting == null ? null : setting.value();
        if (setting == null || stride == null) {
            return;
        }
        Buffer buffer = buffer(index);
        if (buffer.stride != null && !buffer.stride.equals(stride)) {
            cx.report(
                    SemanticError.BAD_LAYOUT,
                    setting.origin(),
                    setting.name(),
                    "must be " + buffer.stride + ", as it is earlier for this buffer");
            return;
        }
        buffer.captures.forEach(capture -> checkFits(capture, stride, setting.origin()));
        cx.globals.put(key(index), new Buffer(buffer.captures, stride));
    }

    private void capture(int index, String name, DeclaredEntity entity, int offset) {
        Packing.Extent extent = new Packing("scalar").extent(entity.type(), false);
        if (extent == null || cx.isIn(Stage.TESS_CONTROL) || cx.language.stage() == null) {
            return;
        }
        Capture capture = new Capture(name, offset, offset + extent.size());
        Buffer buffer = buffer(index);
        for (Capture other : buffer.captures) {
            if (other.start < capture.end && capture.start < other.end) {
                cx.report(
                        SemanticError.CAPTURES_OVERLAP,
                        entity.origin(),
                        name,
                        other.name,
                        Math.max(other.start, capture.start));
                return;
            }
        }
        if (buffer.stride != null) {
            checkFits(capture, buffer.stride, entity.origin());
        }
        cx.globals.put(
                key(index),
                new Buffer(
                        Stream.concat(buffer.captures.stream(), Stream.of(capture))
                                .toList(),
                        buffer.stride));
    }

    private void checkFits(Capture capture, int stride, Origin origin) {
        if (capture.end > stride) {
            cx.report(SemanticError.CAPTURE_PAST_STRIDE, origin, capture.name, capture.end, stride);
        }
    }
}
