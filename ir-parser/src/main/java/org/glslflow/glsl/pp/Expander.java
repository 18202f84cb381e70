package org.glslflow.glsl.pp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/**
 * Expands macros as C does: a replacement is pushed back in front of the input and read again, with its macro switched off
 * until it has been used up. A name that is met while its macro is off stays unexpanded for good.
 */
final class Expander {
    /** Where an invocation that spans lines gets the rest of its text. */
    @FunctionalInterface
    interface Lines {
        Lines NONE = crossDirectives -> null;

        @Nullable
        List<Token> nextCode(boolean crossDirectives);
    }

    /** Tokens waiting to be read: a line, an argument, or the replacement of {@code macro}. */
    private static final class Frame {
        final Token[] tokens;
        final @Nullable Macro macro;
        final @Nullable Frame outer;
        int next;

        Frame(List<Token> tokens, @Nullable Macro macro, @Nullable Frame outer) {
            this.tokens = tokens.toArray(Output.NO_TOKENS);
            this.macro = macro;
            this.outer = outer;
        }
    }

    /** What the expanders of one outermost invocation and of its arguments share. */
    private static final class Invocation {
        final Set<Macro> off = new HashSet<>();
        final Set<Token> spent = Collections.newSetFromMap(new IdentityHashMap<>(2));
        /** What another configuration could have here; null if all agree. */
        @Nullable
        Mentions mentions;

        final List<Token> arguments = new ArrayList<>();
        /** Names in arguments that a macro has no use for, as a switched-off {@code ASSERT(x)} has not. */
        final List<Token> dropped = new ArrayList<>(0);

        Span site;

        Invocation(Span site) {
            this.site = site;
        }
    }

    private final SegmentContext context;
    private final Output output;
    private final Lines lines;
    private final boolean isCondition;
    private final int depth;
    private @Nullable Frame frame;
    private @Nullable Invocation invocation;
    private int invocationStart;

    private Expander(SegmentContext context, Output output, Lines lines, boolean isCondition, int depth) {
        this.context = context;
        this.output = output;
        this.lines = lines;
        this.isCondition = isCondition;
        this.depth = depth;
    }

    /** Expands a line of code, and as many more as an invocation on it needs. */
    static void expand(List<Token> line, Lines more, SegmentContext context, Output output) {
        new Expander(context, output, more, false, 0).run(line);
    }

    /** Expands the rest of a directive, leaving the operands of {@code defined} alone. */
    static List<Token> expandDirective(List<Token> tokens, SegmentContext context) {
        Output output = new Output();
        new Expander(context, output, Lines.NONE, true, 0).run(tokens);
        return output.tokens;
    }

    private void run(List<Token> tokens) {
        frame = new Frame(tokens, null, frame);
        for (Token token = take(); token != null; token = take()) {
            if (depth == 0 && invocation != null && frame != null && frame.outer == null) {
                endInvocation();
            }
            if (!token.isIdentifier() || isOperandOfDefined() || !replace(token)) {
                output.tokens.add(token);
            }
        }
        if (depth == 0) {
            endInvocation();
        }
    }

    private boolean isOperandOfDefined() {
        int last = output.tokens.size() - 1;
        return isCondition
                && last >= 0
                && output.tokens
                        .get(last > 0 && output.tokens.get(last).is("(") ? last - 1 : last)
                        .is("defined");
    }

    private @Nullable Token take() {
        Token token = peek();
        if (frame != null) {
            frame.next++;
        }
        return token;
    }

    private @Nullable Token peek() {
        for (; frame != null; frame = frame.outer) {
            if (frame.next < frame.tokens.length) {
                return frame.tokens[frame.next];
            }
            if (frame.macro != null && invocation != null) {
                invocation.off.remove(frame.macro);
            }
        }
        return null;
    }

    private @Nullable Token peekAcrossLines(boolean crossDirectives) {
        if (peek() == null) {
            List<Token> line = lines.nextCode(crossDirectives);
            if (line != null) {
                frame = new Frame(line, null, frame);
            }
        }
        return peek();
    }

    /** Whether the name has been dealt with, rather than being ordinary code. */
    private boolean replace(Token name) {
        Binding.Definition definition = context.definition(name.text());
        if (definition == Binding.Definition.NONE) {
            return replacePredefined(name);
        }
        Invocation current = begin(name);
        Macro macro = definition.macro();
        if (!definition.others().isEmpty()
                || (macro != null
                        && macro.branch != null
                        && !Conditional.encloses(macro.branch, context.conditional))) {
            current.mentions = current.mentions == null ? new Mentions() : current.mentions;
            for (List<Token> other : definition.others()) {
                current.mentions.add(other, context);
            }
        }
        if (macro == null || current.spent.contains(name)) {
            return false;
        }
        if (current.off.contains(macro)) {
            current.spent.add(name);
            return false;
        }
        List<String> parameters = macro.parameters();
        if (parameters == null) {
            push(macro, name, List.of(), current);
            return true;
        }
        Token next = peekAcrossLines(false);
        if (next == null || !next.is("(")) {
            return false;
        }
        invoke(macro, parameters.size(), name, current);
        return true;
    }

