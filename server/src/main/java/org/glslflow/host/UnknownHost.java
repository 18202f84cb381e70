package org.glslflow.host;

import java.util.List;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.origin.Severity;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Any other program: it may add anything to a shader that is not complete. It has the habits of many small engines. */
final class UnknownHost extends Host {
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
                "#\\s*pragma\\s+(?:\\w+\\s*:|(?:import|insert|inject|require|use|body)\\b).*");
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        return new Environment();
    }

    /** A piece of a shader may open what another closes, and its engine may have a preprocessor of its own. */
    static Environment forFragment(Environment environment, Text text) {
        boolean isPartOfStatement = text.toString().chars().noneMatch(c -> c == ';' || c == '{');
        return environment
                .accepting(Problems::isUnpaired)
                .accepting(problem -> isPartOfStatement && problem.kind().code().equals("syntax"))
                .atMost(Severity.WARNING, problem -> problem.kind().code().equals("preprocessor"));
    }
}
