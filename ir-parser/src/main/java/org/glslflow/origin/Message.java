package org.glslflow.origin;

import java.util.List;
import java.util.Locale;

/** A kind of problem. Each phase keeps all of its own in one enum. */
public interface Message {
    /** What could make a problem go away without changing the file, if it is only a piece of a shader. */
    enum Cure {
        /** Nothing: the problem always shows. */
        NONE,
        /** Text that a host or an includer adds, such as a declaration or the function around a statement. */
        DECLARATION,
        /** A {@code #version} or {@code #extension} line that a host or a missing header adds. */
        DIRECTIVE
    }

    /**
     * All that there is to say about a kind of problem.
     *
     * @param code what users see, such as {@code unknown-name}
     * @param pattern for {@link String#format}
     */
    record Template(String code, Severity severity, Cure cure, String pattern) {}

    Template template();

    default String code() {
        return template().code();
    }

    default Severity severity() {
        return template().severity();
    }

    default Cure cure() {
        return template().cure();
    }

    default Problem at(Span span, Object... arguments) {
        return new Problem(
                this, String.format(Locale.ROOT, template().pattern(), arguments), span, List.of(), List.of());
    }
}
