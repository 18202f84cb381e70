package org.glslflow.uniformity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Join;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Value;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.origin.Origin;
import org.glslflow.pipeline.Program;
import org.jspecify.annotations.Nullable;

/**
 * Walks a routine in the order of its text, giving each value its dependence and noting who reaches each derivative and
 * barrier. Invocations part at a branch and meet again after it, unless some jumped: those are missing until the jump's
 * target. A phi depends on whatever parted the invocations that meet there. A loop is walked again until it settles.
 */
final class ControlWalk {
    private static final int MOST_WALKS = 12;

    private final Program program;
    private final Uniformity result;
    private final List<Site> sites;

    /** The last site so far that spells out a write of each variable. */
    private final Map<Variable, Integer> lastWrites = new HashMap<>();

    private int next;
    private boolean isSettled;
    private boolean isComplete = true;
    private Uniformity.@Nullable Loop loop;

    /** What decided who entered the innermost loop. */
    private Control outer = Control.EVERYONE;

    private Absent absent = Absent.NOBODY;

    /** What decided who has jumped, for each kind of jump. */
    private record Absent(Control breaks, Control continues, Control returns, Control discards) {
        static final Absent NOBODY = new Absent(Control.EVERYONE, Control.EVERYONE, Control.EVERYONE, Control.EVERYONE);

        Absent and(Absent other) {
            return new Absent(
                    breaks.and(other.breaks),
                    continues.and(other.continues),
                    returns.and(other.returns),
                    discards.and(other.discards));
        }

        Absent within(Control newBreaks, Control newContinues) {
            return new Absent(newBreaks, newContinues, returns, discards);
        }

        Absent gone(Control moreReturns, Control moreDiscards) {
            return new Absent(breaks, continues, returns.and(moreReturns), discards.and(moreDiscards));
        }
    }

    ControlWalk(Program program, Uniformity result) {
        this.program = program;
        this.result = result;
        sites = result.ssa.sites();
    }

    void run() {
        block(result.ssa.routine().body(), Control.EVERYONE);
        result.isComplete = isComplete;
    }

    /** Walks an outermost loop, with those inside it, until that changes nothing. */
    private void settle(Site site, Stmt.Loop statement, Control inside) {
        Absent before = absent;
        int meetings = result.meetings.size();
        isSettled = false;
        for (int walks = 0; !isSettled && walks < MOST_WALKS; walks++) {
            for (; next > site.index() + 1; next--) {
                sites.get(next - 1).definitions().forEach(write -> lastWrites.remove(write.variable()));
            }
            isSettled = true;
            absent = before;
            result.meetings.subList(meetings, result.meetings.size()).clear();
            loop(site, statement, inside);
        }
        isComplete &= isSettled;
    }

    /** {@code inside} has the branches around the block, up to the innermost loop. */
    private void block(List<Stmt> block, Control inside) {
        for (Stmt statement : block) {
            Site site = sites.get(next++);
            if (statement instanceof Stmt.Loop repeated) {
                if (loop == null) {
                    settle(site, repeated, inside);
                } else {
                    loop(site, repeated, inside);
                }
                continue;
            }
            result.loops[site.index()] = loop;
            for (Definition write : site.definitions()) {
                if (write.target() != null) {
                    lastWrites.put(write.variable(), site.index());
                }
            }
            if (Divergence.mayMeet(site) && site.before().isReachable()) {
                Walk.operands(statement).forEach(operand -> meetings(operand, site, present(inside)));
            }
            if (statement instanceof Stmt.If branch) {
                branch(site, branch, inside);
            } else if (statement instanceof Stmt.Switch choice) {
                choose(site, choice, inside);
            } else if (statement instanceof Stmt.Variant variant) {
                variant(site, variant, inside);
            } else if (statement instanceof Stmt.Call call) {
                call(site, call, inside);
            } else if (statement instanceof Stmt.Jump || statement instanceof Stmt.Return) {
                jump(site, inside);
            } else if (!(statement instanceof Stmt.Declare)) {
                site.definitions().forEach(write -> assign(write, site));
            }
        }
    }

    private Control sinceLoop(Control inside) {
        return inside.and(absent.breaks).and(absent.continues);
    }

    private Control present(Control inside) {
        return outer.and(sinceLoop(inside)).and(absent.returns).and(absent.discards);
    }

    private Control.Branch branchOn(Expr condition, Site site) {
        return new Control.Branch(condition.origin(), result.of(condition, site.index()), null);
    }

