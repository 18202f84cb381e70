package org.glslflow.nir;

import static org.glslflow.nir.NirParser.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Editor;
import org.glslflow.listing.MesaNumbers;
import org.glslflow.listing.Occurrences;
import org.glslflow.listing.Patch;
import org.glslflow.origin.Origin;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/**
 * Edits NIR in place. An operand can only be an SSA value, so a place is read through new derefs, and a constant only
 * replaces a whole instruction. A value that the edits leave unused goes too.
 */
final class NirEditor implements Editor {
    private final DumpTokens tokens;
    private final Occurrences occurrences;
    private final NirVariables declarations;
    private final ValueIndex known;
    private final Patch patch;
    private final Map<NirValue, Integer> addedUses = new HashMap<>();
    private final Deque<NirValue> orphans = new ArrayDeque<>();

    private int nextNumber = -1;

    NirEditor(DumpTokens tokens, Occurrences occurrences, NirVariables declarations, ValueIndex known) {
        this.tokens = tokens;
        this.occurrences = occurrences;
        this.declarations = declarations;
        this.known = known;
        patch = new Patch(tokens);
    }

    @Override
    public Editor fresh() {
        return new NirEditor(tokens, occurrences, declarations, known);
    }

    @Override
    public boolean canRead(Expr old, Place source) {
        Origin origin = old.origin();
        if (!origin.isWritten() || !(old instanceof Expr.Load load)) {
            return false;
        }
        NirValue operand = valueAt(origin.start());
        boolean isValue = source.path().isEmpty() && valueOf(source) != null;
        if (operand == null) {
            return isValue || isAddressable(source);
        }
        if (operand.deref != null) {
            // Both sides of a copy must have the same wildcards, and those at the end are not in the IR.

            return tokens.lineText(origin.start()).contains("copy_deref")
                    && !operand.deref.hasWildcard()
                    && isAddressable(source);
        }
        return isValue
                && (isArithmetic(origin)
                        || (source.pathType().equals(load.place().pathType())
                                && components(source).equals(components(load.place()))));
    }

    @Override
    public boolean isUnusedValue(Stmt.Assign assignment) {
        NirValue value = valueOf(assignment.target());
        return value != null && isUnused(value);
    }

    @Override
    public boolean replace(Expr old, Expr replacement) {
        if (replacement instanceof Expr.Literal literal) {
            return fold(old.origin(), literal);
        }
        Place source = ((Expr.Load) replacement).place();
        Origin origin = old.origin();
        if (!canRead(old, source) || !patch.isFree(origin)) {
            return false;
        }
        NirValue value = valueOf(source);
        NirValue operand = valueAt(origin.start());
        if (value != null) {
            String swizzle = components(source).equals(Swizzle.identity(value.size))
                    ? ""
                    : "." + components(source).spell(value.size > 4 ? Swizzle.WIDE_LETTERS : Swizzle.LETTERS);
            addedUses.merge(value, 1, Integer::sum);
            return rewrite(
                    origin,
                    operand == null
                            ? "mov " + value.name + swizzle
                            : value.name + (isArithmetic(origin) ? swizzle : ""));
        }
        int deref = firstValue(origin);
        List<String> lines = new ArrayList<>();
        String name = address(source, spellingAt(deref), lines);
        patch.insertLines(tokens.line(deref), lines);
        return rewrite(Origin.token(deref), name);
    }

    private boolean fold(Origin origin, Expr.Literal literal) {
        if (!origin.isWritten() || !(literal.value() instanceof Constant.Components constant)) {
            return false;
        }
        Origin line = NirScanner.lineOf(tokens, origin.start());
        int first = firstValue(line);
        NirValue value = valueAt(first);
        if (value == null
                || value.token != first
                || value.constant != null
                || !value.isRemovable
                || value.variable == null) {
            return false;
        }
        Origin operation = new Origin(first + 2, line.end());
        boolean isWhole = origin.equals(operation)
                || (tokens.text(first + 2).equals("mov") && origin.equals(new Origin(first + 3, line.end())));
        boolean fits = constant.type().size() == value.size && constant.type().scalar().bits == value.bits;
        String text = isWhole && fits ? NirSpelling.constant(constant) : null;
        return text != null && patch.isFree(operation) && rewrite(operation, text);
    }

    @Override
    public boolean remove(Stmt statement) {
        Origin origin = statement.origin();
        if (!origin.isWritten() || !patch.isFree(origin)) {
            return false;
        }
        DumpEntity entity = occurrences.at(
                statement instanceof Stmt.Assign assign ? assign.targetOrigin().start() : origin.start());
        NirValue value = known.values.get(entity);
        if (value != null && value.deref == null) {
            return isUnused(value) && orphans.add(value);
        }
        if (statement instanceof Stmt.Declare && entity != null) {
            sweep();
            return occurrences.isUnused(entity, patch) && delete(entity.declaration());
        }
        if (!(statement instanceof Stmt.Assign assign)) {
            return false;
        }
        return assign.form() == Stmt.Assign.Form.INITIALIZER
                ? patch.replace(Origin.token(origin.end() - 1), "")
                : delete(origin);
    }

