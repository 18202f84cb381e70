package org.glslflow.ide.value;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.glslflow.analysis.ConstantValues;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.memory.CellLayout;
import org.glslflow.origin.Origin;
import org.glslflow.source.SourceMap;
import org.jspecify.annotations.Nullable;

/**
 * What a variable holds at a mention, as one sentence: a copy, a constant, the value of an expression, a merge of several, or
 * a mix of those by component.
 */
final class ValueDescription {
    private static final int MOST_PIECES = 6;
    private static final int MOST_SOURCES = 4;

    private final Facts facts;
    private final CellLayout layout;
    private final VariableMention mention;
    private final Place subject;
    private final Wording wording;
    private final Predicate<Place> isUsable;
    private boolean isConfigured;
    private boolean statesValue;

    /** {@code subject} is the mention's variable, or a part of it. */
    ValueDescription(Facts facts, VariableMention mention, Place subject, Wording wording, Predicate<Place> isUsable) {
        this.facts = facts;
        this.layout = facts.ssa().layout();
        this.mention = mention;
        this.subject = subject;
        this.wording = wording;
        this.isUsable = isUsable;
    }

    /** Whether the sentence showed a constant that another configuration gives another value. */
    boolean isConfigured() {
        return isConfigured;
    }

    /** Whether the sentence showed a constant or a copy, and not just where a value was assigned. */
    boolean statesValue() {
        return statesValue;
    }

    /** Null if there is nothing to say, as of a uniform. */
    @Nullable
    String sentence() {
        Variable variable = mention.variable();
        if (variable.storage().isReadOnly() && mention.version().kind() == Definition.Kind.ENTRY) {
            return null;
        }
        List<List<Value>> groups = groups(subject);
        String known = known(subject, "Copy of ", "Constant ");
        if (known != null) {
            return known + assigned(values(subject));
        }
        Stmt unanalysed = unanalysed(groups);
        if (unanalysed != null) {
            return "May be changed by code that is not analysed"
                    + (unanalysed.origin().isWritten() ? ", at " + wording.line(unanalysed.origin()) : "");
        } else if (groups.size() == 1) {
            String origin = origin(groups.get(0), isPart(groups.get(0)) ? "part of " : "value of ");
            return Character.toUpperCase(origin.charAt(0)) + origin.substring(1) + gathered(groups.get(0));
        }
        List<String> pieces = pieces(groups);
        if (pieces.size() > MOST_PIECES) {
            pieces = pieces(groups(mention.place()));
        }
        if (pieces.size() > MOST_PIECES) {
            pieces = new ArrayList<>(pieces.subList(0, MOST_PIECES));
            pieces.add("…");
        }
        return wording.isMarkdown() ? "- " + String.join("\n- ", pieces) : String.join("; ", pieces);
    }

    /** The last code that is not analysed and may have written them, if each group may come from some. */
    private static @Nullable Stmt unanalysed(List<List<Value>> groups) {
        Stmt last = null;
        for (List<Value> group : groups) {
            Stmt found = Merge.of(group).sources().stream()
                    .map(source -> source.definition().statement())
                    .filter(Stmt.Opaque.class::isInstance)
                    .max(Comparator.comparingInt(statement -> statement.origin().start()))
                    .orElse(null);
            if (found == null) {
                return null;
            }
            last = last == null || found.origin().start() > last.origin().start() ? found : last;
        }
        return last;
    }

    private List<Value> values(Place place) {
        List<Value> values = new ArrayList<>();
        for (int cell : layout.select(place).cells()) {
            values.add(mention.version().value(cell));
        }
        return values;
    }

    /** The values of a place, by the definition that gave them. */
    private List<List<Value>> groups(Place place) {
        Map<Definition, List<Value>> groups = new LinkedHashMap<>();
        for (Value value : values(place)) {
            groups.computeIfAbsent(value.definition(), definition -> new ArrayList<>())
                    .add(value);
        }
        return new ArrayList<>(groups.values());
    }

    private List<String> pieces(List<List<Value>> groups) {
        List<String> pieces = new ArrayList<>();
        for (List<Value> group : groups) {
            for (Place piece : PlaceCover.of(layout, mention.variable(), group)) {
                if (pieces.size() > MOST_PIECES) {
                    return pieces;
                }
                List<Value> values = values(piece);
                String known = known(piece, "", "");

                String part = isPart(values) ? "part of " : "";
                pieces.add(path(piece) + " is " + (known != null ? known + assigned(values) : origin(values, part)));
            }
        }
        return pieces;
    }

    /** The parts of a constructor, if each is a copy or a constant. */
    private String gathered(List<Value> values) {
        IdentityHashMap<Expr, List<Value>> byArgument = new IdentityHashMap<>();
        List<List<Value>> arguments = new ArrayList<>();
        for (Value value : values) {
            ExpressionCell part = ExpressionCell.storedIn(value, layout);
            if (part == null) {
                return "";
            }
            List<Value> same = byArgument.computeIfAbsent(part.expression(), argument -> new ArrayList<>());
            if (same.isEmpty()) {
                arguments.add(same);
            }
            same.add(value);
        }
        List<String> pieces = new ArrayList<>();
        for (List<Value> argument : arguments) {
            for (Place piece : PlaceCover.of(layout, mention.variable(), argument)) {
                String known = arguments.size() == 1 || pieces.size() == MOST_PIECES ? null : known(piece, "", "");
                if (known == null) {
                    return "";
                }
                pieces.add(path(piece) + " is " + known);
            }
        }
        return ": " + String.join(", ", pieces);
    }

    private String path(Place piece) {
        return wording.code(spell(piece, mention.origin())
                .substring(mention.variable().name().length()));
    }

