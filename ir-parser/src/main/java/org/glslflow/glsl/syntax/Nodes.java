package org.glslflow.glsl.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.antlr.v4.runtime.Token;
import org.glslflow.glsl.syntax.Expression.Unary.Operator;
import org.glslflow.ir.Op;
import org.glslflow.origin.Origin;

/** Builds the nodes that take more than a constructor call. Each ends at the parser's cursor. */
final class Nodes {
    private static final Map<String, Op> BINARY = binaryOperators();

    private static final Map<String, Statement.Jump.Kind> EXTENSION_JUMPS = Map.of(
            "demote", Statement.Jump.Kind.DEMOTE,
            "terminateInvocation", Statement.Jump.Kind.TERMINATE_INVOCATION,
            "terminateRayEXT", Statement.Jump.Kind.TERMINATE_RAY,
            "ignoreIntersectionEXT", Statement.Jump.Kind.IGNORE_INTERSECTION);

    private final Tokens tokens;
    private final SyntaxErrors complaints;
    private final RecoveringParser parser;

    Nodes(Tokens tokens, SyntaxErrors complaints, RecoveringParser parser) {
        this.tokens = tokens;
        this.complaints = complaints;
        this.parser = parser;
    }

    private static Map<String, Op> binaryOperators() {
        Map<String, Op> operators = new HashMap<>();
        for (Op op : EnumSet.range(Op.ADD, Op.OR)) {
            operators.put(op.symbol, op);
        }
        return operators;
    }

    static boolean isExtensionJump(String word) {
        return EXTENSION_JUMPS.containsKey(word);
    }

    static Statement.Jump.Kind jumpKind(String word) {
        return switch (word) {
            case "break" -> Statement.Jump.Kind.BREAK;
            case "continue" -> Statement.Jump.Kind.CONTINUE;
            default -> EXTENSION_JUMPS.getOrDefault(word, Statement.Jump.Kind.DISCARD);
        };
    }

    /** Grows a list that is mostly empty or has one element, and so starts out immutable. */
    static <T> List<T> appended(List<T> list, T element) {
        List<T> longer = list instanceof ArrayList ? list : new ArrayList<>(list);
        longer.add(element);
        return longer;
    }

    /** Tells whether the member was understood. */
    static boolean addMember(List<Declaration.Variables> members, Statement member) {
        return member instanceof Declaration.Variables variables && members.add(variables);
    }

    /** A broken statement that has nothing worth keeping would only earn a second error. */
    static Statement unlessPointless(Statement broken) {
        boolean isPointless = broken instanceof Declaration.Qualifiers
                || broken instanceof Declaration.DefaultPrecision
                || (broken instanceof Statement.Return exit && exit.value() == null)
                || (broken instanceof Declaration.Variables variables
                        && variables.declarators().stream()
                                .allMatch(declarator -> declarator.name().isMissing())
                        && !(variables.type().specifier() instanceof TypeSpecifier.Struct));
        return isPointless ? new Statement.Opaque(List.of(), broken.origin()) : broken;
    }

    Name name(Token word) {
        int index = word.getTokenIndex();
        return new Name(tokens.isHole(index) ? "" : word.getText(), Origin.token(index));
    }

    Name declared(Token word) {
        complaints.checkDeclaredName(word.getTokenIndex());
        return name(word);
    }

    Qualifier unknownQualifier(Token word) {
        return new Qualifier.Unknown(name(word).text(), parser.from(word));
    }

    TypeSpecifier type(Token word, List<Expression> arguments, List<Dimension> dimensions) {
        return tokens.isHole(word.getTokenIndex())
                ? new TypeSpecifier.Opaque(dimensions, parser.from(word))
                : new TypeSpecifier.Named(name(word), arguments, dimensions, parser.from(word));
    }

    Statement attributed(List<Attribute> attributes, Statement statement, Origin origin) {
        if (statement instanceof Declaration.Function function) {
            List<Attribute> all = new ArrayList<>(attributes);
            all.addAll(function.attributes());
            return new Declaration.Function(
                    all, function.returnType(), function.name(), function.parameters(), function.body(), origin);
        }
        return new Statement.Attributed(attributes, statement, origin);
    }

    Expression identifier(Token word) {
        return unlessHalfTyped(new Expression.Identifier(word.getText(), parser.from(word)));
    }

    Expression member(Expression receiver, Name member) {
        Expression selection = new Expression.Member(receiver, member, since(receiver));
        return member.isMissing() ? selection : unlessHalfTyped(selection);
    }

    Expression methodCall(Expression receiver, Name method, List<Expression> arguments) {
        return new Expression.MethodCall(receiver, method, arguments, since(receiver));
    }

    Expression literal(Token token) {
        Expression.Literal.Kind kind =
                switch (tokens.chunk.token(token.getTokenIndex()).kind()) {
                    case INTEGER -> Expression.Literal.Kind.INTEGER;
                    case FLOAT -> Expression.Literal.Kind.FLOAT;
                    case STRING -> Expression.Literal.Kind.STRING;
                    default -> Expression.Literal.Kind.BOOL;
                };
        return new Expression.Literal(kind, token.getText(), parser.from(token));
    }

    Expression prefix(Token symbol, Expression operand) {
        Operator operator = switch (symbol.getText()) {
            case "+" -> Operator.PLUS;
            case "-" -> Operator.MINUS;
            case "!" -> Operator.NOT;
            case "~" -> Operator.COMPLEMENT;
            case "++" -> Operator.PRE_INCREMENT;
            default -> Operator.PRE_DECREMENT;
        };
        return new Expression.Unary(operator, operand, parser.from(symbol));
    }

    Expression postfix(Expression operand, Token symbol) {
        Operator operator = symbol.getText().equals("++") ? Operator.POST_INCREMENT : Operator.POST_DECREMENT;
        return new Expression.Unary(operator, operand, since(operand));
    }

    Expression binary(Expression left, Token symbol, Expression right) {
        return new Expression.Binary(Objects.requireNonNull(BINARY.get(symbol.getText())), left, right, since(left));
    }

    Expression assignment(Expression target, Token symbol, Expression value) {
        String text = symbol.getText();
        Op operator = text.length() == 1 ? null : BINARY.get(text.substring(0, text.length() - 1));
        return new Expression.Assignment(operator, target, value, since(target));
    }

    Expression sequence(List<Expression> parts) {
        return unlessCutShort(parts.size() == 1 ? parts.get(0) : new Expression.Sequence(parts, since(parts.get(0))));
    }

    Expression initializerList(List<Expression> elements, Token open) {
        return parser.isIntact(open)
                ? new Expression.InitializerList(elements, parser.from(open))
                : new Expression.Opaque(elements, parser.from(open));
    }

    /** What a stray token interrupts is not all that the author meant, so its type says nothing. */
    Expression unlessCutShort(Expression expression) {
        int next = tokens.index();
        boolean isCutShort =
                parser.failsAt(next) && !tokens.startsLine(next) && !(expression instanceof Expression.Opaque);
        return isCutShort ? new Expression.Opaque(List.of(expression), expression.origin()) : expression;
    }

    /** The name just before a syntax error is likely the one being typed. */
    private Expression unlessHalfTyped(Expression name) {
        return parser.failsAt(tokens.index()) ? new Expression.Opaque(List.of(name), name.origin()) : name;
    }

    private Origin since(Node first) {
        return new Origin(first.origin().start(), tokens.index());
    }
}
