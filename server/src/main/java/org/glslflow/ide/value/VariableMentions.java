package org.glslflow.ide.value;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Use;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** A routine's mentions in the order of the text. */
public final class VariableMentions {
    /** How many mentions may start inside another, as those of indices and arguments do, before it is no longer found. */
    private static final int NESTED = 64;

    private final List<VariableMention> mentions = new ArrayList<>();

    private VariableMentions(Facts facts) {
        for (Site site : facts.ssa().sites()) {
            for (Use use : site.uses()) {
                Expr.Load load = use.load();
                if (load != null) {
                    mentions.add(new VariableMention(load.origin(), load.place(), use.definition(), use.point(), use));
                }
            }
            for (Definition version : site.definitions()) {
                Place target = version.target();
                if (target != null || site.statement() instanceof Stmt.Declare) {
                    mentions.add(new VariableMention(
                            written(site.statement(), target),
                            target == null ? Place.of(version.variable()) : target,
                            version,
                            site.after(),
                            null));
                }
            }
        }
        mentions.removeIf(mention -> !mention.origin().isWritten());
        mentions.sort((a, b) -> Integer.compare(a.origin().start(), b.origin().start()));
    }

    public static VariableMentions of(Facts facts) {
        return facts.derive(VariableMentions.class, VariableMentions::new);
    }

    public List<VariableMention> all() {
        return mentions;
    }

    /** The mention that a token belongs to, among those of one variable if that is given. */
    public @Nullable VariableMention at(int token, @Nullable Variable variable) {
        int end = 0;
        for (int high = mentions.size(); end < high; ) {
            int middle = (end + high) >>> 1;
            if (mentions.get(middle).origin().start() <= token) {
                end = middle + 1;
            } else {
                high = middle;
            }
        }
        VariableMention best = null;
        for (VariableMention mention : mentions.subList(Math.max(0, end - NESTED), end)) {
            if (mention.origin().contains(token)
                    && (variable == null || mention.variable() == variable)
                    && (best == null || rank(mention) < rank(best))) {
                best = mention;
            }
        }
        return best;
    }

    /** The narrowest comes first, and a declaration last, since its initialiser says more. */
    private static int rank(VariableMention mention) {
        return mention.use() == null && mention.version().kind() == Definition.Kind.UNDEF
                ? Integer.MAX_VALUE
                : mention.origin().end() - mention.origin().start();
    }

    private static Origin written(Stmt statement, @Nullable Place target) {
        if (statement instanceof Stmt.Assign assign) {
            return assign.targetOrigin();
        } else if (statement instanceof Stmt.Call call) {
            for (Stmt.Argument argument : call.arguments()) {
                if (argument instanceof Stmt.Argument.Out out && out.place() == target) {
                    return out.origin();
                } else if (argument instanceof Stmt.Argument.InOut inOut
                        && inOut.value().place() == target) {
                    return inOut.value().origin();
                }
            }
        }
        return statement.origin();
    }
}