    private void branch(Site site, Stmt.If branch, Control inside) {
        Control.Branch condition = branchOn(branch.condition(), site);
        Absent before = absent;
        Absent first = arm(branch.then(), inside.and(condition));
        absent = before;
        absent = first.and(arm(branch.otherwise(), inside.and(condition)));
        merge(site, site.join(Join.Kind.EXIT), condition.dependence());
    }

    /** If all who enter an arm leave the function, it does not matter which of them left early. */
    private Absent arm(List<Stmt> arm, Control inside) {
        Absent before = absent;
        block(arm, inside);
        if (!arm.isEmpty() && arm.get(arm.size() - 1) instanceof Stmt.Return last && loop == null) {
            return new Absent(
                    absent.breaks,
                    absent.continues,
                    before.returns.and(sinceLoop(inside).leaving(last)),
                    absent.discards);
        }
        return absent;
    }

    private void choose(Site site, Stmt.Switch choice, Control inside) {
        Control.Branch selector = branchOn(choice.selector(), site);
        Control breaks = absent.breaks;
        Dependence parting = selector.dependence();
        for (int i = 0; i < choice.cases().size(); i++) {
            merge(site, site.joins().get(i), selector.dependence());
            block(choice.cases().get(i).body(), inside.and(selector));
            parting = parting.and(absent.breaks.dependence());
            absent = absent.within(breaks, absent.continues);
        }
        merge(site, site.join(Join.Kind.EXIT), parting);
    }

    /** Only what holds with and without the code is evidence. */
    private void variant(Site site, Stmt.Variant variant, Control inside) {
        Absent before = absent;
        block(variant.active(), inside);
        absent = before;
        block(variant.inactive(), inside);
        absent = before;
        for (Definition phi : site.join(Join.Kind.EXIT).phis()) {
            for (Value value : phi.defined()) {
                result.raise(
                        value, result.of(value.operand(0), site.index()).or(result.of(value.operand(1), site.index())));
            }
        }
    }

    private void loop(Site site, Stmt.Loop statement, Control inside) {
        Uniformity.Loop known = result.loops[site.index()];
        Uniformity.Loop own = known != null ? known : new Uniformity.Loop(loop, site.index());
        result.loops[site.index()] = own;
        Control outside = outer;
        Absent before = absent;
        outer = outer.and(sinceLoop(inside));
        loop = own;
        absent = absent.within(own.breaks, Control.EVERYONE).gone(own.returns, own.discards);
        Join head = site.join(Join.Kind.LOOP_HEAD);
        merge(site, head, Dependence.CONSTANT);
        block(statement.body(), Control.EVERYONE);
        merge(site, site.join(Join.Kind.CONTINUING), absent.continues.dependence());
        absent = absent.within(absent.breaks, Control.EVERYONE);
        block(statement.continuing(), Control.EVERYONE);
        boolean changesHead = merge(site, head, Dependence.CONSTANT);
        isSettled &= !changesHead
                && own.breaks.dependence().covers(absent.breaks.dependence())
                && own.returns.dependence().covers(absent.returns.dependence())
                && own.discards.dependence().covers(absent.discards.dependence());
        own.breaks = absent.breaks;
        own.returns = absent.returns;
        own.discards = absent.discards;
        own.end = next - 1;
        for (Definition phi : head.phis()) {
            if (!isWrittenIn(site, phi)) {
                own.doubted.add(phi.variable());
            }
        }
        merge(site, site.join(Join.Kind.EXIT), Dependence.CONSTANT);
        loop = own.outer;
        outer = outside;
        absent = absent.within(before.breaks, before.continues);
    }

    private void jump(Site site, Control inside) {
        if (!site.before().isReachable()) {
            return;
        }
        Control local = sinceLoop(inside).leaving(site.statement());
        Control whole = outer.leaving(site.statement()).and(local);
        Stmt.Jump.Kind kind = site.statement() instanceof Stmt.Jump jump ? jump.kind() : null;
        if (kind == Stmt.Jump.Kind.BREAK) {
            absent = absent.within(absent.breaks.and(local), absent.continues);
        } else if (kind == Stmt.Jump.Kind.CONTINUE) {
            absent = absent.within(absent.breaks, absent.continues.and(local));
        } else if (kind == null) {
            result.returns = result.returns.and(whole.dependence());
            absent = absent.gone(whole, Control.EVERYONE);
        } else {
            discard(whole.and(absent.returns.leaving(site.statement())));
        }
    }

    private void discard(Control control) {
        result.discards = result.discards.and(control.dependence());
        absent = absent.gone(Control.EVERYONE, control);
    }

    /** What only opaque code or a callee may have written need not differ between the paths. */
    private boolean isWrittenIn(Site compound, Definition phi) {
        return lastWrites.getOrDefault(phi.variable(), -1) > compound.index();
    }

