package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.FunctionSymbol.Direction;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Dimension;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.glsl.syntax.TypeSpecifier;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;

/** Tells calls from constructors, and checks the arguments against the function that is chosen. */
final class Calls {
    private static final List<String> MEMORY_QUALIFIERS = List.of("readonly", "writeonly", "coherent", "volatile");

    private final CheckContext cx;

    Calls(CheckContext cx) {
        this.cx = cx;
    }

    TypedExpr check(Expression.Call call) {
        if (!(call.callee() instanceof TypeSpecifier.Named callee)
                || callee.name().isMissing()) {
            return construct(call);
        }
        String name = callee.name().text();
        Symbol symbol = cx.scopes.find(name);
        if (symbol instanceof VariableSymbol variable && variable.qualifiers().has("subroutine")) {
            return subroutineCall(call, callee, variable);
        }
        if (symbol instanceof StructSymbol) {
            return construct(call);
        }
        List<FunctionSymbol> own = cx.scopes.overloads(name);
        boolean isType = own.isEmpty()
                && BuiltinTypes.named(name) != null
                && BuiltinFunctions.named(name).isEmpty();
        if (isType || !callee.dimensions().isEmpty() || !callee.arguments().isEmpty()) {
            return construct(call);
        }
        List<TypedExpr> arguments = operands(call);
        Origin origin = callee.name().origin();
        if (symbol != null && !Scopes.isReplaceable(symbol) && !cx.scopes.mayShareNameWithFunction(symbol)) {
            cx.report(symbol, SemanticError.WRONG_KIND_OF_NAME, origin, name, "a variable", "a function");
            return Expressions.unknownEffect(arguments, call.origin());
        }
        if (name.equals("nonuniformEXT") && arguments.size() == 1 && cx.require(Feature.DESCRIPTOR_ARRAYS, origin)) {
            Callee marker = Callee.Intrinsic.of(name, List.of()).with(Set.of(Effect.PINS_ARGUMENT));
            Type type = arguments.get(0).type();
            return new TypedExpr.Call(
                    marker, List.of(new TypedExpr.Argument(arguments.get(0), Direction.IN, type)), type, call.origin());
        }
        return resolve(call, callee.name(), arguments, own);
    }

    private List<TypedExpr> operands(Expression.Call call) {
        List<TypedExpr> arguments = new ArrayList<>(call.arguments().size());
        for (Expression argument : call.arguments()) {
            arguments.add(cx.expressions.operand(argument));
        }
        return arguments;
    }

    private TypedExpr construct(Expression.Call call) {
        Type type = cx.types.resolve(call.callee());
        List<TypedExpr> arguments = cx.expressions.values(call.arguments());
        return call.isComplete()
                ? new Constructors(cx).check(type, arguments, call.origin())
                : new TypedExpr.Opaque(
                        arguments, false, Shapes.hasUnsizedDimension(type) ? Type.UNKNOWN : type, call.origin());
    }

    /** Any function of the subroutine's type may run, so the call is checked and then left opaque. */
    private TypedExpr subroutineCall(Expression.Call call, TypeSpecifier.Named callee, VariableSymbol variable) {
        List<TypedExpr> parts = new ArrayList<>(
                List.of(cx.expressions.variable(variable.name(), callee.name().origin())));
        for (Dimension index : callee.dimensions()) {
            if (index.size() != null) {
                parts.add(cx.expressions.value(index.size()));
            }
        }
        List<TypedExpr> arguments = operands(call);
        parts.addAll(arguments);
        FunctionSymbol type =
                cx.globals.get(Subroutines.key(Shapes.innermost(variable.type()).toString()));
        if (type != null && call.isComplete()) {
            OverloadResolution resolution = new OverloadResolution(cx, type.name(), arguments, List.of(type));
            if (resolution.viable().isEmpty()) {
                resolution.explainFailure(callee.name().origin());
            }
        }
        return new TypedExpr.Opaque(parts, true, type == null ? Type.UNKNOWN : type.returnType(), call.origin());
    }

    private TypedExpr resolve(Expression.Call call, Name name, List<TypedExpr> arguments, List<FunctionSymbol> own) {
        OverloadResolution resolution = new OverloadResolution(cx, name.text(), arguments, own);
        List<Candidate> viable = resolution.viable();
        if (viable.isEmpty()) {
            cx.names.add(name.origin().start(), unresolved(name.text(), own), Occurrence.Role.CALL);
            return failed(call, name, arguments, resolution);
        }
        boolean isGuess = false;
        for (Candidate candidate : viable) {
            isGuess |= isGuess(candidate, arguments);
        }
        Candidate chosen = isGuess || viable.size() == 1 ? viable.get(0) : resolution.best(viable, name.origin());
        cx.names.add(name.origin().start(), chosen.symbol(), Occurrence.Role.CALL);
        Type result = chosen.result();
        if (isGuess) {
            result = viable.stream().allMatch(other -> other.result().equals(chosen.result())) ? result : Type.UNKNOWN;
            if (viable.size() > 1 && !viable.stream().allMatch(other -> behaveAlike(chosen, other, arguments.size()))) {
                return new TypedExpr.Opaque(arguments, true, result, call.origin());
            }
        } else if (chosen.callee() instanceof Callee.Signature signature) {
            cx.usage.call(signature);
        }
        if (chosen instanceof Candidate.Builtin builtin) {
            result = checkBuiltin(builtin, arguments, result, name.origin());
        }
        return bind(chosen, arguments, isGuess && viable.size() > 1, result, call.origin());
    }

