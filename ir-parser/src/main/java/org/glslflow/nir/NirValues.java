package org.glslflow.nir;

import static org.glslflow.nir.NirParser.*;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.DumpMessage;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Malformed;
import org.glslflow.listing.Occurrences;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** The SSA values of one function: their definitions, and reading them as operands. */
final class NirValues {
    private final DumpTokens tokens;
    private final Occurrences occurrences;
    private final Map<String, NirValue> byName = new LinkedHashMap<>();
    private final ValueIndex index;
    private final Set<String> escaping = new HashSet<>();
    private Scope scope = new Scope(null);

    NirValues(DumpTokens tokens, Occurrences occurrences, ValueIndex index) {
        this.tokens = tokens;
        this.occurrences = occurrences;
        this.index = index;
    }

    Scope scope() {
        return scope;
    }

    void enter(Scope inner) {
        scope = inner;
    }

    Stream<Variable> variables() {
        return byName.values().stream().filter(value -> value.scope != null).map(NirValue::variable);
    }

    /** The variables whose address is used as a plain value. */
    Set<String> escaping() {
        return escaping;
    }

    /** {@code sizes} are {@code vec4 32} or {@code 32x4}. */
    NirValue define(int token, List<Token> sizes) {
        String name = tokens.text(token);
        if (byName.containsKey(name)) {
            throw new Malformed(DumpMessage.REDEFINED.at(tokens.span(token), name));
        }
        int bits = 32;
        int size = 1;
        try {
            for (Token word : sizes) {
                String text = tokens.text(word.getTokenIndex());
                int by = text.indexOf('x');
                if (text.startsWith("vec")) {
                    size = Integer.parseInt(text, 3, text.length(), 10);
                } else if (!text.equals("div") && !text.equals("con")) {
                    bits = Integer.parseInt(text, 0, by < 0 ? text.length() : by, 10);
                    size = by < 0 ? size : Integer.parseInt(text, by + 1, text.length(), 10);
                }
            }
        } catch (NumberFormatException e) {
            size = 0;
        }
        if (size < 1 || size > 16 || scalar(Scalar.Family.BITS, bits).bits != bits) {
            int first = sizes.get(0).getTokenIndex();
            throw new Malformed(DumpMessage.UNEXPECTED.at(tokens.span(first), tokens.text(first)));
        }
        NirValue value = new NirValue(name, bits, size, NirScanner.lineOf(tokens, token), token);
        byName.put(name, value);
        return value;
    }

    @Nullable
    NirValue find(int token) {
        return byName.get(tokens.text(token));
    }

    @Nullable
    NirValue find(SourceContext source) {
        return find(source.value.getTokenIndex());
    }

    NirValue get(int token) {
        NirValue value = find(token);
        if (value == null || (value.variable == null && value.deref == null)) {
            throw new Malformed(DumpMessage.UNDEFINED.at(tokens.span(token), tokens.text(token)));
        }
        return value;
    }

    NirValue get(SourceContext source) {
        return get(source.value.getTokenIndex());
    }

    /** The variable of a value, for a statement that is about to be added. */
    Place place(NirValue value) {
        value.scope = value.scope == null ? scope : value.scope.innermostOpen();
        return Place.of(value.variable());
    }

    /** Notes another use of the value that a variable stands for. */
    void touch(Variable variable) {
        place(Objects.requireNonNull(byName.get(variable.name())));
    }

    /** A source with its swizzle and modifiers, under the type that the value has. */
    Expr read(SourceContext source) {
        NirValue value = get(source);
        int token = source.value.getTokenIndex();
        if (value.variable == null) {
            Variable pointee = Objects.requireNonNull(value.deref).place().get().variable();
            if (pointee != null) {
                escaping.add(pointee.name());
            }
            return address(value);
        }
        Place place = place(value);
        int end = token + (tokens.kind(token + 1) == INLINE_CONSTANT ? 2 : 1);
        if (source.swizzle != null) {
            String letters = tokens.text(end).substring(1);
            Swizzle swizzle = components(letters);
            if (swizzle == null || !swizzle.fits(value.size)) {
                throw new Malformed(DumpMessage.BAD_COMPONENTS.at(tokens.span(end), letters, value.name));
            }
            place = place.then(swizzle);
            end++;
        }
        return new Expr.Load(place, new Origin(token, end));
    }

