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
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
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

    private static final int ALL_AXES = -1;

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

    boolean readsAnothers(Site reader, Expr.Load load, Site writer, Place written) {
        Place read = load.place();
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
        boolean isForSome = isUnderVaryingTest(reader, load);
        boolean isOthers = !isForSome && isPublished(writer, written);
        Type container = read.root().type();
        for (int i = 0; i < Math.min(read.path().size(), written.path().size()); i++) {
            Place.Step step = read.path().get(i);
            Match match = step instanceof Place.Index from && written.path().get(i) instanceof Place.Index to
                    ? match(
                            reader,
                            isForSome,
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

    /** Whether one invocation writes a fixed place, as under {@code if (id == 0u)}, and then all go on to read. */
    private boolean isPublished(Site writer, Place written) {
        Guard guard = writer.before().guard();
        if (guard == null
                || guard.condition() == null
                || guard.kind() != Guard.Kind.TRUE
                || !written.operands().stream().allMatch(Expr.Literal.class::isInstance)) {
            return false;
        }
        ExpressionCell test = new ExpressionCell(guard.condition(), 0).source(ssa);
        LocalId id = test.is(Op.EQUAL) && ranges.of(test.operand(1)).isConstant()
                ? localId(Affine.of(ranges, test.operand(0)))
                : null;
        return id != null && id.extent > 1;
    }

    private Match match(Site reader, boolean isForSome, ExpressionCell read, ExpressionCell written, int length) {
        Interval from = ranges.of(read);
        Interval to = ranges.of(written);
        if (Congruence.holds(ssa, read, written) || (from.isConstant() && to.is(from.min()))) {
            return Match.SAME;
        }
        Affine slot = Affine.of(ranges, written);
        LocalId id = localId(slot);
        if (id == null || slot.slope() != 1 || from.min() > to.max() || from.max() < to.min()) {
            return Match.UNSURE;
        }
        long size = id.extent;
        // A longer array may have further parts, as a double buffer has.
        boolean isOnePart = size > 0 && length > 0 && length < 2 * size;
        Affine source = Affine.of(ranges, read);
        LocalId readerId = localId(source);
        if (readerId != null && source.slope() == 1 && (readerId.equals(id) || readerId.variable() != id.variable())) {
            double distance = Math.abs(source.offset() - slot.offset());
            return distance == 0 ? Match.SAME : distance <= NEAR || distance < size ? Match.OTHERS : Match.UNSURE;
        } else if (uniformity.of(read.expression(), reader.index()).level().compareTo(Dependence.Level.GROUP) <= 0) {
            boolean isAmongWritten = from.isConstant()
                    ? from.min() >= slot.offset() && from.min() < slot.offset() + Math.max(size, 1)
                    : isOnePart || from.min() == slot.offset();
            // Under a condition on the invocation, a constant index may well be its own.
            return isAmongWritten && !(isForSome && from.isConstant()) ? Match.OTHERS : Match.UNSURE;
        }
        return isOnePart && isDisplaced(read, DEEPEST) ? Match.OTHERS : Match.UNSURE;
    }

    private boolean isUnderVaryingTest(Site reader, Expr.Load load) {
        return Guard.since(null, ssa.guard(reader, load)).stream()
                .anyMatch(guard -> guard.condition() != null
                        && uniformity.of(guard.condition(), reader.index()).isVarying());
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

    /**
     * An invocation's number within its workgroup, or along one axis of it.
     *
     * @param variable the built-in that it comes from
     * @param axis {@link #ALL_AXES} for a number that counts them all
     * @param extent how many values it takes, or 0 if that is not known
     */
    private record LocalId(Variable variable, int axis, long extent) {}

    private @Nullable LocalId localId(Affine form) {
        ExpressionCell root = form.root();
        if (form.isConstant()) {
            return null;
        } else if (root.is(Op.ADD)) {
            Affine first = Affine.of(ranges, root.operand(0));
            Affine second = Affine.of(ranges, root.operand(1));
            return first.slope() == 1 ? flattened(first, second) : flattened(second, first);
        }
        return builtIn(form);
    }

    /** As {@code y * width + x} is. */
    private @Nullable LocalId flattened(Affine column, Affine row) {
        LocalId x = builtIn(column);
        LocalId y = builtIn(row);
        return x != null
                        && y != null
                        && x.axis == 0
                        && y.axis == 1
                        && column.slope() == 1
                        && row.slope() == x.extent
                        && column.offset() == 0
                        && row.offset() == 0
                ? new LocalId(x.variable, ALL_AXES, x.extent * y.extent)
                : null;
    }

    private @Nullable LocalId builtIn(Affine form) {
        Value id = form.isConstant() ? null : form.root().loaded(ssa);
        if (id == null || !id.variable().name().startsWith("gl_LocalInvocationI")) {
            return null;
        } else if (id.variable().type().equals(Type.UINT)) {
            return new LocalId(
                    id.variable(),
                    ALL_AXES,
                    workgroup == null ? 0 : workgroup.bits(0) * workgroup.bits(1) * workgroup.bits(2));
        }
        return new LocalId(id.variable(), id.cell(), workgroup == null ? 0 : workgroup.bits(id.cell()));
    }
}