    private TypedExpr failed(
            Expression.Call call, Name name, List<TypedExpr> arguments, OverloadResolution resolution) {
        Type vector = BuiltinFunctions.named(name.text()).isEmpty() ? null : Cooperatives.componentwise(arguments);
        if (vector != null) {
            return new TypedExpr.Opaque(arguments, false, vector, call.origin());
        } else if (call.isComplete()) {
            resolution.explainFailure(name.origin());
        }
        return Expressions.unknownEffect(arguments, call.origin());
    }

    /** What the editor should take the name of a failed call for. */
    private static Symbol unresolved(String name, List<FunctionSymbol> own) {
        if (!own.isEmpty()) {
            return own.get(0);
        }
        return BuiltinFunctions.named(name).isEmpty()
                ? new Symbol.Undeclared(name)
                : new Symbol.BuiltinCallee(name, Type.UNKNOWN, List.of());
    }

    /** Whether the candidate is viable only because some type is unknown. */
    private static boolean isGuess(Candidate candidate, List<TypedExpr> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            Type argument = arguments.get(i).type();
            if (candidate instanceof Candidate.Own
                    ? Shapes.isVague(argument) || Shapes.isVague(candidate.type(i))
                    : Shapes.isUnknown(Shapes.innermost(argument))) {
                return true;
            }
        }
        return false;
    }

    private static boolean behaveAlike(Candidate first, Candidate second, int arguments) {
        return first instanceof Candidate.Builtin
                && first.callee().equals(second.callee())
                && IntStream.range(0, arguments).allMatch(i -> first.direction(i) == second.direction(i));
    }

    /** Applies the rules that concern a whole call of a built-in, and gives the type of its result. */
    private Type checkBuiltin(Candidate.Builtin function, List<TypedExpr> arguments, Type result, Origin origin) {
        BuiltinKind kind = function.overload().intrinsic().kind();
        if (cx.isInControlFlow
                && (kind == BuiltinKind.INTERLOCK || (cx.isIn(Stage.TESS_CONTROL) && kind == BuiltinKind.BARRIER))) {
            cx.report(SemanticError.MISPLACED_CALL, origin, function.callee().name());
        }
        if (kind == BuiltinKind.SUBGROUP && !arguments.isEmpty()) {
            arguments.forEach(cx.smallTypes::checkSubgroupOperand);
        }
        for (int i = 0; i < Math.min(arguments.size(), function.arity()); i++) {
            cx.smallTypes.require(function.type(i), "built-in functions of", origin);
        }
        MemorySemantics.check(cx, function.overload(), arguments);
        return kind == BuiltinKind.COOP_MAT_MUL_ADD ? new Cooperatives(cx).multiplyAdd(arguments) : result;
    }

    /** {@code isLoose} is for a choice among overloads that only differ in types, which then convert nothing. */
    private TypedExpr bind(Candidate chosen, List<TypedExpr> values, boolean isLoose, Type result, Origin origin) {
        List<TypedExpr.Argument> arguments = new ArrayList<>(values.size());
        boolean arePlaces = true;
        for (int i = 0; i < values.size(); i++) {
            TypedExpr value = values.get(i);
            Direction direction = chosen.direction(i);
            Type type = isLoose || Shapes.isUnknown(chosen.type(i)) ? value.type() : chosen.type(i);
            if (chosen instanceof Candidate.Own own) {
                Qualifiers parameter = own.symbol().parameters().get(i).qualifiers();
                checkMemoryQualifiers(value, parameter);
                Constructors.checkNotCombinedSampler(cx, value);
                if (direction == Direction.INOUT && !parameter.has("inout") && !parameter.has("out")) {
                    return new TypedExpr.Opaque(values, true, result, origin); // A host's macro gives the direction.
                }
            } else if (!isLoose) {
                new BuiltinArguments(cx, (Candidate.Builtin) chosen).check(i, value);
            }
            if (direction == Direction.IN) {
                cx.accesses.readInPassing(value);
                value = cx.conversions.apply(value, type);
            } else {
                // A built-in that stores into part of a buffer reads none of it.
                boolean isRead = direction == Direction.INOUT
                        && !(chosen instanceof Candidate.Builtin && value.type() instanceof Type.Array);
                arePlaces &= cx.accesses.write(value, isRead ? Occurrence.Role.READ_WRITE : Occurrence.Role.WRITE);
            }
            arguments.add(new TypedExpr.Argument(value, direction, type));
        }
        if (!arePlaces) {
            return new TypedExpr.Opaque(values, true, result, origin);
        }
        TypedExpr call = new TypedExpr.Call(chosen.callee(), arguments, result, origin);
        return cx.constants.isConstantFunction(chosen.callee()) ? ConstantExpressions.fold(call) : call;
    }

    private void checkMemoryQualifiers(TypedExpr argument, Qualifiers parameter) {
        if (Shapes.handleKind(argument.type()) == BuiltinType.Kind.IMAGE && !cx.has(Feature.BINDLESS)) {
            for (String word : MEMORY_QUALIFIERS) {
                if (AccessRules.qualified(argument, word) != null && !parameter.has(word)) {
                    cx.report(SemanticError.DROPPED_QUALIFIER, argument.origin(), word);
                }
            }
        }
    }
}
