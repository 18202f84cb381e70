package org.glslflow.glsl.pp;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;
import org.pcollections.PStack;

/** {@code #define} and {@code #undef}. */
final class MacroDirectives {
    private MacroDirectives() {}

    static void define(Directive directive, boolean isBetweenChunks, SegmentContext context) {
        Macro parsed = macroName(directive, context) == null ? null : parse(directive, context);
        if (parsed == null) {
            return;
        }
        Token name = parsed.name();
        checkOperators(parsed.body(), context);
        Conditional branch = context.conditional;
        Binding.Definition before = context.definition(name.text());
        if (before.isSet()) {
            adopt(name, before, context);
            return;
        }
        Macro.Role role = context.progress == State.Progress.PRELUDE ? Macro.Role.PRELUDE : Macro.Role.ORDINARY;
        if (isBetweenChunks
                && directive.definesFlag()
                && branch != null
                && name.text().equals(branch.tested())) {
            context.conditional = branch.asGuard();
            role = Macro.Role.GUARD;
        }
        Macro macro = new Macro(name, parsed.parameters(), parsed.body(), Conditional.configurable(branch), role);
        Macro old = before.macro();
        if (old != null && !old.isSameDefinitionAs(macro) && old.role != Macro.Role.PRELUDE) {
            context.problems.add(PreprocessorMessage.REDEFINED
                    .at(name.span(), name.text())
                    .with(new Problem.Note(old.name().span(), "first defined here")));
        }
        context.changed.put(name.text(), new Binding.Definition(macro, othersAfterChange(before, context), false));
        context.uses.add(new Preprocessed.MacroUse(name, macro));
    }

    /** The macro that a directive defines, wherever that stands. Null if its parameters are malformed. */
    static @Nullable Macro parse(Directive directive, SegmentContext context) {
        List<String> parameters = directive.hasParameters() ? parameters(directive, context) : null;
        if (directive.hasParameters() && parameters == null) {
            return null;
        }
        List<Token> operands = directive.operands();
        int bodyStart = parameters == null ? 1 : Math.max(3, 2 + 2 * parameters.size());
        return new Macro(
                operands.get(0), parameters, operands.subList(bodyStart, operands.size()), null, Macro.Role.ORDINARY);
    }

    /** A set macro keeps its value, but from here on it is the one that this line defines. */
    private static void adopt(Token name, Binding.Definition set, SegmentContext context) {
        if (set.macro() != null) {
            Macro macro = new Macro(
                    name, null, set.macro().body(), Conditional.configurable(context.conditional), Macro.Role.ORDINARY);
            context.changed.put(name.text(), new Binding.Definition(macro, set.others(), true));
            context.uses.add(new Preprocessed.MacroUse(name, macro));
        }
    }

    static void undefine(Directive directive, SegmentContext context) {
        Token name = macroName(directive, context);
        if (name == null) {
            return;
        }
        directive.requireEnd(1, context);
        Binding.Definition before = context.definition(name.text());
        if (before.macro() != null) {
            context.uses.add(new Preprocessed.MacroUse(name, before.macro()));
            PStack<List<Token>> others = othersAfterChange(before, context);
            boolean isForGood = others.isEmpty() || Conditional.configurable(context.conditional) == null;
            context.changed.put(
                    name.text(), isForGood ? Binding.Definition.NONE : new Binding.Definition(null, others, false));
        } else if (before.isSet()) {
            context.changed.put(name.text(), Binding.Definition.NONE);
        }
    }

    /** A {@code #define} or {@code #undef} that only another configuration sees. */
    static void noteInactive(Directive directive, SegmentContext context) {
        List<Token> operands = directive.operands();
        if (!operands.isEmpty() && operands.get(0).isIdentifier()) {
            Binding.Definition before = context.definition(operands.get(0).text());
            List<Token> body = operands.subList(1, operands.size());
            context.changed.put(
                    operands.get(0).text(),
                    new Binding.Definition(before.macro(), before.others().plus(body), before.isSet()));
        }
    }

    /** A configuration that skips the branch around a change keeps the definition from before it. */
    private static PStack<List<Token>> othersAfterChange(Binding.Definition before, SegmentContext context) {
        Macro old = before.macro();
        boolean survives = old != null && !Objects.equals(old.branch, Conditional.configurable(context.conditional));
        return old != null && survives ? before.others().plus(old.body()) : before.others();
    }

    private static @Nullable Token macroName(Directive directive, SegmentContext context) {
        Token name = directive.identifier(0, "a macro's name", context);
        if (name != null && context.progress != State.Progress.PRELUDE && isReserved(name.text(), context)) {
            context.report(PreprocessorMessage.RESERVED_MACRO, name, name.text());
        }
        return name;
    }

    private static boolean isReserved(String name, SegmentContext context) {
        // With SPIR-V intrinsics, a header may implement an extension, and so define its macro.
        return (name.startsWith("GL_") && !context.language.extensions().contains("GL_EXT_spirv_intrinsics"))
                || name.equals("defined")
                || (name.startsWith("__") && context.predefined(name) != null);
    }

    private static @Nullable List<String> parameters(Directive directive, SegmentContext context) {
        Set<String> parameters = new LinkedHashSet<>();
        for (int i = 2; i > 2 || !directive.has(2, ")"); i += 2) {
            Token parameter = directive.identifier(i, "a parameter's name", context);
            if (parameter == null) {
                return null;
            }
            if (!parameters.add(parameter.text())) {
                context.report(PreprocessorMessage.DUPLICATE_PARAMETER, parameter, parameter.text());
                return null;
            }
            if (directive.has(i + 1, ")")) {
                break;
            }
            if (!directive.has(i + 1, ",")) {
                context.report(PreprocessorMessage.EXPECTED, directive.near(i + 1), "`,` or `)`");
                return null;
            }
        }
        return List.copyOf(parameters);
    }

    /** ES has neither. No specification has {@code #}, but the compilers for Vulkan do. */
    private static void checkOperators(List<Token> body, SegmentContext context) {
        Version version = context.language.version();
        for (int i = 0; i < body.size(); i++) {
            Token token = body.get(i);
            if (token.is("##") && (i == 0 || i == body.size() - 1)) {
                context.report(PreprocessorMessage.PASTE_AT_EDGE, token);
            } else if (version != null
                    && ((token.is("##") && version.isEs())
                            || (token.is("#") && (version.isEs() || version.number() < 140)))) {
                context.report(PreprocessorMessage.NO_SUCH_OPERATOR, token, version, token.text());
            }
        }
    }
}
