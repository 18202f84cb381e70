package org.glslflow.glsl.check;

import org.glslflow.origin.Message;
import org.glslflow.origin.Severity;

/** Everything that the checker reports. */
public enum SemanticError implements Message {
    UNKNOWN_VARIABLE("unknown-name", Cure.DECLARATION, "`%s` is not declared"),
    UNKNOWN_FUNCTION("unknown-name", Cure.DECLARATION, "no function `%s` is declared before this call"),
    UNKNOWN_TYPE("unknown-name", Cure.DECLARATION, "no type `%s` is declared"),
    UNKNOWN_QUALIFIER("unknown-name", Cure.DECLARATION, "`%s` is not a qualifier"),
    UNKNOWN_BUILT_IN("unknown-name", Cure.DIRECTIVE, "there is no built-in `%s`"),
    UNKNOWN_FIELD("unknown-field", "`%s` has no field `%s`"),
    UNKNOWN_METHOD("unknown-field", "`%s` has no method `%s`"),
    WRONG_KIND_OF_NAME("misused-name", "`%s` is %s, not %s"),
    NOT_IN_VERSION("unavailable", Cure.DIRECTIVE, "GLSL %s does not have %s%s"),
    NOT_IN_STAGE("unavailable", Cure.DIRECTIVE, "%s shaders do not have %s"),
    NOT_ON_TARGET("unavailable", Cure.DIRECTIVE, "GLSL for %s does not have %s"),
    NOT_REDECLARED("unavailable", "`%s` was left out when `%s` was redeclared"),

    REDEFINITION("redefinition", "`%s` is already declared in this scope"),
    FUNCTION_REDEFINITION("redefinition", "`%s` already has a body"),
    RESULT_MISMATCH("redefinition", "this has the parameters of the earlier `%s`, but another return type"),
    PROTOTYPE_MISMATCH("redefinition", "this differs in %s from the earlier `%s`"),
    BUILT_IN_REDEFINITION("redefinition", "GLSL ES does not allow the built-in `%s` to be %s"),
    RESERVED_PREFIX("reserved-name", "names that start with `gl_` are reserved"),

    NAME_TOO_LONG("reserved-name", "GLSL ES allows a name at most %d characters"),
    BAD_LITERAL("invalid-literal", "`%s` is not a valid number"),
    LITERAL_TOO_LARGE("invalid-literal", "`%s` does not fit in %d bits"),
    MISPLACED_STRING("invalid-literal", "a string can only be the format of a printing function"),
    TYPE_MISMATCH("type-mismatch", "expected `%s`, found `%s`"),
    ASSIGNED_CONDITION("type-mismatch", "a condition must be `bool`, and this assigns `%s`; to compare, use `==`"),
    NOT_AN_INTEGER("type-mismatch", "%s must be an integer, not `%s`"),
    BAD_OPERAND("type-mismatch", "`%s` cannot be applied to `%s`"),
    BAD_OPERANDS("type-mismatch", "`%s` cannot be applied to `%s` and `%s`"),
    BRANCH_MISMATCH("type-mismatch", "the branches have different types, `%s` and `%s`"),
    NOT_INDEXABLE("type-mismatch", "`%s` cannot be indexed"),
    BAD_SWIZZLE("invalid-swizzle", "`%s` has no component `%s`"),
    MIXED_SWIZZLE("invalid-swizzle", "`%s` mixes letters from `xyzw`, `rgba` and `stpq`"),
    LONG_SWIZZLE("invalid-swizzle", "a swizzle has at most four components"),
    OUT_OF_BOUNDS("index-out-of-bounds", "index %d is outside `%s`"),
    SIZE_BELOW_INDEX("index-out-of-bounds", "`%s` gets %d elements here, but was already indexed with %d"),
    UNSIZED_USE("unsized-array", "%s needs an array whose size is declared"),
    SPECIALIZED_LENGTH("unsized-array", "%s cannot take a whole array whose length is a specialization constant"),
    NOT_CONSTANT("not-constant", "%s must be a constant expression"),
    GLOBAL_NOT_CONSTANT("not-constant", Cure.DECLARATION, "the initializer of %s must be a constant expression"),

