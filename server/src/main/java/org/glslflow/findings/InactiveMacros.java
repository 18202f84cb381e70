package org.glslflow.findings;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.Item;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.workspace.FileKind;
import org.jspecify.annotations.Nullable;

/**
 * Finds the errors that active code would have if a macro were defined as an inactive branch defines it.
 *
 * <pre>
 * #ifdef FOG
 * #define SHADE(c) mix(c, fogColr, 0.5)
 * </pre>
 */
final class InactiveMacros {
    /** A mistake in a macro shows wherever it is used, and a common one is used everywhere. */
    private static final int MOST_USES = 8;

    /**
     * @param definition the part of the {@code #define} to blame
     * @param use where the active code invokes the macro
     */
    record Mistake(Problem problem, String macro, Location definition, Location use) {
        String describe(Unit unit) {
            return "where `" + macro + "` is used, at " + FileKind.name(use.uri()) + ":"
                    + (use.range().start().line() + 1) + ": " + unit.messageOf(problem);
        }
    }

    private InactiveMacros() {}

    /** Whether it defines a macro as more than one number, as most options and flags are not. */
    static boolean definesCode(Directive directive) {
        List<Token> operands = directive.operands();
        return directive.kind() == Directive.Kind.DEFINE
                && operands.stream().skip(1).anyMatch(token -> token.isIdentifier() || token.is(";"));
    }

    /** For the macros that {@code other} defines on lines of a file that none of the units compiles. */
    static List<Mistake> in(Unit other, URI file, List<Unit> units, Runnable checkpoint) {
        Map<Macro, Boolean> isInactive = new HashMap<>();
        Map<Macro, Set<Location>> uses = new HashMap<>();
        List<Mistake> mistakes = new ArrayList<>();
        for (Preprocessed.MacroUse use : other.preprocessed().macroUses()) {
            Macro macro = use.macro();
            if (use.name() == macro.name()
                    || !isInactive.computeIfAbsent(macro, key -> {
                        Location definition = other.locate(macro.name().span());
                        return definition.uri().equals(file) && !InactiveBranches.isActive(definition, units);
                    })) {
                continue;
            }
            Location site = other.locate(use.name().site());
            Set<Location> seen = uses.computeIfAbsent(macro, key -> new HashSet<>());
            if (seen.size() < MOST_USES && InactiveBranches.isActive(site, units) && seen.add(site)) {
                checkpoint.run();
                for (Problem problem : errorsAt(site, other)) {
                    Token blamed = blamed(macro, problem);
                    if (blamed != null && units.stream().allMatch(unit -> isRightAt(site, unit))) {
                        mistakes.add(new Mistake(problem, macro.name().text(), other.locate(blamed.span()), site));
                    }
                }
            }
        }
        return mistakes;
    }

    /** Whether a unit has no error on the line of a macro's use, not even one that its host may cure. */
    private static boolean isRightAt(Location use, Unit unit) {
        return problemsAt(use, unit).isEmpty();
    }

    private static List<Problem> errorsAt(Location use, Unit unit) {
        return problemsAt(use, unit).stream()
                .filter(problem -> unit.isRejectedFor(problem, true))
                .toList();
    }

    private static List<Problem> problemsAt(Location use, Unit unit) {
        Item item = unit.isActive(use.uri(), use.range().start())
                ? unit.itemAt(use.uri(), use.range().start())
                : null;
        List<Problem> problems = new ArrayList<>(unit.preprocessed().problems());
        problems.addAll(item == null ? List.of() : item.problems());
        Location line = Items.lineAt(unit, use);
        problems.removeIf(problem -> problem.kind().severity() != Severity.ERROR
                || !Items.lineAt(unit, unit.locate(problem.span())).equals(line));
        return problems;
    }

    /** Null for an undeclared name that the macro does not spell. */
    private static @Nullable Token blamed(Macro macro, Problem problem) {
        if (!problem.kind().code().equals("unknown-name")) {
            return macro.name();
        }
        return macro.body().stream()
                .filter(token -> token.is(problem.quoted()))
                .findFirst()
                .orElse(null);
    }
}
