package org.glslflow.rules;

import java.util.stream.Stream;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Guard;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.findings.Subject;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.range.Affine;
import org.glslflow.range.Congruence;
import org.glslflow.range.Interval;
import org.glslflow.range.Ranges;
import org.glslflow.uniformity.Dependence;
import org.glslflow.uniformity.Uniformity;
import org.jspecify.annotations.Nullable;

/** Decides whether a read of a {@code shared} array surely takes an element that another invocation wrote. */
final class SharedSlots {
    private static final int DEEPEST = 3;

    /** An offset up to this reaches a neighbour in any workgroup. */
    private static final int NEAR = 2;

    private enum Match {
        SAME,
        OTHERS,
        UNSURE
    }

    private final Ssa ssa;
    private final Ranges ranges;
    private final Uniformity uniformity;
    private final Constant.@Nullable Components workgroup;

    SharedSlots(Subject subject) {
        ssa = subject.facts().ssa();
        ranges = subject.ranges();
        uniformity = Uniformity.of(subject.program(), subject.facts());
        workgroup = subject.sourceMap().workgroupSize();
    }

    boolean readsAnothers(Site reader, Place read, Site writer, Place written) {
        // Within one arm, a condition such as id < stride often keeps the elements that are read and written apart.
        boolean isSameArm = reader.index() > writer.index()
                && writer.parent() != null
                && writer.parent().statement() instanceof Stmt.If branch
                && reader.before().guard() == writer.before().guard()
                && uniformity.of(branch.condition(), writer.index()).isVarying();
        if (read.root() != written.root()
                || isSameArm
                || (read.swizzle() != null
                        && written.swizzle() != null
                        && (read.swizzle().mask() & written.swizzle().mask()) == 0)) {
            return false;
        }
        boolean isOthers = false;
        Type container = read.root().type();
        for (int i = 0; i < Math.min(read.path().size(), written.path().size()); i++) {
            Place.Step step = read.path().get(i);
            Match match = step instanceof Place.Index from && written.path().get(i) instanceof Place.Index to
                    ? match(
                            reader,
                            new ExpressionCell(from.index(), 0),
                            new ExpressionCell(to.index(), 0),
                            Type.lengthOf(container))
                    : step instanceof Place.Field && step.equals(written.path().get(i)) ? Match.SAME : Match.UNSURE;
            if (match == Match.UNSURE) {
                return false;
            }
            isOthers |= match == Match.OTHERS;
            container = step.type();
        }
        return isOthers;
    }

    private Match match(Site reader, ExpressionCell read, ExpressionCell written, int length) {
        Interval from = ranges.of(read);
        Interval to = ranges.of(written);
        if (Congruence.holds(ssa, read, written) || (from.isConstant() && to.is(from.min()))) {
            return Match.SAME;
        }
        Affine slot = Affine.of(ranges, written);
        Value id = localId(slot);
        if (id == null || slot.slope() != 1 || from.min() > to.max() || from.max() < to.min()) {
            return Match.UNSURE;
        }
        long size = extent(id);
        // A longer array may have further parts, as a double buffer has.
        boolean isOnePart = size > 0 && length > 0 && length < 2 * size;
        Affine source = Affine.of(ranges, read);
        Value readerId = localId(source);
        if (readerId != null && source.slope() == 1 && (readerId == id || readerId.variable() != id.variable())) {
            double distance = Math.abs(source.offset() - slot.offset());
            return distance == 0 ? Match.SAME : distance <= NEAR || distance < size ? Match.OTHERS : Match.UNSURE;
        } else if (uniformity.of(read.expression(), reader.index()).level().compareTo(Dependence.Level.GROUP) <= 0) {

            boolean isAmongWritten = from.isConstant()
                    ? from.min() >= slot.offset() && from.min() < slot.offset() + Math.max(size, 1)
                    : isOnePart || from.min() == slot.offset();
            return isAmongWritten && !mayBeOwn(reader, from) ? Match.OTHERS : Match.UNSURE;
        }
        return isOnePart && isDisplaced(read, DEEPEST) ? Match.OTHERS : Match.UNSURE;
    }

    /** Under a condition on the invocation, a constant index may well be its own. */
    private boolean mayBeOwn(Site reader, Interval index) {
        return index.isConstant()
                && Guard.since(null, reader.before().guard()).stream()
                        .anyMatch(guard -> guard.condition() != null
                                && uniformity
                                        .of(guard.condition(), reader.index())
                                        .isVarying());
    }

    /** Whether an index is the local id, moved by something, and perhaps kept in bounds afterwards. */
    private boolean isDisplaced(ExpressionCell index, int depth) {
        Affine form = Affine.of(ranges, index);
        ExpressionCell root = form.root();
        if (localId(form) != null) {
            return depth == DEEPEST || form.slope() != 1 || form.offset() != 0;
        } else if (root.is(Op.ADD) || root.is(Op.SUBTRACT) || root.is(Op.BIT_XOR)) {
            return localId(Affine.of(ranges, root.operand(0))) != null
                    || localId(Affine.of(ranges, root.operand(1))) != null;
        }
        boolean bounds = root.is(Op.REMAINDER)
                || root.is(Op.BIT_AND)
                || Stream.of(BuiltinKind.MIN, BuiltinKind.MAX, BuiltinKind.CLAMP)
                        .anyMatch(root.expression()::calls);
        return bounds && depth > 0 && isDisplaced(root.operand(0), depth - 1);
    }

    private @Nullable Value localId(Affine form) {
        Value value = form.isConstant() ? null : form.root().loaded(ssa);
        return value != null && value.variable().name().startsWith("gl_LocalInvocationI") ? value : null;
    }

    /** How many values an id takes, or 0 if that is not known. */
    private long extent(Value id) {
        if (workgroup == null) {
            return 0;
        }
        return id.variable().type().equals(Type.UINT)
                ? workgroup.bits(0) * workgroup.bits(1) * workgroup.bits(2)
                : workgroup.bits(id.cell());
    }
}
