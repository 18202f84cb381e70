package org.glslflow.ide.value;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.glslflow.analysis.ConstantValues;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.ir.eval.Spelling;
import org.jspecify.annotations.Nullable;

/** The part of a variable's hover that comes from the analyses. */
public final class ValueHover {
    private static final String CONFIGURED = "(depends on the configuration)";
    private static final int MOST_ELEMENTS = 32;

    private final Facts facts;
    private final Wording wording;
    private final Elsewhere elsewhere;

    /** Compiles the other configurations, to say what a value is in them. */
    @FunctionalInterface
    interface Elsewhere {
        /** Empty if they all agree, and null if that cannot be told. {@code isSuspect} says that the IR expects them not to. */
        @Nullable
        String describe(boolean isSuspect);
    }

    public ValueHover(Facts facts, Wording wording) {
        this(facts, wording, isSuspect -> isSuspect ? null : "");
    }

    ValueHover(Facts facts, Wording wording, Elsewhere elsewhere) {
        this.elsewhere = elsewhere;
        this.facts = facts;
        this.wording = wording;
    }

    /** As in "3 reads, 1 assignment". */
    public static String counts(int reads, int assignments) {
        return reads
                + (reads == 1 ? " read, " : " reads, ")
                + assignments
                + (assignments == 1 ? " assignment" : " assignments");
    }

    /** The value of a named constant. */
    static String declared(
            Wording wording, Constant value, Expr.Provenance provenance, boolean isOnlyDefault, Elsewhere elsewhere) {
        boolean isConfigured = provenance == Expr.Provenance.CONFIGURED;
        return withOthers(
                (isOnlyDefault ? "Set by the host; by default " : "Constant ") + spell(wording, value),
                elsewhere.describe(isConfigured),
                isConfigured);
    }

    static String spell(Wording wording, Constant value) {
        return wording.code(
                value instanceof Constant.Aggregate aggregate
                                && aggregate.parts().size() > MOST_ELEMENTS
                        ? value.type() + "(…)"
                        : Spelling.of(value));
    }

    /** {@code isOpen} is for a value that a host may set to anything, which no finite set of configurations settles. */
    private static String withOthers(String sentence, @Nullable String others, boolean isOpen) {
        boolean isList = sentence.startsWith("- ");
        if (others == null || (others.isEmpty() && isOpen)) {
            return sentence + (isList ? "\n\n" : " ") + CONFIGURED;
        }
        return others.isEmpty()
                ? sentence
                : sentence + (isList ? "\n\n" + OtherValues.paragraph(others) : "; " + others);
    }

    /** What a variable holds at a token, or with none, the part that ends there: in few words, and in this configuration alone. */
    @Nullable
    String brief(@Nullable Variable variable, int token, Predicate<Place> isUsable) {
        VariableMention mention = VariableMentions.of(facts.active()).at(token, variable);
        if (mention == null) {
            return null;
        }
        Place subject = variable == null ? mention.place() : Place.of(variable);
        ConstantValues.Known known = facts.active().constants().of(subject, mention.version());
        if (known != null) {
            return spell(wording, known.value());
        }
        String sentence = new ValueDescription(facts.active(), mention, subject, wording, isUsable).sentence();
        if (sentence == null || sentence.startsWith("- ")) {
            return sentence == null ? "set from outside" : sentence.substring(2).replace("\n- ", ", ");
        }
        return Character.toLowerCase(sentence.charAt(0)) + sentence.substring(1);
    }

    /**
     * What there is to say about a variable at a token, as paragraphs; none if it is not tracked there.
     *
     * @param isUsable whether a place can be named at the token
     */
    public List<String> paragraphs(Variable variable, int token, Predicate<Place> isUsable) {
        VariableMention mention = VariableMentions.of(facts.active()).at(token, variable);
        if (mention == null) {
            return List.of();
        }
        VariableMention general = VariableMentions.of(facts).at(token, variable);
        List<String> paragraphs = new ArrayList<>();
        String held = held(mention, general, Place.of(variable), isUsable);
        if (held != null) {
            paragraphs.add(held);
        }
        String unread = general == null ? null : unread(general);
        if (unread != null) {
            paragraphs.add(unread);
        }
        return paragraphs;
    }

    /** What the field or the swizzle that ends at a token holds, if that is known. */
    @Nullable
    String part(int token, Predicate<Place> isUsable) {
        VariableMention mention = VariableMentions.of(facts.active()).at(token, null);
        if (mention == null
                || mention.origin().end() != token + 1
                || mention.place().isWhole()
                || mention.variable().storage() == Storage.TEMPORARY
                || !facts.ssa().layout().select(mention.place()).isExact()) {
            return null;
        }
        return held(mention, VariableMentions.of(facts).at(token, mention.variable()), mention.place(), isUsable);
    }

    /** What the active configuration gives, marked as such unless the same can be said of all of them. */
    private @Nullable String held(
            VariableMention mention, @Nullable VariableMention general, Place subject, Predicate<Place> isUsable) {
        ValueDescription description = new ValueDescription(facts.active(), mention, subject, wording, isUsable);
        String sentence = description.sentence();
        if (sentence == null) {
            return null;
        }
        boolean isGeneral = facts.active() == facts
                || (general != null
                        && sentence.equals(
                                new ValueDescription(facts, general, subject, wording, isUsable).sentence()));
        boolean isSuspect = !isGeneral || description.isConfigured();
        return withOthers(
                sentence,
                isSuspect || description.statesValue() ? elsewhere.describe(isSuspect) : "",
                description.isConfigured());
    }

    /** The components of a write that nothing reads, when others are read. */
    private @Nullable String unread(VariableMention mention) {
        Definition write = mention.version();
        if (mention.use() != null
                || write.kind() != Definition.Kind.WRITE
                || !mention.point().isReachable()) {
            return null;
        }
        List<Value> dead = new ArrayList<>(write.defined());
        dead.removeIf(facts.liveness()::isLive);
        if (dead.isEmpty() || dead.size() == write.defined().size()) {
            return null;
        }
        List<String> names = new ArrayList<>();
        for (Place piece : PlaceCover.of(facts.ssa().layout(), mention.variable(), dead)) {
            names.add(wording.code(
                    wording.sourceMap().spell(piece, wording.sourceMap().letters(mention.origin()))));
        }
        return "What this gives " + Wording.list(names, " and ") + " is never read";
    }
}