    /** A deref as a number. */
    Expr address(NirValue deref) {
        return new Expr.Unknown(
                Objects.requireNonNull(deref.deref).place().get().operands(),
                Type.Numeric.vector(scalar(Scalar.Family.BITS, deref.bits), deref.size),
                Origin.NONE);
    }

    /** Makes the entities, counts their uses in the function's tokens, and declares the variables. */
    void finish(Origin function) {
        Map<String, DumpEntity> entities = new HashMap<>();
        for (NirValue value : byName.values()) {
            DumpEntity entity = new DumpEntity(DumpEntity.Kind.VALUE, value.token, value.line, value.variable);
            entities.put(value.name, entity);
            index.values.put(entity, value);
            if (value.variable != null) {
                index.byVariable.put(value.variable, value);
            }
            if (value.scope != null) {
                value.scope.declarations.add(new Stmt.Declare(value.variable(), Origin.token(value.token)));
            }
        }
        for (int i = function.start(); i < function.end(); i++) {
            DumpEntity entity = tokens.kind(i) == VALUE ? entities.get(tokens.text(i)) : null;
            if (entity != null) {
                occurrences.add(i, entity);
                Objects.requireNonNull(index.values.get(entity)).uses += i == entity.token() ? 0 : 1;
            }
        }
    }

    static @Nullable Swizzle components(String letters) {
        boolean isWide = !letters.isEmpty() && letters.charAt(0) < 'w';
        return Swizzle.parse(letters, isWide ? Swizzle.WIDE_LETTERS : Swizzle.LETTERS);
    }

    /** A value of one bit is always a bool, and a wider one never is. */
    static Scalar scalar(Scalar.Family family, int bits) {
        if (bits == 1) {
            return Scalar.BOOL;
        }
        return switch (family) {
            case FLOAT -> sized(bits, Scalar.BITS8, Scalar.FLOAT16, Scalar.FLOAT, Scalar.DOUBLE);
            case SIGNED, BOOL -> sized(bits, Scalar.INT8, Scalar.INT16, Scalar.INT, Scalar.INT64);
            case UNSIGNED -> sized(bits, Scalar.UINT8, Scalar.UINT16, Scalar.UINT, Scalar.UINT64);
            case BITS -> sized(bits, Scalar.BITS8, Scalar.BITS16, Scalar.BITS32, Scalar.BITS64);
        };
    }

    private static Scalar sized(int bits, Scalar of8, Scalar of16, Scalar of32, Scalar of64) {
        return switch (bits) {
            case 8 -> of8;
            case 16 -> of16;
            case 64 -> of64;
            default -> of32;
        };
    }

    /** The same value under another type. A bool that is wider than one bit is 0 or all ones. */
    static Expr as(Scalar scalar, Expr value, Origin origin) {
        if (!(value.type() instanceof Type.Numeric from) || from.scalar() == scalar) {
            return value;
        }
        Type.Numeric to = from.with(scalar);
        if (from.scalar() == Scalar.BOOL) {
            Type.Numeric signed = from.with(scalar(Scalar.Family.SIGNED, scalar.bits));
            Expr one = new Expr.Operation(Op.CONSTRUCT, List.of(value), signed, Origin.NONE);
            return as(
                    scalar,
                    new Expr.Operation(Op.NEGATE, List.of(one), signed, signed.equals(to) ? origin : Origin.NONE),
                    origin);
        }
        return scalar == Scalar.BOOL
                ? new Expr.Operation(
                        Op.CONSTRUCT,
                        List.of(as(scalar(Scalar.Family.SIGNED, from.scalar().bits), value, Origin.NONE)),
                        to,
                        origin)
                : new Expr.Operation(Op.REINTERPRET, List.of(value), to, origin);
    }
}
