package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.builtin.Overload;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;

/**
 * Chooses among the overloads of one name. An exact match wins at once. Otherwise the winner is the candidate that is at
 * least as good as each other one for every argument, and better for some.
 */
final class OverloadResolution {
    private static final int NEAREST = 3;

    private final CheckContext cx;
    private final String name;
    private final List<TypedExpr> arguments;
    private final List<FunctionSymbol> own;
    private final List<Overload> builtins;

    OverloadResolution(CheckContext cx, String name, List<TypedExpr> arguments, List<FunctionSymbol> own) {
        this.cx = cx;
        this.name = name;
        this.arguments = arguments;
        this.own = own;
        this.builtins = BuiltinFunctions.named(name);
    }

    /** The candidates that the arguments fit; only the exact one, if there is one. */
    List<Candidate> viable() {
        List<Candidate> viable = new ArrayList<>(2);
        for (FunctionSymbol function : own) {
            if (addIfViable(new Candidate.Own(function), viable)) {
                return viable;
            }
        }
        for (Overload overload : builtins) {
            Candidate candidate = new Candidate.Builtin(overload);
            if (fits(candidate) && overload.gate().admits(cx.language) && addIfViable(candidate, viable)) {
                return viable;
            }
        }
        return viable;
    }

    /** Says whether the candidate is exact, in which case it replaces the others. */
    private boolean addIfViable(Candidate candidate, List<Candidate> viable) {
        if (!fits(candidate)) {
            return false;
        }
        boolean isExact = true;
        for (int i = 0; i < arguments.size(); i++) {
            Type type = arguments.get(i).type();
            isExact &= type.equals(candidate.type(i)) && !Shapes.isVague(type);
        }
        if (isExact) {
            viable.clear();
        }
        viable.add(candidate);
        return isExact;
    }

    private boolean fits(Candidate candidate) {
        return candidate.takes(arguments.size()) && firstMisfit(candidate) < 0;
    }

    private int firstMisfit(Candidate candidate) {
        for (int i = 0; i < arguments.size(); i++) {
            if (!fits(candidate, i)) {
                return i;
            }
        }
        return -1;
    }

    private boolean fits(Candidate candidate, int index) {
        Type argument = arguments.get(index).type();
        Type parameter = candidate.type(index);
        return switch (candidate.direction(index)) {
            case IN -> cx.conversions.exists(argument, parameter);
            case OUT -> cx.conversions.exists(parameter, argument);
            case INOUT -> Shapes.agree(argument, parameter);
        };
    }

    /** The best of several viable candidates. A tie between the shader's own functions is reported. */
    Candidate best(List<Candidate> viable, Origin origin) {
        Candidate best = viable.get(0);
        for (Candidate other : viable) {
            if (isBetterSomewhere(other, best) && !isBetterSomewhere(best, other)) {
                best = other;
            }
        }
        for (Candidate other : viable) {
            boolean areRivals = other instanceof Candidate.Own && best instanceof Candidate.Own && !other.equals(best);
            if (areRivals
                    && (!cx.has(Feature.BEST_OVERLOAD)
                            || isBetterSomewhere(other, best)
                            || !isBetterSomewhere(best, other))) {
                cx.report(SemanticError.AMBIGUOUS_CALL, origin, best, other);
            }
        }
        return best;
    }

    private boolean isBetterSomewhere(Candidate first, Candidate second) {
        for (int i = 0; i < arguments.size(); i++) {
            if (ImplicitConversions.isBetter(arguments.get(i).type(), first.type(i), second.type(i))) {
                return true;
            }
        }
        return false;
    }