    /** Returns whether any phi changed. */
    private boolean merge(Site site, Join join, Dependence parting) {
        boolean isChanged = false;
        for (Definition phi : join.phis()) {
            for (Value value : phi.defined()) {
                Dependence dependence = isWrittenIn(site, phi) ? parting : parting.or(Dependence.CONSTANT);
                for (int i = 0; i < value.operandCount(); i++) {
                    dependence = dependence.and(result.of(value.operand(i), site.index()));
                }
                isChanged |= result.raise(value, dependence);
            }
        }
        return isChanged;
    }

    private void assign(Definition write, Site site) {
        Expr whole = null;
        Dependence ofWhole = Dependence.UNKNOWN;
        for (Value value : write.defined()) {
            ExpressionCell part = ExpressionCell.storedIn(value, result.ssa.layout());
            if (part == null && write.target() != null) {
                Dependence stored = result.of(value.operandCount() > 0 ? value.operand(0) : value, site.index());
                for (Expr operand : Walk.operands(site.statement())) {
                    stored = stored.and(result.of(operand, site.index()));
                }
                ofWhole = stored;
            } else if (part != null && (part.expression() != whole || whole instanceof Expr.Load)) {
                whole = part.expression();
                ofWhole = result.of(part, site.index());
            }
            result.raise(value, ofWhole);
        }
    }

    private void call(Site site, Stmt.Call call, Control inside) {
        List<Dependence> arguments = new ArrayList<>(call.arguments().size());
        Dependence all = Dependence.CONSTANT;
        for (Stmt.Argument argument : call.arguments()) {
            Expr passed = argument.read();
            arguments.add(passed == null ? Dependence.CONSTANT : result.of(passed, site.index()));
            all = all.and(arguments.get(arguments.size() - 1));
        }
        Contract contract = call.callee() instanceof Callee.Signature callee
                ? program.get(Uniformity.CONTRACT, callee)
                : Contract.UNKNOWN;
        if (Divergence.mayMeet(site) && site.before().isReachable()) {
            meet(call.callee(), call.origin(), arguments, present(inside));
            result.steering |= contract.steeredBy(arguments).parameters();
        }
        for (Definition write : site.definitions()) {
            for (Value value : write.defined()) {
                result.raise(
                        value,
                        call.callee() instanceof Callee.Intrinsic intrinsic && write.target() != null
                                ? (onlyReads(call, intrinsic) ? Dependence.UNKNOWN : all.through(intrinsic))
                                : passedBack(value, call, contract).given(arguments));
            }
        }
        Dependence discards = contract.discards().given(arguments);
        discard(Control.EVERYONE.and(new Control.Branch(call.origin(), discards, call)));
    }

    /** {@code atomicAdd(n, 0u)} and {@code atomicOr(n, 0u)} are how a counter is read atomically. */
    private static boolean onlyReads(Stmt.Call call, Callee.Intrinsic function) {
        return function.kind() == BuiltinKind.ATOMIC_LOAD
                || (function.kind() == BuiltinKind.ATOMIC
                        && call.arguments().size() == 2
                        && call.arguments().get(1).read() instanceof Expr.Literal literal
                        && literal.value() instanceof Constant.Components value
                        && value.bits(0) == 0);
    }

    private Dependence passedBack(Value value, Stmt.Call call, Contract contract) {
        Place target = value.definition().target();
        if (target == null || !result.ssa.layout().select(target).isExact()) {
            return Dependence.UNKNOWN;
        }
        for (int i = 0; i < call.arguments().size(); i++) {
            if (call.arguments().get(i).written() == target) {
                return contract.parameter(i, value.component());
            }
        }
        return contract.result(value.component());
    }

    private void meetings(Expr expression, Site site, Control control) {
        List<Expr> operands = expression.operands();
        boolean isLazy =
                expression instanceof Expr.Operation operation && operation.op().isLazy();
        for (int i = 0; i < operands.size(); i++) {
            boolean isConditional = isLazy && i > 0 && Walk.any(operands.get(i), ControlWalk::isMeeting);
            meetings(operands.get(i), site, isConditional ? control.and(branchOn(operands.get(0), site)) : control);
        }
        if (expression instanceof Expr.Builtin call && isMeeting(call)) {
            meet(call.function(), call.origin(), List.of(), control);
        }
    }

    private static boolean isMeeting(Expr expression) {
        return expression instanceof Expr.Builtin call && Divergence.Kind.of(call.function()) != null;
    }

    private void meet(Callee callee, Origin origin, List<Dependence> arguments, Control control) {
        result.meetings.add(new Uniformity.Meeting(callee, origin, arguments, control));
        result.steering |= control.dependence().parameters();
    }
}
