package org.glslflow.ide.view;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Join;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.ir.print.Infix;
import org.jspecify.annotations.Nullable;

/** Writes single statements and phis, either in SSA form or with plain variables. */
final class StatementNotation {
    private final Ssa ssa;
    private final VersionNames versions;

    StatementNotation(Facts facts, boolean asSsa) {
        ssa = facts.ssa();
        versions = new VersionNames(facts, asSsa);
    }

    String header() {
        Routine routine = ssa.routine();
        StringJoiner parameters = new StringJoiner(", ", routine.returnType() + " " + routine.name() + "(", ")");
        for (Variable parameter : routine.parameters()) {
            String direction = parameter.storage() == Storage.OUT_PARAMETER
                    ? "out "
                    : parameter.storage() == Storage.INOUT_PARAMETER ? "inout " : "";
            parameters.add(direction + parameter.type() + " " + versions.of(parameter));
        }
        return parameters.toString();
    }

    String of(Expr expression) {
        return Infix.of(expression, versions::of);
    }

    /** The phis where a statement's paths meet. A switch has a join of kind {@code CASE} for each case. */
    List<String> phis(Stmt statement, Join.Kind kind, int index) {
        if (!versions.isNumbered()) {
            return List.of();
        }
        return ssa.site(statement).joins().stream()
                .filter(join -> join.kind() == kind)
                .skip(index)
                .limit(1)
                .flatMap(join -> join.phis().stream())
                .filter(versions::isShown)
                .map(phi -> defined(phi) + " = phi("
                        + IntStream.range(0, phi.operandCount())
                                .mapToObj(i -> versions.of(phi.operand(i)))
                                .collect(Collectors.joining(", "))
                        + ");")
                .toList();
    }

    /** A statement that holds no others, or null if this form has no use for it. */
    @Nullable
    String of(Stmt statement) {
        Site site = ssa.site(statement);
        if (statement instanceof Stmt.Declare declare) {
            Variable variable = declare.variable();
            return versions.isNumbered() && ssa.tracks(variable)
                    ? null
                    : variable.type() + " " + versions.of(variable) + ";";
        } else if (statement instanceof Stmt.Assign assign) {
            return versions.merged(assign) != null
                    ? null
                    : assignment(site, assign.target(), of(assign.value())) + ";" + unnamedWrites(site);
        } else if (statement instanceof Stmt.Call call) {
            String text = call.arguments().stream()
                    .map(argument -> argument(site, argument))
                    .collect(Collectors.joining(", ", call.callee().name() + "(", ")"));
            return (call.result() == null ? text : assignment(site, call.result(), text)) + ";" + unnamedWrites(site);
        } else if (statement instanceof Stmt.Evaluate evaluate) {
            return of(evaluate.value()) + ";";
        } else if (statement instanceof Stmt.Return exit) {
            return exit.value() == null ? "return;" : "return " + of(exit.value()) + ";";
        } else if (statement instanceof Stmt.Jump jump) {
            return jump.kind().name().toLowerCase(Locale.ROOT) + ";";
        }
        return "opaque();" + unnamedWrites(site);
    }

    /** A write to a part makes a new whole from the old one. */
    private String assignment(Site site, Place target, String value) {
        Definition version = written(site, target);
        if (version == null) {
            return place(target, null) + " = " + value;
        }
        return defined(version) + " = "
                + (target.isWhole() ? "" : versions.of(version.operand(0)) + " with " + place(target, "") + " = ")
                + value;
    }

    private String argument(Site site, Stmt.Argument argument) {
        if (argument instanceof Stmt.Argument.In in) {
            return of(in.value());
        }
        Place place = argument instanceof Stmt.Argument.Out out
                ? out.place()
                : ((Stmt.Argument.InOut) argument).value().place();
        Definition version = written(site, place);
        String after = place(place, version == null ? null : versions.of(version));
        if (argument instanceof Stmt.Argument.InOut inOut) {
            return "inout " + (version == null ? "" : of(inOut.value()) + " -> ") + after;
        }
        return "out " + after;
    }

    private String unnamedWrites(Site site) {
        List<String> written = site.definitions().stream()
                .filter(version -> version.target() == null && versions.isNumbered())
                .map(versions::of)
                .toList();
        return written.isEmpty() ? "" : " // may write " + String.join(", ", written);
    }

    @SuppressWarnings("ReferenceEquality") // Two arguments may be equal places.
    private @Nullable Definition written(Site site, Place target) {
        return !versions.isNumbered()
                ? null
                : site.definitions().stream()
                        .filter(version -> version.target() == target)
                        .findFirst()
                        .orElse(null);
    }

    private String defined(Definition version) {
        return version.variable().type() + " " + versions.of(version);
    }

    private String place(Place place, @Nullable String root) {
        return Infix.of(
                place,
                root == null && place.root() instanceof Variable variable ? versions.of(variable) : root,
                versions::of);
    }
}