    NOT_ASSIGNABLE("not-assignable", "only a variable, or a part of one, can be assigned or passed as `out`"),
    READ_ONLY("not-assignable", "`%s` cannot be written, because it is %s"),
    REPEATED_COMPONENT("not-assignable", "a swizzle that repeats a component cannot be written"),
    FOREIGN_VERTEX("not-assignable", "a per-vertex output can only be written at the index `gl_InvocationID`"),
    WRITE_ONLY("not-readable", "`%s` cannot be read, because it is `writeonly`"),

    NO_OVERLOAD("no-matching-overload", Cure.DECLARATION, "no overload of `%s` takes `(%s)`; the nearest %s"),
    NO_BUILT_IN_OVERLOAD("no-matching-overload", Cure.DIRECTIVE, NO_OVERLOAD.template.pattern()),
    BAD_ARGUMENT("no-matching-overload", Cure.DECLARATION, "expected `%s`, found `%s`, in a call of `%s`"),
    ARGUMENT_COUNT("no-matching-overload", Cure.DECLARATION, "expected %s, found %d, in a call of `%s`"),
    AMBIGUOUS_CALL("ambiguous-call", Cure.DIRECTIVE, "this call fits both `%s` and `%s`"),
    ARGUMENT_KIND("invalid-argument", "this argument of `%s` must be %s"),
    NO_PAYLOAD(
            "invalid-argument",
            Cure.DECLARATION,
            "no `%sEXT` variable with `location = %d` is declared before this call"),
    MISPLACED_SAMPLER(
            "invalid-argument",
            "a sampler that is made here can only be passed straight to a built-in function; pass the texture and the `sampler` apart"),
    DROPPED_QUALIFIER("invalid-argument", "the argument is `%s`, and the parameter is not"),
    MISPLACED_CALL("misplaced-call", "`%s` can only be called in `main`, outside control flow and before any `return`"),
    RECURSION("recursion", "`%s` calls itself%s, and GLSL has no recursion"),

    NOT_CONSTRUCTIBLE("invalid-constructor", "`%s` has no constructor"),
    BAD_COMPONENT("invalid-constructor", "`%s` cannot be made from `%s`"),
    TOO_FEW_COMPONENTS("invalid-constructor", "`%s` needs %d components, and gets %d"),
    UNUSED_ARGUMENT("invalid-constructor", "`%s` is already complete before this argument"),
    MATRIX_NOT_ALONE("invalid-constructor", "a matrix that makes another matrix must be the only argument"),
    PART_COUNT("invalid-constructor", "`%s` needs %s, and gets %d"),
    NOT_A_COMPOSITE("invalid-initializer", "`%s` cannot be initialized with braces"),
    MISSING_INITIALIZER("invalid-initializer", "the constant `%s` needs an initializer"),
    FORBIDDEN_INITIALIZER("invalid-initializer", "%s cannot have an initializer"),

    TOP_LEVEL_STATEMENT("misplaced-statement", Cure.DECLARATION, "a statement must be inside a function"),
    MISPLACED("misplaced-statement", "%s can only be %s"),
    STATEMENT_BEFORE_LABEL("invalid-switch", "a `switch` must start with a label"),
    LABEL_AT_END("invalid-switch", "the last label of a `switch` needs a statement after it"),
    DUPLICATE_LABEL("invalid-switch", "this `switch` already has this label"),
    MISSING_RETURN_VALUE("invalid-return", "`%s` must return `%s`"),
    UNEXPECTED_RETURN_VALUE("invalid-return", "`%s` is `void`, and cannot return a value"),
    NO_RETURN("invalid-return", Cure.DECLARATION, "`%s` must return `%s`, but has no `return`"),
    BAD_MAIN("invalid-main", "`main` must be declared as `void main()`"),

