package org.glslflow.mesa;

import static org.glslflow.mesa.GlslIrParser.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.glslflow.glsl.builtin.Overload;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Occurrences;
import org.glslflow.listing.Opcode;
import org.glslflow.listing.Parsing;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Declares signatures, and resolves calls to them. */
final class Signatures {
    /** A signature as declared. Mesa prints a prototype just as it does an empty function. */
    record Declared(
            Callee.Signature signature, DumpEntity entity, List<DumpEntity> parameters, SignatureContext syntax) {}

    private final DumpTokens tokens;
    private final Occurrences occurrences;
    private final GlslIrVariables variables;
    private final GlslIrTypes types;
    private final Map<String, List<Declared>> byName = new HashMap<>();

    Signatures(DumpTokens tokens, Occurrences occurrences, GlslIrVariables variables, GlslIrTypes types) {
        this.tokens = tokens;
        this.occurrences = occurrences;
        this.variables = variables;
        this.types = types;
    }

    List<Declared> declare(FunctionContext function) {
        int token = function.name.start.getTokenIndex();
        DumpEntity entity = occurrences.declare(DumpEntity.Kind.FUNCTION, token, Parsing.origin(function), null);
        List<Declared> overloads = new ArrayList<>();
        for (SignatureContext syntax : function.signatures) {
            List<DumpEntity> parameters = syntax.parameters.stream()
                    .map(parameter -> variables.declare(parameter, Storage.IN_PARAMETER))
                    .toList();
            List<Type> parameterTypes = syntax.parameters.stream()
                    .map(parameter -> types.of(parameter.declared))
                    .toList();
            overloads.add(
                    new Declared(new Callee.Signature(tokens.text(token), parameterTypes), entity, parameters, syntax));
        }
        byName.computeIfAbsent(tokens.text(token), name -> new ArrayList<>()).addAll(overloads);
        return overloads;
    }

    Stmt.Call call(int token, List<Expr> values, @Nullable Place result, Origin origin) {
        String name = tokens.text(token);
        List<Declared> matches = byName.getOrDefault(name, List.of()).stream()
                .filter(each -> accepts(each.signature, values))
                .toList();
        if (!matches.isEmpty()) {
            occurrences.add(token, matches.get(0).entity);
        }
        Opcode intrinsic = name.startsWith("__intrinsic_") ? Rvalues.OPCODES.find(name) : null;
        if (intrinsic != null) {
            boolean updates = intrinsic.function().has(Effect.PINS_ARGUMENT)
                    && intrinsic.function().has(Effect.WRITES_MEMORY);
            return call(
                    intrinsic.function(),
                    values,
                    i -> updates && i == 0 ? Overload.Direction.INOUT : Overload.Direction.IN,
                    result,
                    origin);
        }
        if (matches.size() == 1) {
            Declared callee = matches.get(0);
            return call(
                    callee.signature,
                    values,
                    i -> direction(GlslIrVariables.of(callee.parameters.get(i))),
                    result,
                    origin);
        }
        Overload builtin = matches.isEmpty() ? Rvalues.builtin(name, values.size()) : null;
        if (builtin != null) {
            return call(
                    builtin.intrinsic(),
                    values,
                    i -> builtin.parameters().get(i).direction(),
                    result,
                    origin);
        }
        return call(
                new Callee.Signature(name, Collections.nCopies(values.size(), Type.UNKNOWN)),
                values,
                i -> Overload.Direction.INOUT,
                result,
                origin);
    }

    private static Stmt.Call call(
            Callee callee,
            List<Expr> values,
            IntFunction<Overload.Direction> directions,
            @Nullable Place result,
            Origin origin) {
        Stmt.Argument[] arguments = new Stmt.Argument[values.size()];
        Arrays.setAll(arguments, i -> argument(values.get(i), directions.apply(i)));
        return new Stmt.Call(callee, List.of(arguments), result, origin);
    }

    private static Stmt.Argument argument(Expr value, Overload.Direction direction) {
        if (direction == Overload.Direction.IN || !(value instanceof Expr.Load load) || !isWritable(load.place())) {
            return new Stmt.Argument.In(value);
        }
        return direction == Overload.Direction.OUT
                ? new Stmt.Argument.Out(load.place(), load.origin())
                : new Stmt.Argument.InOut(load);
    }

    private static boolean isWritable(Place place) {
        Swizzle swizzle = place.swizzle();
        return !place.storage().isReadOnly() && (swizzle == null || !swizzle.hasRepeats());
    }

    private static Overload.Direction direction(Variable parameter) {
        return switch (parameter.storage()) {
            case OUT_PARAMETER -> Overload.Direction.OUT;
            case INOUT_PARAMETER -> Overload.Direction.INOUT;
            default -> Overload.Direction.IN;
        };
    }

    private static boolean accepts(Callee.Signature signature, List<Expr> values) {
        return signature.parameters().size() == values.size()
                && IntStream.range(0, values.size())
                        .allMatch(i -> values.get(i).type().equals(Type.UNKNOWN)
                                || values.get(i)
                                        .type()
                                        .equals(signature.parameters().get(i)));
    }
}