    @Override
    public boolean copyAfter(Stmt statement, Place target, Place source) {
        if (!(statement instanceof Stmt.Assign store)
                || !isAddressable(target)
                || !isAddressable(source)
                || valueAt(store.targetOrigin().start()) == null) {
            return false;
        }
        NirSpelling spelling = spellingAt(store.targetOrigin().start());
        List<String> lines = new ArrayList<>();
        String from = address(source, spelling, lines);
        lines.add(spelling.copy(address(target, spelling, lines), from));
        patch.insertLines(tokens.line(statement.origin().start()) + 1, lines);
        return true;
    }

    @Override
    public List<TextEdit> edits() {
        sweep();
        return patch.edits();
    }

    private void sweep() {
        while (!orphans.isEmpty()) {
            NirValue value = orphans.pop();
            if (isUnused(value)) {
                delete(value.line);
            }
        }
    }

    private boolean isUnused(NirValue value) {
        boolean mayBeIndex = value.size == 1
                && value.bits > 1
                && value.constant != null
                && known.printedIndices.contains(value.constant.intValue());
        return value.isRemovable
                && !known.isCutOff
                && !mayBeIndex
                && value.uses + addedUses.getOrDefault(value, 0) == 0;
    }

    private boolean delete(Origin line) {
        boolean deleted = patch.delete(line, rest -> rest.startsWith("//") || rest.startsWith("/*"));
        if (deleted) {
            release(line);
        }
        return deleted;
    }

    private boolean rewrite(Origin origin, String text) {
        release(origin);
        return patch.replace(origin, text);
    }

    private void release(Origin origin) {
        for (int i = origin.start(); i < origin.end(); i++) {
            NirValue value = valueAt(i);
            if (value != null && value.token != i) {
                addedUses.merge(value, -1, Integer::sum);
                orphans.add(value);
            }
        }
    }

    /** Adds the derefs that lead to a place, and gives the name of the last. */
    private String address(Place place, NirSpelling spelling, List<String> lines) {
        String mode = declarations.mode(place.root());
        String name;
        String chain;
        if (place.root() instanceof Place.Cast cast) {
            NirValue value = Objects.requireNonNull(known.casts.get(cast));
            addedUses.merge(value, 1, Integer::sum);
            name = value.name;
            chain = "(*" + name + ")";
        } else {
            name = spelling.value(freshNumber());
            chain = place.root().toString();
            lines.add(spelling.pointer(
                    name,
                    "deref_var &" + chain + " (" + mode + " " + place.root().type() + ")"));
        }
        for (Place.Step step : place.path()) {
            String operation;
            if (step instanceof Place.Field field) {
                operation = "deref_struct &" + name + "->" + field.name();
                chain += "." + field.name();
            } else {
                String index = step instanceof Place.Index element ? "[" + index(element.index()) + "]" : "[*]";
                operation = "deref_array &(*" + name + ")" + index;
                chain += index;
            }
            name = spelling.value(freshNumber());
            lines.add(spelling.pointer(
                    name, operation + " (" + mode + " " + step.type() + ")" + spelling.comment("&" + chain)));
        }
        return name;
    }

    private String index(Expr index) {
        if (index instanceof Expr.Literal literal) {
            return MesaNumbers.write((Constant.Components) literal.value(), 0);
        }
        if (!(index instanceof Expr.Load load)) {
            return index(index.operands().get(0));
        }
        NirValue value = Objects.requireNonNull(valueOf(load.place()));
        addedUses.merge(value, 1, Integer::sum);
        return value.name;
    }

    private boolean isAddressable(Place place) {
        return !place.isShuffled()
                && place.storage() != Storage.TEMPORARY
                && valueOf(place) == null
                && !place.pathType().equals(Type.UNKNOWN);
    }

    /** Only the sources of an ALU instruction can have swizzles. */
    private boolean isArithmetic(Origin source) {
        int operation = firstValue(NirScanner.lineOf(tokens, source.start())) + 2;
        operation += tokens.kind(operation - 1) == SWIZZLE ? 1 : 0;
        return tokens.kind(operation - 1) == EQUALS
                && tokens.kind(operation) == WORD
                && Intrinsics.known(tokens.text(operation)) == null;
    }

    private static Swizzle components(Place place) {
        return place.swizzle() != null ? place.swizzle() : Swizzle.identity(((Type.Numeric) place.pathType()).rows());
    }

    private NirSpelling spellingAt(int token) {
        NirValue near = Objects.requireNonNull(valueAt(token));
        for (int i = token; i >= 0 && tokens.kind(i) != BLOCK; i--) {
            NirValue value = valueAt(i);
            if (value != null && value.token == i) {
                return new NirSpelling(tokens, value);
            }
        }
        return new NirSpelling(tokens, near);
    }

    private int firstValue(Origin origin) {
        int token = origin.start();
        while (token < origin.end() && tokens.kind(token) != VALUE) {
            token++;
        }
        return token;
    }

    private @Nullable NirValue valueAt(int token) {
        return known.values.get(occurrences.at(token));
    }

    private @Nullable NirValue valueOf(Place place) {
        return place.root() instanceof Variable variable ? known.byVariable.get(variable) : null;
    }

    private int freshNumber() {
        if (nextNumber < 0) {
            nextNumber = known.values.values().stream()
                            .map(value -> value.name.replaceAll("\\D", ""))
                            .filter(digits -> digits.length() < 10)
                            .mapToInt(Integer::parseInt)
                            .max()
                            .orElse(0)
                    + 1;
        }
        return nextNumber++;
    }
}
