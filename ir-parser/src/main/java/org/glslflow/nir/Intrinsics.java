package org.glslflow.nir;

import static org.glslflow.nir.NirParser.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.listing.DumpMessage;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Malformed;
import org.glslflow.listing.Opcode;
import org.glslflow.listing.Opcodes;
import org.glslflow.listing.Parsing;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Lowers intrinsics, texture operations and calls. */
final class Intrinsics {
    private static final Opcodes OPCODES = new Opcodes("nir-intrinsics.txt");

    private final DumpTokens tokens;
    private final NirValues values;
    private final Derefs derefs;

    Intrinsics(DumpTokens tokens, NirValues values, Derefs derefs) {
        this.tokens = tokens;
        this.values = values;
        this.derefs = derefs;
    }

    /** The value of {@code name=value}, which versions 18 to 21 print in a comment. It is empty if there is none. */
    static String attribute(IntrinsicContext intrinsic, String name, DumpTokens tokens) {
        int token = intrinsic.name.getTokenIndex();
        String line = tokens.lineText(token);
        int found = line.indexOf(name + "=", tokens.column(token));
        int start = found + name.length() + 1;
        int end = start;
        while (found >= 0 && end < line.length() && " ,)".indexOf(line.charAt(end)) < 0) {
            end++;
        }
        return found < 0 ? "" : line.substring(start, end);
    }

    static Callee.@Nullable Intrinsic known(String name) {
        Opcode opcode = OPCODES.find(name);
        return opcode == null ? null : opcode.function();
    }

    /** The value that an intrinsic gives as a {@code type}, or null if it does more than that. */
    @Nullable
    Expr value(IntrinsicContext intrinsic, Type.Numeric type, Origin origin) {
        String name = tokens.text(intrinsic.name.getTokenIndex());
        if (attribute(intrinsic, "access", tokens).contains("volatile")) {
            return null;
        }
        if (name.equals("load_deref") && intrinsic.sources.size() == 1) {
            Place place = derefs.place(intrinsic.sources.get(0));
            if (place.type() instanceof Type.Numeric loaded
                    && loaded.with(type.scalar()).equals(type)) {
                return NirValues.as(type.scalar(), new Expr.Load(place, origin), origin);
            }
            return new Expr.Operation(Op.REINTERPRET, List.of(new Expr.Load(place, origin)), type, origin);
        }
        Callee.Intrinsic function = known(name);
        return function == null || function.hasSideEffects()
                ? null
                : new Expr.Builtin(function, operands(intrinsic.sources), type, origin);
    }

    /** A deref stands for what it points to. */
    List<Expr> operands(List<SourceContext> sources) {
        List<Expr> operands = new ArrayList<>(sources.size());
        for (SourceContext source : sources) {
            operands.add(
                    values.get(source).deref == null
                            ? values.read(source)
                            : new Expr.Load(derefs.place(source), Parsing.origin(source)));
        }
        return operands;
    }

    Stmt statement(IntrinsicContext intrinsic, @Nullable Place result, Origin origin) {
        String name = tokens.text(intrinsic.name.getTokenIndex());
        List<SourceContext> sources = intrinsic.sources;
        boolean isPlain = sources.size() == 2
                && result == null
                && !tokens.lineText(origin.start()).contains("volatile");
        if (isPlain && name.equals("store_deref")) {
            return store(intrinsic, origin);
        }
        if (isPlain && name.equals("copy_deref")) {
            return copy(sources.get(0), sources.get(1), origin);
        }
        Callee.Intrinsic function = Objects.requireNonNullElseGet(known(name), () -> Opcodes.unknown(name));
        return call(function, sources, function.has(Effect.PINS_ARGUMENT), result, origin);
    }

    /** {@code a[*] = b[*]} is {@code a = b}, which the analyses follow element by element. */
    private Stmt copy(SourceContext to, SourceContext from, Origin origin) {
        Place target = derefs.place(to);
        Place source = derefs.place(from);
        while (target.isAllElementsLike(source)) {
            target = target.parent();
            source = source.parent();
        }
        return new Stmt.Assign(
                target,
                new Expr.Load(source, Parsing.origin(from)),
                Stmt.Assign.Form.PLAIN,
                Parsing.origin(to),
                origin);
    }

    /** The stored value has every component, of which the mask picks some. */
    private Stmt store(IntrinsicContext store, Origin origin) {
        Place target = derefs.place(store.sources.get(0));
        Expr value = values.read(store.sources.get(1));
        String letters = attribute(store, "wrmask", tokens);
        Swizzle mask = NirValues.components(letters);
        Type.Numeric stored = (Type.Numeric) value.type();
        if (!(target.type() instanceof Type.Numeric type)
                || !stored.with(type.scalar()).equals(type)) {
            value = new Expr.Operation(Op.REINTERPRET, List.of(value), target.type(), value.origin());
        } else if (mask == null ? !letters.isEmpty() : !mask.fits(type.rows())) {
            throw new Malformed(DumpMessage.BAD_COMPONENTS.at(tokens.span(origin), letters, type));
        } else {
            if (mask != null && Integer.bitCount(mask.mask()) < type.rows() && value instanceof Expr.Load load) {
                target = target.then(Swizzle.ofMask(mask.mask()));
                value = new Expr.Load(load.place().then(Swizzle.ofMask(mask.mask())), load.origin());
            }
            value = NirValues.as(type.scalar(), value, value.origin());
        }
        return new Stmt.Assign(target, value, Stmt.Assign.Form.PLAIN, Parsing.origin(store.sources.get(0)), origin);
    }

    /** {@code mayWrite} says whether the callee may write through the derefs that it is given. */
    Stmt call(Callee callee, List<SourceContext> sources, boolean mayWrite, @Nullable Place result, Origin origin) {
        List<Stmt.Argument> arguments = new ArrayList<>(sources.size());
        List<Expr> operands = operands(sources);
        for (int i = 0; i < operands.size(); i++) {
            arguments.add(
                    mayWrite
                                    && values.get(sources.get(i)).deref != null
                                    && operands.get(i) instanceof Expr.Load load
                                    && !load.place().storage().isReadOnly()
                            ? new Stmt.Argument.InOut(load)
                            : new Stmt.Argument.In(operands.get(i)));
        }
        return new Stmt.Call(callee, arguments, result, origin);
    }
}
