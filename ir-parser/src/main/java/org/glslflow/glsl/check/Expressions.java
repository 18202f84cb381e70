package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;

/** Checks expressions, by handing each kind to the class that knows it, and resolves the names of variables. */
final class Expressions {
    private final CheckContext cx;
    private final Literals literals;
    private final OperatorTypes operators;
    private final Selections selections;
    private final Calls calls;
    private final Map<String, VariableSymbol> undeclared = new HashMap<>();

    Expressions(CheckContext cx) {
        this.cx = cx;
        literals = new Literals(cx);
        operators = new OperatorTypes(cx);
        selections = new Selections(cx);
        calls = new Calls(cx);
    }

    /** An expression whose value is read. */
    TypedExpr value(Expression expression) {
        TypedExpr checked = operand(expression);
        cx.accesses.read(checked);
        return checked;
    }

    /** As {@link #value}, where {@link AccessRules#readInPassing} applies. */
    TypedExpr valueInPassing(Expression expression) {
        TypedExpr checked = operand(expression);
        cx.accesses.readInPassing(checked);
        return checked;
    }

    /** An expression that may be read, written or selected from; the caller tells {@link AccessRules} which. */
    TypedExpr operand(Expression expression) {
        TypedExpr checked = dispatch(expression);
        cx.names.addType(expression.origin(), checked.type());
        return checked;
    }

    TypedExpr condition(Expression expression) {
        if (expression instanceof Expression.Assignment assignment && assignment.operator() == null) {
            return assignedCondition(assignment);
        }
        return cx.conversions.coerce(value(expression), Type.BOOL);
    }

    /** {@code if (x = 1.0)} is one mistake, whatever else is wrong with the assignment. */
    private TypedExpr assignedCondition(Expression.Assignment assignment) {
        int before = cx.reporter.problems().size();
        TypedExpr value = value(assignment);
        if (Shapes.agree(value.type(), Type.BOOL)) {
            return value;
        }
        if (cx.reporter.problems().size() == before) {
            cx.report(SemanticError.ASSIGNED_CONDITION, assignment.origin(), value.type());
        }
        return new TypedExpr.Opaque(List.of(value), false, Type.BOOL, assignment.origin());
    }

    /** The value if it may be an integer, and otherwise an opaque one after an error. */
    TypedExpr integer(TypedExpr value, String what) {
        if (value.type() instanceof Type.Numeric small && cx.smallTypes.isOnlyStored(small.scalar())) {
            cx.smallTypes.require(small, "indices and selectors that are", value.origin());
        }
        if (Shapes.isInteger(value.type()) || Shapes.isUnknown(value.type())) {
            return value;
        }
        cx.report(SemanticError.NOT_AN_INTEGER, value.origin(), what, value.type());
        return unknown(List.of(value), value.origin());
    }

    private TypedExpr dispatch(Expression expression) {
        if (expression instanceof Expression.Identifier identifier) {
            return variable(identifier.name(), identifier.origin());
        } else if (expression instanceof Expression.Literal literal) {
            return literals.check(literal);
        } else if (expression instanceof Expression.Binary binary) {
            return operators.binary(binary);
        } else if (expression instanceof Expression.Member member) {
            return selections.member(member);
        } else if (expression instanceof Expression.Call call) {
            return calls.check(call);
        } else if (expression instanceof Expression.Assignment assignment) {
            return operators.assignment(assignment);
        } else if (expression instanceof Expression.Parenthesized outer) {
            return operand(outer.inner());
        } else if (expression instanceof Expression.Index index) {
            return selections.index(index);
        } else if (expression instanceof Expression.Unary unary) {
            return operators.unary(unary);
        } else if (expression instanceof Expression.Conditional conditional) {
            return operators.conditional(conditional);
        } else if (expression instanceof Expression.MethodCall call) {
            return selections.method(call);
        } else if (expression instanceof Expression.Sequence sequence) {
            return sequence(sequence);
        } else if (expression instanceof Expression.InitializerList list) {
            return unknown(values(list.elements()), list.origin());
        }
        List<Expression> parts = ((Expression.Opaque) expression).parts();
        return unknownEffect(cx.reporter.quietly(() -> values(parts)), expression.origin());
    }

