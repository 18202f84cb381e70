package org.glslflow.engine;

import java.util.List;
import java.util.Locale;
import org.glslflow.glsl.check.NearNames;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.pp.PreprocessorMessage;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.IncludeGraph;
import org.jspecify.annotations.Nullable;

/**
 * Weighs a unit's problems against the text that we cannot see: what a host, an includer or a missing file may add.
 *
 * @param areKnobsCompiled whether the caller finds out for itself if another branch cures a problem
 */
record ProblemFilter(Unit unit, IncludeGraph graph, boolean areKnobsCompiled) {
    /** Null if such text may well cure the problem. */
    @Nullable
    Severity severityOf(Problem problem) {
        if (isCurable(problem)) {
            return needsDefine(problem) ? Severity.INFO : null;
        }
        Severity severity = unit.plan().part().environment().severityOf(problem);
        if (severity == Severity.ERROR && problem.kind().code().equals("unknown-name") && isDropped(problem)) {
            return Severity.WARNING;
        }
        return severity != null && isFurtherLibraryInclude(problem) ? Severity.HINT : severity;
    }

    /** Whether the host removes the function that a problem is in. */
    private boolean isDropped(Problem problem) {
        Location place = unit.locate(problem.span());
        Item item = unit.plan().part().environment().dropsUnusedFunctions()
                ? unit.itemAt(place.uri(), place.range().start())
                : null;
        Callee.Signature function = item == null ? null : item.signature();
        return function != null
                && !function.name().equals(Routine.MAIN)
                && unit.items().stream()
                        .noneMatch(other -> other != item && other.chunk().mayHaveWord(function.name()));
    }

    /** Whether the shader is sure to fail unless its host defines a macro, which its author should still hear of. */
    private boolean needsDefine(Problem problem) {
        return problem.kind() == PreprocessorMessage.ERROR_DIRECTIVE
                || (problem.kind() == PreprocessorMessage.UNDEFINED_IN_CONDITION
                        && !unit.isFragment()
                        && !hasDoubtfulInclude());
    }

    private boolean isCurable(Problem problem) {
        return switch (problem.kind().cure()) {
            case NONE -> isFromRepeatedInclude(problem);
            case DIRECTIVE -> unit.lacksDirectives() || hasDoubtfulInclude();
            case DECLARATION -> unit.isFragment() || dependsOnDefines(problem) || hasDoubtfulInclude();
        };
    }

    /** Unless an extension leaves the includes to the compiler, a host carries them out, and many read each file only once. */
    private boolean isFromRepeatedInclude(Problem problem) {
        if (!problem.kind().code().equals("redefinition")
                || unit.isWhole()
                || unit.preprocessed().language().extensions().stream().anyMatch(name -> name.contains("include"))) {
            return false;
        }
        Location place = unit.locate(problem.span());
        Item item = unit.hasRoot(place.uri())
                ? null
                : unit.itemAt(place.uri(), place.range().start());
        Location whole = item == null ? null : unit.locate(item);
        return item != null
                && unit.items().stream()
                        .anyMatch(other -> other != item && unit.locate(other).equals(whole));
    }

    private boolean hasDoubtfulInclude() {
        return unit.derive(GuessedIncludes.class, previous -> GuessedIncludes.of(unit, graph))
                .isAnyDoubtful();
    }

    /** A whole shader's host adds only macros, which can supply their own names or switch other declarations on. */
    private boolean dependsOnDefines(Problem problem) {
        Preprocessed preprocessed = unit.preprocessed();
        if (unit.isWhole() || !preprocessed.testsUndefinedMacros()) {
            return false;
        }
        // A name in a macro's body is shown at the macro's invocation.
        String name = problem.kind().code().equals("unknown-name") ? problem.quoted() : unit.textOf(problem.span());
        if (areKnobsCompiled) {
            return problem.kind() instanceof PreprocessorMessage
                    ? problem.kind() != PreprocessorMessage.UNKNOWN_DIRECTIVE
                    : name.matches("[A-Z_][A-Z_0-9]*") && !isSlipOfMacro(name, problem);
        }
        return problem.kind() instanceof PreprocessorMessage
                || (problem.kind().code().equals("invalid-return") && returnsInInactiveCode(problem))
                || name.equals(name.toUpperCase(Locale.ROOT))
                || preprocessed.isNamedInInactiveText(name)
                || graph.reachedFrom(unit.plan().root().uri()).stream()
                        .anyMatch(file -> !preprocessed.sources().containsKey(file) && graph.mentions(file, name));
    }

    /** For a function that has no {@code return} as it is compiled. */
    private boolean returnsInInactiveCode(Problem problem) {
        Location place = unit.locate(problem.span());
        Item item = unit.itemAt(place.uri(), place.range().start());
        Source source = unit.preprocessed().sources().get(place.uri());
        if (item == null || source == null) {
            return false;
        }
        List<Token> tokens = item.chunk().tokens();
        Location end = unit.locate(tokens.get(tokens.size() - 1).site());
        if (!end.uri().equals(place.uri())) {
            return false;
        }
        Range function =
                source.inSource(new Range(place.range().start(), end.range().end()));
        return Scanner.scan(Text.of(source.text().slice(function))).stream().anyMatch(token -> token.is("return"));
    }

    private boolean isSlipOfMacro(String name, Problem problem) {
        Location place = unit.locate(problem.span());
        return unit.preprocessed().macrosAt(place.uri(), place.range().start()).stream()
                .map(macro -> macro.name().text())
                .anyMatch(
                        macro -> !unit.configuration().settings().containsKey(macro) && NearNames.isSlip(name, macro));
    }

    /** A script's library supplies its includes at run time, often by the dozen, so one warning says enough. */
    private boolean isFurtherLibraryInclude(Problem problem) {
        return problem.kind() == PreprocessorMessage.UNRESOLVED_INCLUDE
                && FileKind.of(unit.plan().root().uri(), null, () -> null) == FileKind.HOST
                && unit.preprocessed().includes().stream()
                        .filter(include -> include.target() == null)
                        .limit(1)
                        .noneMatch(first -> first.span().equals(problem.span()));
    }
}
