package org.glslflow.glsl.pp;

import org.glslflow.origin.Message;
import org.glslflow.origin.Severity;

/** Everything that the preprocessor can say. */
public enum PreprocessorMessage implements Message {
    UNCLOSED_COMMENT("this comment is never closed"),
    UNKNOWN_DIRECTIVE("preprocessor", Severity.ERROR, Cure.DECLARATION, "`#%s` is not a directive"),
    EXPECTED("expected %s"),
    TRAILING_TOKENS("unexpected text after `#%s`"),
    ERROR_DIRECTIVE("error-directive", Severity.ERROR, Cure.DECLARATION, "#error %s"),

    UNCLOSED_GROUP("this `#%s` has no `#endif`"),
    NO_GROUP("`#%s` without an `#if`"),
    AFTER_ELSE("`#%s` after `#else`"),
    UNDEFINED_IN_CONDITION(
            "preprocessor", Severity.ERROR, Cure.DECLARATION, "`%s` is not defined, which GLSL ES does not take as 0"),
    UNDEFINED_FUNCTION_MACRO("preprocessor", Severity.ERROR, Cure.DECLARATION, "`%s` is not a macro"),
    FLOAT_IN_CONDITION("preprocessor", Severity.ERROR, Cure.DIRECTIVE, "the preprocessor computes with integers only"),
    DIVISION_BY_ZERO("preprocessor", Severity.ERROR, Cure.DECLARATION, "division by zero"),

    RESERVED_MACRO("preprocessor", Severity.ERROR, Cure.DIRECTIVE, "the macro name `%s` is reserved"),
    REDEFINED("preprocessor", Severity.ERROR, Cure.DIRECTIVE, "`%s` is already defined differently"),
    DUPLICATE_PARAMETER("the macro already has a parameter `%s`"),
    PASTE_AT_EDGE("`##` needs a token on each side"),
    INVALID_PASTE("pasting `%s` and `%s` does not give one token"),
    NO_SUCH_OPERATOR("preprocessor", Severity.ERROR, Cure.DIRECTIVE, "GLSL %s has no `%s` operator"),
    UNCLOSED_CALL("this call of the macro `%s` has no closing `)`"),
    ARGUMENT_COUNT("the macro `%s` takes %d argument%s, not %d"),

    UNKNOWN_VERSION("there is no GLSL version `%s`"),
    VERSION_NOT_FIRST(
            "preprocessor", Severity.ERROR, Cure.DIRECTIVE, "`#version` must come before everything but comments"),
    VERSION_NOT_ON_FIRST_LINE("in GLSL ES, `#version` must be on the first line"),
    VERSION_NOT_ON_TARGET("unavailable", Severity.ERROR, Cure.NONE, "the target does not compile GLSL %s"),
    VERSION_REPEATED("the version is already set"),
    EXTENSION_TOO_LATE(
            "late-extension",
            Severity.WARNING,
            Cure.DIRECTIVE,
            "some GLSL ES compilers reject an `#extension` that comes after code"),
    EXTENSION_TOO_LATE_FOR_MESA(
            "late-extension",
            Severity.HINT,
            Cure.DIRECTIVE,
            "Mesa's drivers reject an `#extension` that comes after code"),
    DEFINED_FROM_MACRO(
            "defined-from-macro",
            Severity.WARNING,
            Cure.NONE,
            "this expands to `defined`, which GLSL leaves undefined and some drivers reject"),
    PRAGMA_IN_FUNCTION("`#pragma %s` can only be used outside functions"),
    ALL_EXTENSIONS("`all` can only be set to `warn` or `disable`"),
    UNKNOWN_EXTENSION(
            "unknown-extension",
            Severity.INFO,
            Cure.NONE,
            "`%s` is not a known extension, so names that it may declare are not checked"),
    UNKNOWN_EXTENSION_REQUIRED(
            "unknown-extension", Severity.ERROR, Cure.NONE, "`%s` is required, and is not a known extension"),
    UNAVAILABLE_EXTENSION(
            "unavailable-extension",
            Severity.ERROR,
            Cure.DIRECTIVE,
            "`%s` is not available in this version, stage or target"),
    INVARIANT_IN_FRAGMENT("`invariant(all)` cannot be used in a fragment shader"),

    UNRESOLVED_INCLUDE(
            "unresolved-include",
            Severity.WARNING,
            Cure.NONE,
            "cannot find `%s`, so names that it may declare are not checked"),
    INCLUDE_CYCLE(
            "include-cycle",
            Severity.ERROR,
            Cure.DIRECTIVE,
            "`%s` includes itself without end: it needs an include guard"),
    LIMIT("limit", Severity.ERROR, Cure.NONE, "%s, so this shader is not checked");

    private final Template template;

    PreprocessorMessage(String pattern) {
        this("preprocessor", Severity.ERROR, Cure.NONE, pattern);
    }

    PreprocessorMessage(String code, Severity severity, Cure cure, String pattern) {
        template = new Template(code, severity, cure, pattern);
    }

    @Override
    public Template template() {
        return template;
    }
}