    List<TypedExpr> values(List<Expression> expressions) {
        List<TypedExpr> values = new ArrayList<>(expressions.size());
        for (Expression expression : expressions) {
            values.add(value(expression));
        }
        return values;
    }

    static TypedExpr unknown(List<TypedExpr> parts, Origin origin) {
        return new TypedExpr.Opaque(parts, false, Type.UNKNOWN, origin);
    }

    static TypedExpr unknownEffect(List<TypedExpr> parts, Origin origin) {
        return new TypedExpr.Opaque(parts, true, Type.UNKNOWN, origin);
    }

    private TypedExpr sequence(Expression.Sequence sequence) {
        TypedExpr result = value(sequence.parts().get(0));
        for (Expression part : sequence.parts().subList(1, sequence.parts().size())) {
            TypedExpr next = value(part);
            Constructors.checkNotCombinedSampler(cx, next);
            result = new TypedExpr.Sequence(
                    result, next, next.type(), sequence.origin().to(part.origin()));
        }
        return result;
    }

    TypedExpr variable(String name, Origin origin) {
        VariableSymbol symbol = resolve(name, origin);
        cx.names.add(origin.start(), symbol, cx.constants.isMention() ? Occurrence.Role.MENTION : Occurrence.Role.READ);
        cx.usage.use(symbol, false, -1);
        cx.specializations.noteMention(symbol);
        TypedExpr.Name node = new TypedExpr.Name(symbol, origin);
        Constant value = symbol.value();
        if (value == null || symbol.kind() != VariableSymbol.Kind.CONSTANT) {
            return node;
        }
        return new TypedExpr.Folded(
                value, symbol.provenance().weaker(Literals.provenance(cx.chunk.token(origin.start()))), node);
    }

    /** The variable that a name means, which is an opaque one after an error. */
    VariableSymbol resolve(String name, Origin origin) {
        Symbol found = cx.scopes.find(name);
        VariableSymbol variable = found instanceof VariableSymbol declared ? declared : null;
        if (found == null && name.startsWith("gl_")) {
            variable = BuiltinSymbols.resolve(cx, name, origin);
        }
        if (variable != null) {
            return Shapes.isUnsized(variable.type()) ? new VertexArrays(cx).sized(variable) : variable;
        }
        if (found != null) {
            cx.report(SemanticError.WRONG_KIND_OF_NAME, origin, name, "a type", "a variable");
        } else if (!cx.scopes.overloads(name).isEmpty()) {
            if (!Feature.FUNCTION_ARGUMENTS.gate().surelyAdmits(cx.language)) {
                cx.report(SemanticError.WRONG_KIND_OF_NAME, origin, name, "a function", "a variable");
            }
        } else if (BuiltinTypes.named(name) != null && Keywords.isUniversal(name)) {
            cx.report(SemanticError.WRONG_KIND_OF_NAME, origin, name, "a type", "a variable");
        } else if (cx.globals.get(BlockRules.nameKey(name)) != null) {
            cx.report(SemanticError.WRONG_KIND_OF_NAME, origin, name, "the name of a block", "of its instance");
        } else if (!name.startsWith("gl_") || BuiltinVariables.named(name).isEmpty()) {
            cx.reporter.undeclared(SemanticError.UNKNOWN_VARIABLE, name, origin);
        }
        return undeclared.computeIfAbsent(name, Expressions::opaqueVariable);
    }

    private static VariableSymbol opaqueVariable(String name) {
        return new VariableSymbol(
                new Variable(name, Type.UNKNOWN, Storage.UNKNOWN),
                Type.UNKNOWN,
                Qualifiers.NONE,
                null,
                VariableSymbol.Kind.UNDECLARED,
                null,
                Expr.Provenance.NAMED,
                false);
    }
}
