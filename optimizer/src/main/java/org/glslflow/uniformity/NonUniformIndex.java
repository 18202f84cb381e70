package org.glslflow.uniformity;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.pipeline.Analysis;
import org.glslflow.pipeline.Program;

/**
 * An index into an array of samplers, images or blocks that differs between invocations, and is not marked as such.
 *
 * @param index the index itself, or the argument that a callee uses as one
 * @param isArgument whether it is such an argument
 */
public record NonUniformIndex(Expr index, Dependence dependence, boolean isArgument) {
    /** The mask of the parameters that a function uses as such indices. */
    private static final Analysis<Long> INDEXING = Analysis.summary(0L, (program, facts) -> {
        long parameters = 0;
        for (NonUniformIndex each : in(program, facts)) {
            parameters |= each.dependence.parameters();
        }
        return parameters;
    });

    private static final int DEEPEST_MARK = 4;

    /** All unmarked indices of a routine, with their dependences, which may be harmless. */
    public static List<NonUniformIndex> in(Program program, Facts facts) {
        List<NonUniformIndex> found = new ArrayList<>(0);
        for (Site site : facts.ssa().sites()) {
            List<Expr> indices = new ArrayList<>(0);
            site.accesses().loads().forEach(load -> addIndex(load.place(), indices));
            site.accesses().targets().forEach(target -> addIndex(target, indices));
            int own = indices.size();
            if (site.statement() instanceof Stmt.Call call && call.callee() instanceof Callee.Signature callee) {
                for (int i = 0; i < Math.min(call.arguments().size(), Long.SIZE); i++) {
                    if (call.arguments().get(i) instanceof Stmt.Argument.In in
                            && in.value().type() instanceof Type.Numeric type
                            && type.scalar().isInteger()
                            && (program.get(INDEXING, callee) >> i & 1) != 0) {
                        indices.add(in.value());
                    }
                }
            }
            if (!indices.isEmpty() && site.before().isReachable() && !isMarked(site, DEEPEST_MARK)) {
                Uniformity uniformity = Uniformity.of(program, facts);
                for (int i = 0; i < indices.size(); i++) {
                    found.add(new NonUniformIndex(
                            indices.get(i),
                            dependence(facts.ssa(), uniformity, indices.get(i), site, DEEPEST_MARK),
                            i >= own));
                }
            }
        }
        // With subgroup operations, it may take the indices one by one.
        return found.isEmpty() || facts.ssa().sites().stream().noneMatch(NonUniformIndex::usesSubgroup)
                ? found
                : List.of();
    }

    /** An index that is looked up in a buffer, as a material's texture is, differs as much as the place where it is read. */
    private static Dependence dependence(Ssa ssa, Uniformity uniformity, Expr index, Site site, int depth) {
        Dependence plain = uniformity.of(index, site.index());
        if (plain.level() != Dependence.Level.UNKNOWN || depth == 0) {
            return plain;
        }
        Expr source = new ExpressionCell(index, 0).source(ssa).expression();
        boolean isLookUp = source instanceof Expr.Load load
                && load.place().storage() == Storage.MEMORY
                && !(load.place().root() instanceof Variable variable && variable.is(Variable.Trait.SHARED));
        if (!isLookUp && !(source instanceof Expr.Operation)) {
            return plain;
        }
        return source.operands().stream()
                .map(operand -> dependence(ssa, uniformity, operand, site, depth - 1))
                .reduce(Dependence.CONSTANT, Dependence::and);
    }

    private static boolean usesSubgroup(Site site) {
        return (site.statement() instanceof Stmt.Call call
                        && call.callee() instanceof Callee.Intrinsic function
                        && function.kind() == BuiltinKind.SUBGROUP)
                || Walk.operands(site.statement()).stream()
                        .anyMatch(operand -> Walk.any(operand, inner -> inner.calls(BuiltinKind.SUBGROUP)));
    }

    private static void addIndex(Place place, List<Expr> indices) {
        if (place.root() instanceof Variable variable
                && !variable.is(Variable.Trait.BUILT_IN)
                && !variable.is(Variable.Trait.CONFIGURED)
                && variable.type() instanceof Type.Array array
                && (variable.is(Variable.Trait.RESOURCE_BLOCK)
                        || (variable.storage() == Storage.UNIFORM && isDescriptor(array.element())))
                && !place.path().isEmpty()
                && place.path().get(0) instanceof Place.Index step
                && !(step.index() instanceof Expr.Literal)) {
            indices.add(step.index());
        }
    }

    private static boolean isDescriptor(Type type) {
        return type instanceof Type.Handle handle
                && Stream.of("sampler", "texture", "image").anyMatch(handle.name()::contains);
    }

    /** Whether the statement, or one that computes what it reads, has the mark. */
    private static boolean isMarked(Site site, int depth) {
        boolean hasMark = Walk.operands(site.statement()).stream()
                .anyMatch(operand -> Walk.any(operand, inner -> inner.calls(BuiltinKind.NONUNIFORM_EXT)));
        return hasMark
                || site.uses().stream().anyMatch(use -> {
                    Site source = use.definition().site();
                    return use.variable().is(Variable.Trait.NONUNIFORM)
                            || (depth > 0
                                    && source != null
                                    && use.variable().type() instanceof Type.Numeric type
                                    && type.scalar().isInteger()
                                    && isMarked(source, depth - 1));
                });
    }
}
