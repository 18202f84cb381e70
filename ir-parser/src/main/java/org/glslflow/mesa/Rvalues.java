package org.glslflow.mesa;

import static org.glslflow.mesa.GlslIrParser.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Overload;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpMessage;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Malformed;
import org.glslflow.listing.MesaNumbers;
import org.glslflow.listing.Occurrences;
import org.glslflow.listing.Opcode;
import org.glslflow.listing.Opcodes;
import org.glslflow.listing.Parsing;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Lowers expressions, whose names are resolved already. A chain of references and swizzles becomes one load. */
final class Rvalues {
    static final Opcodes OPCODES = new Opcodes("glsl-ir.txt");

    /** A conversion is named for its two types, as in {@code f2i} and {@code i642u64}. */
    private static final Pattern CONVERSION = Pattern.compile("[fiubd](8|16|64)?2[fiubd](8|16|64|mp)?");

    private final DumpTokens tokens;
    private final Occurrences occurrences;
    private final GlslIrTypes types;

    Rvalues(DumpTokens tokens, Occurrences occurrences, GlslIrTypes types) {
        this.tokens = tokens;
        this.occurrences = occurrences;
        this.types = types;
    }

    Expr lower(RvalueContext value) {
        Origin origin = Parsing.origin(value);
        if (value instanceof VariableRefContext reference) {
            return new Expr.Load(Place.of(variable(reference.name)), origin);
        } else if (value instanceof SwizContext swiz) {
            Expr vector = lower(swiz.vector);
            return swizzle(vector, components(swiz.components.getTokenIndex(), vector.type()), origin);
        } else if (value instanceof ArrayRefContext reference) {
            return element(lower(reference.array), lower(reference.index), origin);
        } else if (value instanceof RecordRefContext reference) {
            return field(lower(reference.struct), tokens.text(reference.field.start.getTokenIndex()), origin);
        } else if (value instanceof ExpressionContext expression) {
            return operation(
                    tokens.text(expression.opcode.getTokenIndex()),
                    lowerAll(expression.operands),
                    types.of(expression.result),
                    origin);
        } else if (value instanceof TextureContext texture) {
            List<Expr> operands = new ArrayList<>();
            texture.slots.forEach(slot -> operands.addAll(lowerAll(slot.values)));
            Type type = texture.result == null ? Type.BOOL : types.named(texture.result.getTokenIndex());
            return operation(tokens.text(texture.opcode.getTokenIndex()), operands, type, origin);
        }
        return constant(((LiteralContext) value).value);
    }

    List<Expr> lowerAll(List<RvalueContext> values) {
        Expr[] lowered = new Expr[values.size()];
        Arrays.setAll(lowered, i -> lower(values.get(i)));
        return List.of(lowered);
    }

    Place place(RvalueContext value) {
        Expr lowered = lower(value);
        if (lowered instanceof Expr.Load load) {
            return load.place();
        }
        if (lowered instanceof Expr.Extract extract
                && extract.aggregate() instanceof Expr.Load load
                && load.place().swizzle() != null
                && extract.step() instanceof Place.Index index) {
            return load.place().then(new Place.Index(load.place().swizzle().componentAt(index.index()), index.type()));
        }
        throw new Malformed(DumpMessage.NOT_ASSIGNABLE.at(tokens.span(Parsing.origin(value))));
    }

    Variable variable(AtomContext name) {
        return GlslIrVariables.of(Objects.requireNonNull(occurrences.at(name.start.getTokenIndex())));
    }

    Swizzle components(int token, Type of) {
        String letters = tokens.text(token);
        int available = of instanceof Type.Numeric vector ? vector.rows() : 4;
        Swizzle swizzle = Swizzle.parse(letters, Swizzle.LETTERS);
        if (swizzle == null || swizzle.size() > 4 || !swizzle.fits(available)) {
            throw new Malformed(DumpMessage.BAD_COMPONENTS.at(tokens.span(token), letters, of));
        }
        return swizzle;
    }

    private static Expr swizzle(Expr vector, Swizzle swizzle, Origin origin) {
        if (vector instanceof Expr.Load load) {
            return new Expr.Load(load.place().then(swizzle), origin);
        }
        Type type = vector.type() instanceof Type.Numeric numeric
                ? Type.Numeric.vector(numeric.scalar(), swizzle.size())
                : Type.UNKNOWN;
        return new Expr.Shuffle(vector, swizzle, type, origin);
    }

    private static Expr element(Expr array, Expr index, Origin origin) {
        if (array.type() instanceof Type.Numeric vector
                && vector.isVector()
                && index instanceof Expr.Literal literal
                && literal.value() instanceof Constant.Components number
                && number.bits(0) >= 0
                && number.bits(0) < vector.rows()) {
            return swizzle(array, Swizzle.of((int) number.bits(0)), origin);
        }
        return array.part(new Place.Index(index, Type.elementOf(array.type())), origin);
    }

    private static Expr field(Expr struct, String name, Origin origin) {
        Type.Struct.Field field = struct.type() instanceof Type.Struct type ? type.field(name) : null;
        return struct.part(new Place.Field(name, field == null ? Type.UNKNOWN : field.type()), origin);
    }

    private static Expr operation(String name, List<Expr> operands, Type type, Origin origin) {
        if (name.equals("vector_extract") && operands.size() == 2) {
            return element(operands.get(0), operands.get(1), origin);
        }
        Opcode opcode = OPCODES.find(name);
        if (opcode == null && CONVERSION.matcher(name).matches()) {
            opcode = Opcode.of(Op.CONSTRUCT);
        }
        if (opcode != null) {
            return opcode.function().hasSideEffects()
                    ? new Expr.Unknown(operands, type, origin)
                    : opcode.apply(operands, type, origin);
        }
        Overload builtin = builtin(name, operands.size());
        return builtin == null || builtin.intrinsic().hasSideEffects()
                ? new Expr.Unknown(operands, type, origin)
                : new Expr.Builtin(builtin.intrinsic(), operands, type, origin);
    }

    /** A GLSL built-in, as old versions call them and as {@link GlslIrPrinter} writes those that Mesa expands. */
    static @Nullable Overload builtin(String name, int arguments) {
        for (Overload overload : BuiltinFunctions.named(name)) {
            if (overload.parameters().size() == arguments) {
                return overload;
            }
        }
        return null;
    }

    private Expr.Literal constant(ConstantContext constant) {
        Type type = types.of(constant.result);
        Origin origin = Parsing.origin(constant);
        if (!(type instanceof Type.Numeric numeric)) {
            return MesaNumbers.aggregate(
                    type, constant.parts.stream().map(this::constant).toList(), origin);
        }
        List<String> numbers = new ArrayList<>(numeric.size());
        constant.numbers.forEach(number -> numbers.add(tokens.text(number.getTokenIndex())));
        Expr.Literal literal = MesaNumbers.read(numeric, numbers, origin);
        if (literal == null) {
            throw new Malformed(DumpMessage.BAD_CONSTANT.at(tokens.span(origin), type));
        }
        return literal;
    }
}