    private boolean replacePredefined(Token name) {
        String value = context.predefined(name.text());
        if (value != null) {
            Token.Expansion from = new Token.Expansion(name, begin(name).site, Token.Expansion.Role.BODY, true);
            output.tokens.add(new Token(Token.Kind.INTEGER, value, name.span(), from));
        }
        return value != null;
    }

    private Invocation begin(Token name) {
        if (invocation == null) {
            invocation = new Invocation(name.span());
            invocationStart = output.tokens.size();
        }
        return invocation;
    }

    private void endInvocation() {
        Invocation ended = invocation;
        invocation = null;
        if (ended == null || (ended.mentions == null && ended.dropped.isEmpty())) {
            return;
        }
        List<Token> produced = output.tokens.subList(invocationStart, output.tokens.size());
        // Other statements are opaque. Another type, operator or expression is compiled, where a claim rests on it.
        if (ended.mentions != null
                && (ended.mentions.hasStatement() || produced.stream().anyMatch(Mentions::showsStatement))) {
            ended.mentions.add(ended.arguments, context);
            output.addAlternative(invocationStart, ended.mentions);
        } else if (!ended.dropped.isEmpty()) {
            // The author passed them for the day when the macro is switched on, so they count as used.
            Mentions dropped = new Mentions();
            dropped.add(ended.dropped, context);
            output.addAlternative(invocationStart, dropped);
        }
    }

    private void invoke(Macro macro, int expected, Token name, Invocation current) {
        List<Token> call = takeCall();
        context.budget.expand(call.size());
        List<List<Token>> arguments = splitArguments(call);
        if (arguments == null) {
            // What follows is read again as code, so that the statements after the broken one are still checked.
            context.report(PreprocessorMessage.UNCLOSED_CALL, name, name.text());
            output.tokens.add(new Token(Token.Kind.HOLE, name.text(), name.span(), name.expansion()));
            frame = new Frame(call, null, frame);
            return;
        }
        Token closing = call.get(call.size() - 1);
        if (depth == 0 && closing.expansion() == null) {
            current.arguments.addAll(call);
            current.site = current.site.to(closing.span());
            output.tokens
                    .subList(invocationStart, output.tokens.size())
                    .replaceAll(token -> resited(token, current.site));
        }
        int given = expected == 0 && call.size() == 2 ? 0 : arguments.size();
        if (given == expected) {
            noteDropped(macro, arguments, current);
            push(macro, name, arguments, current);
        } else {
            context.uses.add(new Preprocessed.MacroUse(name, macro));
            context.report(
                    PreprocessorMessage.ARGUMENT_COUNT, name, name.text(), expected, expected == 1 ? "" : "s", given);
            output.tokens.add(new Token(Token.Kind.HOLE, name.text(), current.site, name.expansion()));
        }
    }

    private static void noteDropped(Macro macro, List<List<Token>> arguments, Invocation current) {
        for (int i = 0; i < arguments.size(); i++) {
            if (macro.drops(i)) {
                arguments.get(i).stream().filter(Token::isIdentifier).forEach(current.dropped::add);
            }
        }
    }

    private static Token resited(Token token, Span site) {
        Token.Expansion from = token.expansion();
        return from == null
                ? token
                : new Token(
                        token.kind(),
                        token.text(),
                        token.span(),
                        new Token.Expansion(from.name(), site, from.role(), from.isConfigured()));
    }

    /** From the opening parenthesis to its match or, if that is missing, to the end of the enclosing block. */
    private List<Token> takeCall() {
        List<Token> call = new ArrayList<>();
        int parentheses = 0;
        int braces = 0;
        do {
            boolean startsLine = peek() == null;
            Token token = peekAcrossLines(true);
            if (token == null || (startsLine && braces <= 0 && token.is("}"))) {
                break;
            }
            call.add(token);
            take();
            parentheses += token.nesting('(', ')');
            braces += token.nesting('{', '}');
        } while (parentheses > 0);
        return call;
    }

    private static @Nullable List<List<Token>> splitArguments(List<Token> call) {
        List<List<Token>> arguments = new ArrayList<>();
        int parentheses = 1;
        int start = 1;
        for (int i = 1; i < call.size(); i++) {
            parentheses += call.get(i).nesting('(', ')');
            if (parentheses == 0 || (parentheses == 1 && call.get(i).is(","))) {
                arguments.add(call.subList(start, i));
                start = i + 1;
            }
        }
        return parentheses == 0 ? arguments : null;
    }

    private void push(Macro macro, Token name, List<List<Token>> arguments, Invocation current) {
        context.uses.add(new Preprocessed.MacroUse(name, macro));
        Replacement replacement =
                new Replacement(macro, name, current.site, current.mentions != null, context, current.spent);
        List<Token> tokens = replacement.with(arguments, argument -> {
            PreprocessorLimits.nest(depth + 1);
            Expander inner = new Expander(context, new Output(), Lines.NONE, isCondition, depth + 1);
            inner.invocation = current;
            inner.run(argument);
            return inner.output.tokens;
        });
        current.off.add(macro);
        frame = new Frame(tokens, macro, frame);
    }
}