    /** Whether the write that gave these values gave others too. */
    private static boolean isPart(List<Value> values) {
        return !values.containsAll(values.get(0).definition().defined());
    }

    /** A place as a copy, as a constant, or as both. */
    private @Nullable String known(Place place, String copyOf, String constant) {
        Place source = facts.copies().source(place, mention.point(), isUsable);
        ConstantValues.Known known = facts.constants().of(place, mention.version());
        String value = known == null ? null : wording.code(Spelling.of(known.value()));
        statesValue |= known != null || source != null;
        isConfigured |= known != null && known.provenance() == Expr.Provenance.CONFIGURED;
        // No one writes a scalar repeated as a swizzle, so that is left to be shown as it was assigned.
        if (source == null
                || (source.swizzle() != null && source.pathType() instanceof Type.Numeric type && type.isScalar())) {
            String name = value == null ? null : constantName(place);
            return value == null ? null : name == null ? constant + value : copyOf + name + ", which is " + value;
        }
        ExpressionCell stored = ExpressionCell.storedIn(values(place).get(0), layout);
        Origin copied = stored == null ? mention.origin() : stored.expression().origin();
        return copyOf + wording.code(spell(source, copied)) + (value == null ? "" : ", which is " + value);
    }

    /** The constant or macro that was assigned to exactly this place, if any. */
    private @Nullable String constantName(Place place) {
        List<Value> values = values(place);
        Definition write = values.get(0).definition();
        return write.statement() instanceof Stmt.Assign assign
                        && write.defined().equals(values)
                        && assign.value() instanceof Expr.Literal literal
                        && literal.provenance() != Expr.Provenance.LITERAL
                        && wording.sourceMap().text(literal.origin()).matches("[A-Za-z_]\\w*")
                ? wording.code(literal.origin())
                : null;
    }

    private String spell(Place place, Origin lettersAt) {
        SourceMap sourceMap = wording.sourceMap();
        String letters = sourceMap.letters(lettersAt);
        return sourceMap.spell(
                place,
                letters.equals(Swizzle.LETTERS) && !sourceMap.text(lettersAt).contains(".")
                        ? sourceMap.letters(mention.origin())
                        : letters);
    }

    private String assigned(List<Value> values) {
        Set<String> lines = new LinkedHashSet<>();
        for (Value source : Merge.of(values).sources()) {
            Stmt statement = source.definition().statement();
            if (statement != null && lines.size() < MOST_SOURCES) {
                lines.add(wording.line(statement.origin()));
            }
        }
        return lines.isEmpty() ? "" : ", assigned at " + Wording.list(List.copyOf(lines), " and ");
    }

    /** Where values that one definition gave come from. */
    private String origin(List<Value> values, String valueOf) {
        Merge merge = Merge.of(values);
        List<Value> sources = merge.sources();
        if (sources.size() == 1 && merge.isComplete()) {
            Value only = sources.get(0);
            if (only.definition().statement() instanceof Stmt.Assign assign) {
                return (assign.form() == Stmt.Assign.Form.COMPOUND ? "" : valueOf) + source(only) + ", assigned at "
                        + wording.line(assign.origin()) + changedSince(only);
            }
            return withLine(only, only.kind() == Definition.Kind.UNDEF ? ", declared at " : ", assigned at ");
        }
        List<String> items = new ArrayList<>();
        for (Value source : sources.subList(0, Math.min(sources.size(), MOST_SOURCES))) {
            items.add(withLine(source, ", "));
        }
        if (sources.size() > MOST_SOURCES || !merge.isComplete()) {
            items.add(items.isEmpty() ? "many values" : "others");
        }
        Stmt loop = merge.loop();
        return "one of " + Wording.list(items, ", or ")
                + (loop == null ? "" : "; changes in the loop at " + wording.line(loop.origin()));
    }

    private String withLine(Value value, String separator) {
        Stmt statement = value.definition().statement();
        return source(value)
                + (statement == null || !statement.origin().isWritten()
                        ? ""
                        : separator + wording.line(statement.origin()));
    }

    /** One write, as a noun phrase. */
    private String source(Value value) {
        Definition definition = value.definition();
        Stmt statement = definition.statement();
        if (value.kind() == Definition.Kind.UNDEF) {
            return "an unset value";
        } else if (statement instanceof Stmt.Assign assign && definition.target() != null) {
            if (assign.form() == Stmt.Assign.Form.COMPOUND) {
                return "the result of " + wording.code(assign.origin());
            }
            return value.kind() == Definition.Kind.WRITE
                    ? wording.code(assign.value().origin())
                    : "what " + wording.code(assign.origin()) + " stores";
        } else if (statement instanceof Stmt.Call call) {
            String callee = wording.code(call.callee().name() + "()");
            return call.result() != null && call.result() == definition.target()
                    ? "the result of " + callee
                    : "what " + callee + " leaves in it";
        } else if (statement != null) {
            return "what code that is not analysed leaves in it";
        }
        return value.variable().storage().isParameter()
                ? "the caller's argument"
                : "its value on entry to " + wording.code(facts.routine().name());
    }

    /** Warns that an expression would no longer give the value, if it names a variable that was assigned since. */
    private String changedSince(Value value) {
        Site site = Objects.requireNonNull(value.definition().site());
        for (Use use : site.uses()) {
            Variable read = use.variable();
            Definition now = facts.ssa().at(read, mention.point());
            // A version with no site is the one that a local goes back to when its scope ends.
            if (use.load() == null
                    || read == value.variable()
                    || read.storage() == Storage.TEMPORARY
                    || now.site() == null) {
                continue;
            }
            for (int i = 0; i < use.size(); i++) {
                if (now.value(use.value(i).cell()) != use.value(i)) {
                    return "; " + wording.code(read.name()) + " may have changed since";
                }
            }
        }
        return "";
    }
}