    /** Says why nothing is viable: the language lacks the overload, an argument is wrong, or the name is unknown. */
    void explainFailure(Origin origin) {
        List<Candidate> visible = new ArrayList<>();
        own.forEach(function -> visible.add(new Candidate.Own(function)));
        BuiltinFunctions.named(name, cx.language).forEach(overload -> visible.add(new Candidate.Builtin(overload)));
        Optional<Gate> fitting = builtins.stream()
                .filter(overload -> fits(new Candidate.Builtin(overload)))
                .map(Overload::gate)
                .reduce(Gate::or);
        if (visible.isEmpty()) {
            Optional<Gate> gate =
                    fitting.or(() -> builtins.stream().map(Overload::gate).reduce(Gate::or));
            gate.ifPresentOrElse(
                    closed -> cx.reporter.require(closed, Reporter.quote(name), origin),
                    () -> cx.reporter.undeclared(SemanticError.UNKNOWN_FUNCTION, name, origin));
        } else if (fitting.isPresent() && own.isEmpty()) {
            cx.reporter.require(fitting.get(), Reporter.quote(name + "(" + argumentTypes() + ")"), origin);
        } else {
            visible.sort(Comparator.comparingInt(this::distance));
            Candidate nearest = visible.get(0);
            cx.reporter.report(withRepairs(mismatch(visible, origin), nearest));
        }
    }

    private Problem mismatch(List<Candidate> nearestFirst, Origin origin) {
        Candidate nearest = nearestFirst.get(0);
        if (nearestFirst.size() > 1) {
            List<Candidate> shown = rivals(nearestFirst);
            String list = shown.stream()
                    .map(Reporter::quote)
                    .collect(Collectors.joining(", ", shown.size() == 1 ? "is " : "are ", ""));
            return cx.chunk.problem(
                    own.isEmpty() ? SemanticError.NO_BUILT_IN_OVERLOAD : SemanticError.NO_OVERLOAD,
                    origin,
                    name,
                    argumentTypes(),
                    list);
        }
        if (!nearest.takes(arguments.size())) {
            return cx.chunk.problem(
                    SemanticError.ARGUMENT_COUNT,
                    origin,
                    Reporter.count(nearest.arity(), "argument"),
                    arguments.size(),
                    nearest);
        }
        int index = firstMisfit(nearest);
        return cx.chunk.problem(
                SemanticError.BAD_ARGUMENT,
                arguments.get(index).origin(),
                nearest.type(index),
                arguments.get(index).type(),
                nearest);
    }

    /** The first few, without those for other kinds of sampler or image if some take the one that was given. */
    private List<Candidate> rivals(List<Candidate> nearestFirst) {
        Type first = arguments.isEmpty() ? Type.UNKNOWN : arguments.get(0).type();
        List<Candidate> alike = nearestFirst.stream()
                .filter(candidate -> first instanceof Type.Handle
                        && candidate.arity() > 0
                        && candidate.type(0).equals(first))
                .toList();
        return (alike.isEmpty() ? nearestFirst : alike).stream().limit(NEAREST).toList();
    }

    private Problem withRepairs(Problem problem, Candidate nearest) {
        Problem repaired = problem;
        for (int i = 0; i < arguments.size() && nearest.takes(arguments.size()); i++) {
            if (!fits(nearest, i) && nearest.type(i).equals(Type.FLOAT)) {
                repaired = cx.conversions.withFloatRepair(repaired, arguments.get(i));
            }
        }
        return repaired;
    }

    /** How far the arguments are from a candidate. An early argument weighs most, as it tends to choose the overload. */
    private int distance(Candidate candidate) {
        int distance = 8 * Math.abs(candidate.arity() - arguments.size());
        for (int i = 0; i < Math.min(candidate.arity(), arguments.size()); i++) {
            boolean hasShape = arguments.get(i).type() instanceof Type.Numeric a
                    && candidate.type(i) instanceof Type.Numeric b
                    && a.size() == b.size();
            distance += fits(candidate, i) ? 0 : (hasShape ? 2 : 4) + (i == 0 ? 1 : 0);
        }
        return distance;
    }

    private String argumentTypes() {
        return arguments.stream().map(argument -> argument.type().toString()).collect(Collectors.joining(", "));
    }
}
