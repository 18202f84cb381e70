package org.glslflow.host;

import java.util.List;
import java.util.function.Predicate;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Any other program: it may add anything to a shader that is not complete. It has the habits of many small engines. */
final class UnknownHost extends Host {
    private record Shape(boolean isCutOut) {}

    UnknownHost() {
        super("none");
    }

    @Override
    List<String> sectionMarkers() {
        return List.of("#shader ", "#type ");
    }

    /** A comment that is only a tag, such as VTK's {@code //VTK::Color::Impl}, or a pragma for a tool. */
    @Override
    List<String> splicePoints() {
        return List.of(
                "/[/*]\\s*(?:\\w+(?:::\\w+){2,}|\\{\\{.*}}|\\$\\{?\\w+}?|%+\\w+%+|__\\w+__|@\\w+@|<<\\w+>>)\\s*(?:\\*/)?",
                "#\\s*pragma\\s+(?:\\w+\\s*:|\\$?\\{|(?:import|insert|inject|require|use|body)\\b).*");
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        return new Environment();
    }

    /** A piece of a shader may open what another closes, and its engine may have a preprocessor of its own. */
    static Environment forFragment(Environment environment, Text text) {
        return environment
                .accepting(Problems::isUnpaired)
                .accepting(problem -> problem.kind().code().equals("syntax")
                        && text.derive(Shape.class, previous -> new Shape(isCutOut(text))).isCutOut)
                .atMost(Severity.WARNING, problem -> problem.kind().code().equals("preprocessor"));
    }

    /** Whether a piece is part of one statement, or begins or ends in the middle of a {@code switch} or of a list. */
    private static boolean isCutOut(Text piece) {
        List<String> tokens =
                Scanner.withoutComments(piece).stream().map(Token::text).toList();
        return firstOf(tokens, ";", "{").isEmpty()
                || firstOf(tokens, "switch", "case").equals("case")
                || firstOf(tokens, "(", ")", ";", "{").equals(")")
                || List.of(",", "(").contains(tokens.get(tokens.size() - 1));
    }

    private static String firstOf(List<String> tokens, String... wanted) {
        return tokens.stream().filter(List.of(wanted)::contains).findFirst().orElse("");
    }

    /** The program that loads a shader may replace or define a name in capitals, and register text for an include. */
    static void forLoaders(Environment environment, Loaders loaders) {
        Predicate<Problem> isSupplied = problem -> loaders.any(names -> names.has(problem.quoted()));
        environment
                .accepting(problem -> Problems.isUndeclaredMacro(problem) && isSupplied.test(problem))
                .atMost(Severity.HINT, problem -> Problems.isUnresolvedInclude(problem) && isSupplied.test(problem));
    }
}
