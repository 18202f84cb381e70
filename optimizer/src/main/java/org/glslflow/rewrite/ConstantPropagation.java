package org.glslflow.rewrite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.glslflow.analysis.ConstantValues;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Use;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Type;
import org.glslflow.ir.Walk;

/**
 * Replaces each largest expression that is always the same number, vector or matrix by that constant. Whatever comes from
 * a named constant or a macro stays, since its author may change it.
 *
 * <pre>
 * s = 2.0; y = x * sqrt(s + s);   becomes   s = 2.0; y = x * 2.0;
 * </pre>
 */
final class ConstantPropagation {
    private final Facts facts;
    private final Applier applier;
    private final List<Rewrite> rewrites = new ArrayList<>();

    /** Indices that would be out of bounds as constants, which is an error even where they are never evaluated. */
    private final Set<Expr> stayVariable = Collections.newSetFromMap(new IdentityHashMap<>());

    private ConstantPropagation(Facts facts, Applier applier) {
        this.facts = facts;
        this.applier = applier;
    }

    static List<Rewrite> propose(Facts facts, Applier applier) {
        ConstantPropagation pass = new ConstantPropagation(facts, applier);
        for (Site site : facts.ssa().sites()) {
            if (site.before().isReachable()) {
                site.accesses()
                        .targets()
                        .forEach(target -> pass.guardIndices(target.root().type(), target.path()));
                Walk.operands(site.statement()).forEach(pass::visit);
            }
        }
        return pass.rewrites;
    }

    private void visit(Expr expression) {
        if (expression instanceof Expr.Literal || stayVariable.contains(expression)) {
            return;
        }
        ConstantValues.Known known = facts.constants().of(expression);
        if (known != null && isFirm(known) && known.value() instanceof Constant.Components && !isPinned(expression)) {
            Rewrite fold = new Rewrite.ReplaceByConstant(expression, known.value(), known.provenance());
            if (applier.canApply(fold)) {
                rewrites.add(fold);
                return;
            }
        }
        if (expression instanceof Expr.Load load) {
            guardIndices(load.place().root().type(), load.place().path());
        } else if (expression instanceof Expr.Extract extract) {
            guardIndices(extract.aggregate().type(), List.of(extract.step()));
        }
        expression.operands().forEach(this::visit);
    }

    private static boolean isFirm(ConstantValues.Known known) {
        return known.provenance() == Expr.Provenance.LITERAL || known.provenance() == Expr.Provenance.ROUNDED;
    }

    private boolean isPinned(Expr expression) {
        return Walk.any(expression, inner -> {
            Use use = inner instanceof Expr.Load load ? facts.ssa().use(load) : null;
            return use != null && use.kind() == Use.Kind.PINNED;
        });
    }

    private void guardIndices(Type whole, List<Place.Step> path) {
        Type container = whole;
        for (Place.Step step : path) {
            if (step instanceof Place.Index index) {
                ConstantValues.Known known = facts.constants().of(index.index());
                if (known != null
                        && known.value() instanceof Constant.Components at
                        && (at.bits(0) < 0 || at.bits(0) >= Type.lengthOf(container))) {
                    stayVariable.add(index.index());
                }
            }
            container = step.type();
        }
    }
}
