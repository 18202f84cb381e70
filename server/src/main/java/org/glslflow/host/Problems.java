package org.glslflow.host;

import java.util.Locale;
import java.util.Set;
import org.glslflow.glsl.pp.PreprocessorMessage;
import org.glslflow.glsl.syntax.SyntaxMessage;
import org.glslflow.origin.Message;
import org.glslflow.origin.Problem;

/** The kinds of problem that several hosts tolerate. */
final class Problems {
    private Problems() {}

    /** Whether it comes of a name that nothing declares or defines. */
    static boolean isUndeclared(Problem problem) {
        String code = problem.kind().code();
        return code.equals("unknown-name")
                || (problem.kind().cure() == Message.Cure.DECLARATION
                        && (code.equals("preprocessor")
                                || code.equals("syntax")
                                || code.equals("misplaced-statement")));
    }

    /** Whether the undeclared name is in capitals, as a macro's would be. */
    static boolean isUndeclaredMacro(Problem problem) {
        String name = problem.quoted();
        return isUndeclared(problem)
                && (name.equals(name.toUpperCase(Locale.ROOT)) || problem.kind() == SyntaxMessage.EXPECTED_AFTER_MACRO);
    }

    /** Whether a declaration or a directive before the shader could cure it, short of another overload. */
    static boolean isCurableByPrefix(Problem problem) {
        return isUndeclared(problem)
                || Set.of("missing-precision", "unavailable")
                        .contains(problem.kind().code());
    }

    static boolean isUnresolvedInclude(Problem problem) {
        return problem.kind() == PreprocessorMessage.UNRESOLVED_INCLUDE;
    }

    /** Whether it comes of a brace or an {@code else} whose partner is not in the text. */
    static boolean isUnpaired(Problem problem) {
        return problem.kind() == SyntaxMessage.STRAY_BRACE
                || problem.kind() == SyntaxMessage.LEADING_ELSE
                || (problem.kind() == SyntaxMessage.EXPECTED_AFTER
                        && problem.quoted().equals("}"));
    }
}
