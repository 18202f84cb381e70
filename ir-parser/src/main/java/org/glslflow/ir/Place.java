package org.glslflow.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that can be read or written: a root, a path into it, and the chosen components of the vector there.
 *
 * @param swizzle null for the whole of what the path leads to
 */
public record Place(Root root, List<Step> path, @Nullable Swizzle swizzle) {
    public sealed interface Root permits Variable, Cast {
        Type type();

        Storage storage();
    }

    /**
     * Memory reached through a pointer: NIR's {@code deref_cast} or a buffer reference. It may alias anything in its
     * storage. Places share a {@code Cast} object only when they go through the very same cast.
     */
    public record Cast(Expr pointer, Type type, Storage storage) implements Root {}

    /** One step down; {@code type} is that of the part it leads to. */
    public sealed interface Step {
        Type type();
    }

    public record Field(String name, Type type) implements Step {}

    /** An array's element, a matrix's column, or a vector's component whose index is not a plain literal. */
    public record Index(Expr index, Type type) implements Step {
        public static Index at(long index, Type type) {
            return new Index(
                    Expr.Literal.of(Constant.ofInteger(index == (int) index ? Scalar.INT : Scalar.INT64, index)), type);
        }
    }

    /** Every element, as in NIR's {@code [*]}. */
    public record Wildcard(Type type) implements Step {}

    public static Place of(Root root) {
        return new Place(root, List.of(), null);
    }

    public @Nullable Variable variable() {
        return root instanceof Variable variable ? variable : null;
    }

    public Storage storage() {
        return root.storage();
    }

    public boolean isWhole() {
        return path.isEmpty() && swizzle == null;
    }

    /** Whether its swizzle drops, repeats or reorders components. */
    public boolean isShuffled() {
        return swizzle != null
                && !(pathType() instanceof Type.Numeric vector && swizzle.equals(Swizzle.identity(vector.rows())));
    }

    public @Nullable Step lastStep() {
        return path.isEmpty() ? null : path.get(path.size() - 1);
    }

    /** What the first steps of the path lead to. */
    public Place prefix(int steps) {
        return new Place(root, path.subList(0, steps), null);
    }

    /** What the last step selects from. The path must not be empty. */
    public Place parent() {
        return prefix(path.size() - 1);
    }

    /** Whether the two are all the elements of arrays of one type, so that a copy between them is one of the arrays. */
    public boolean isAllElementsLike(Place other) {
        return lastStep() instanceof Wildcard
                && other.lastStep() instanceof Wildcard
                && parent().type().equals(other.parent().type());
    }

    /** The type at the end of the path, before the swizzle. */
    public Type pathType() {
        return path.isEmpty() ? root.type() : path.get(path.size() - 1).type();
    }

    public Type type() {
        return swizzle != null && pathType() instanceof Type.Numeric vector
                ? Type.Numeric.vector(vector.scalar(), swizzle.size())
                : pathType();
    }

    /** As it is declared: that of the innermost field on the path, or else the variable's. */
    public Precision precision() {
        Precision precision = root instanceof Variable variable ? variable.precision() : Precision.NONE;
        Type type = root.type();
        for (Step step : path) {
            Type.Struct.Field field = step instanceof Field named && type instanceof Type.Struct struct
                    ? struct.field(named.name())
                    : null;
            precision = field == null ? precision : field.precision();
            type = step.type();
        }
        return precision;
    }

    /** One step further. This place must have no swizzle. */
    public Place then(Step step) {
        List<Step> longer = new ArrayList<>(path);
        longer.add(step);
        return new Place(root, List.copyOf(longer), null);
    }

    public Place then(Swizzle next) {
        return new Place(root, path, swizzle == null ? next : swizzle.then(next));
    }

    /** The expressions evaluated to find this place: its pointer and its indices. */
    public List<Expr> operands() {
        if (path.isEmpty() && root instanceof Variable) {
            return List.of();
        }
        List<Expr> operands = new ArrayList<>();
        if (root instanceof Cast cast) {
            operands.add(cast.pointer());
        }
        for (Step step : path) {
            if (step instanceof Index index) {
                operands.add(index.index());
            }
        }
        return operands;
    }
}
