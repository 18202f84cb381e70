package org.glslflow.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.memory.Summary;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Tells which of the expressions in a function do something besides giving a value. */
public final class SideEffects {
    private final Facts facts;
    private final Syntax syntax;

    /** The expressions that became a call with effects, or code that is not understood, whatever their syntax. */
    private final Set<Expression> effectful = Collections.newSetFromMap(new IdentityHashMap<>());

    private final IdentityHashMap<Node, List<Site>> sites = new IdentityHashMap<>();

    /** Spares a long expression a search of all its statements for each read in it. */
    private final Map<Origin, Map<Place.Root, List<Site>>> writers = new HashMap<>();

    public SideEffects(Facts facts, Syntax syntax) {
        this.facts = facts;
        this.syntax = syntax;
        for (Site site : facts.ssa().sites()) {
            Stmt statement = site.statement();
            Node node = syntax.at(statement.origin());
            if ((statement instanceof Stmt.Opaque || (statement instanceof Stmt.Call call && hasEffects(call)))
                    && withoutTarget(node) instanceof Expression effect) {
                effectful.add(effect.unwrapped());
            }
            if (node instanceof Expression || node instanceof Declarator) {
                sites.computeIfAbsent(syntax.whole(node), whole -> new ArrayList<>(1))
                        .add(site);
            }
        }
    }

    /** A call that stores its result directly has the origin of the whole assignment or declarator. */
    private static @Nullable Node withoutTarget(@Nullable Node node) {
        if (node instanceof Expression.Assignment assignment) {
            return assignment.value();
        }
        return node instanceof Declarator declarator ? declarator.initializer() : node;
    }

    public Summary summary(Stmt.Call call) {
        return call.callee() instanceof Callee.Signature signature
                ? facts.summaryOf(signature)
                : Summary.of((Callee.Intrinsic) call.callee());
    }

    private boolean hasEffects(Stmt.Call call) {
        return summary(call).hasSideEffects()
                || !call.arguments().stream().allMatch(Stmt.Argument.In.class::isInstance);
    }

    /** The smallest expressions inside a node that, run in this order, have all its side effects. */
    public List<Expression> in(Node node) {
        List<Expression> found = new ArrayList<>();
        gather(node, found);
        return found;
    }

    private void gather(Node node, List<Expression> found) {
        if (node instanceof Expression expression && isEffect(expression)) {
            found.add(expression);
            return;
        }
        int before = found.size();
        int afterCondition = -1;
        for (Node child : node.children()) {
            gather(child, found);
            afterCondition = afterCondition < 0 ? found.size() : afterCondition;
        }
        if (Syntax.mayShortCircuit(node) && found.size() > afterCondition) {
            found.subList(before, found.size()).clear();
            found.add((Expression) node);
        }
    }

    private boolean isEffect(Expression expression) {
        return expression instanceof Expression.Assignment
                || expression instanceof Expression.Opaque
                || (expression instanceof Expression.Unary unary
                        && unary.operator().writesOperand())
                || (effectful.contains(expression)
                        && !(expression instanceof Expression.Call call && syntax.constructsDeclaredType(call)));
    }

    /** The statements that the full expression or declarator around a node became. */
    public List<Site> sitesAround(Node expression) {
        return sites.getOrDefault(syntax.whole(expression), List.of());
    }

    /**
     * Whether the expression around a node writes a place before it is done. The IR takes operands from left to right, but a
     * compiler need not, so a new read of that place there could see either value.
     */
    public boolean races(Node read, Place place) {
        Origin whole = syntax.whole(read).origin();
        List<Site> candidates = writers.computeIfAbsent(whole, key -> new IdentityHashMap<>())
                .computeIfAbsent(
                        place.root(),
                        root -> sitesAround(read).stream()
                                .filter(site -> site.accesses().mayWrite(Place.of(root)))
                                .toList());
        for (Site site : candidates) {
            Stmt statement = site.statement();
            boolean comesLast = statement.origin().equals(whole)
                    && (statement instanceof Stmt.Assign || isArgument(read, statement));
            if (!comesLast && site.accesses().mayWrite(place)) {
                return true;
            }
        }
        return false;
    }

    private boolean isArgument(Node read, Stmt statement) {
        return statement instanceof Stmt.Call
                && !(syntax.at(statement.origin()) instanceof Expression.Assignment assignment
                        && assignment.target().origin().contains(read.origin()));
    }
}