    REDECLARED_AFTER_USE("invalid-redeclaration", "`%s` must be redeclared before it is used"),
    CONFLICTING_OUTPUTS("conflicting-outputs", "a shader cannot write both `%s` and `%s`"),

    BAD_REDECLARATION("invalid-redeclaration", "`%s` must be redeclared %s"),
    MISPLACED_QUALIFIER("invalid-qualifier", "`%s` cannot be put on %s"),
    CONFLICTING_QUALIFIERS("invalid-qualifier", "`%s` conflicts with the earlier `%s`"),
    MISSING_QUALIFIER("missing-qualifier", "%s needs %s"),
    UNKNOWN_LAYOUT("unknown-name", Cure.DECLARATION, "`%s` is not a layout qualifier"),
    BAD_LAYOUT("invalid-layout", "`%s` %s"),
    LOCATION_TAKEN("invalid-layout", "location %d is already used by `%s`"),
    LOCATION_SHARED(
            "invalid-layout",
            "location %d is shared with `%s`, so it needs the same kind of number and the same interpolation"),
    COUNTERS_OVERLAP("invalid-layout", "`%s` overlaps the counter `%s`, at offset %d"),
    CAPTURES_OVERLAP("invalid-layout", "`%s` overlaps `%s` in its transform feedback buffer, at byte %d"),
    CAPTURE_PAST_STRIDE("invalid-layout", "`%s` ends at byte %d, past the `xfb_stride` of %d"),
    NO_WORK_GROUP_SIZE(
            "invalid-layout", Cure.DECLARATION, "`gl_WorkGroupSize` needs an earlier `layout(local_size_x = ...) in;`"),
    NOT_ARRAYED("invalid-array", "this %s has an element for each vertex, so it must be an array"),
    VERTEX_COUNT("invalid-array", "this is for %d vertices, but the shader has %d"),

    MISSING_TYPE("invalid-type", Cure.DECLARATION, "`%s` needs a type"),

    TYPE_ARGUMENT_COUNT("invalid-type", "`%s` takes %d arguments in angle brackets, not %d"),
    BAD_ARRAY_SIZE("invalid-array", "the size of an array must be positive, not %d"),
    MISSING_SIZE("unsized-array", "this array needs a size"),
    FORBIDDEN_TYPE("invalid-type", "%s cannot be of type `%s`"),
    MISPLACED_STRUCT("invalid-type", "a struct cannot be defined %s"),
    EMPTY_STRUCT("invalid-type", "%s needs at least one member"),
    MISSING_PRECISION(
            "missing-precision",
            Cure.DIRECTIVE,
            "`%1$s` has no default precision here; put `precision highp %1$s;` before it, or qualify it"),
    BAD_PRECISION("invalid-precision", "`%s` cannot have %s"),

    BEYOND_APPENDIX_A("es100-limit", Severity.WARNING, Cure.NONE, "in the web's GLSL ES 1.00, %s"),

    INTEGER_DIVISION("integer-division", Severity.WARNING, Cure.NONE, "this divides integers, so it is %s and not %s"),

    NONCONFORMING("nonconforming", Severity.WARNING, Cure.NONE, "%s (glslang lets this pass)"),
    /** The same, for what text that we cannot see may cure. */
    NONCONFORMING_CURABLE("nonconforming", Severity.WARNING, Cure.DECLARATION, NONCONFORMING.template.pattern());

    private final Template template;

    SemanticError(String code, String pattern) {
        this(code, Cure.NONE, pattern);
    }

    SemanticError(String code, Cure cure, String pattern) {
        this(code, Severity.ERROR, cure, pattern);
    }

    SemanticError(String code, Severity severity, Cure cure, String pattern) {
        template = new Template(code, severity, cure, pattern);
    }

    @Override
    public Template template() {
        return template;
    }
}
