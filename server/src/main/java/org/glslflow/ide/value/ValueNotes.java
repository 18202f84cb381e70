package org.glslflow.ide.value;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.analysis.ConstantValues;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Use;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.Inlay;
import org.glslflow.ide.api.Remark;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Walk;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.origin.Origin;
import org.glslflow.source.ItemSourceMap;
import org.glslflow.source.Items;
import org.glslflow.source.SourceMap;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** What variables hold, for many places at once: in full for {@code explain}, and sparingly as inlay hints. */
public final class ValueNotes {
    private static final int LONGEST_HINT = 32;

    private final Unit unit;
    private final Item item;
    private final Facts facts;
    private final SourceMap sourceMap;
    private final VariableHover hover;

    private ValueNotes(Unit unit, Item item, Routine routine) {
        this.unit = unit;
        this.item = item;
        facts = unit.program().facts(routine);
        sourceMap = new ItemSourceMap(unit, item);
        hover = new VariableHover(unit, item);
    }

    /** A remark on each read of an assigned value, once for each line, and on each write that is more than it seems. */
    public static List<Remark> remarks(GlslDocument document, Range range) {
        List<Remark> remarks = new ArrayList<>();
        for (ValueNotes function : functions(document, range, () -> {})) {
            Set<String> said = new HashSet<>();
            for (VariableMention mention :
                    VariableMentions.of(function.facts.active()).all()) {
                Range name = function.name(mention);
                String text = name == null || !name.touches(range) ? "" : function.remark(mention);
                if (name != null
                        && !text.isEmpty()
                        && said.add(name.start().line() + mention.variable().name() + text)) {
                    remarks.add(new Remark(name, text));
                }
            }
        }
        return remarks;
    }

    /**
     * Hints only where the text hides the value: after an assignment that computes a constant from variables, and at the first
     * read of a copy of a copy. Only what holds in every configuration is shown.
     */
    public static List<Inlay> inlays(GlslDocument document, Range range, Runnable checkpoint) {
        List<Inlay> inlays = new ArrayList<>();
        for (ValueNotes function : functions(document, range, checkpoint)) {
            Set<Definition> hinted = new HashSet<>();
            for (VariableMention mention : VariableMentions.of(function.facts).all()) {
                Range name = function.name(mention);
                Inlay inlay = name == null || !name.touches(range) || hinted.contains(mention.version())
                        ? null
                        : function.inlay(mention);
                if (inlay != null && inlay.label().length() <= LONGEST_HINT) {
                    hinted.add(mention.version());
                    inlays.add(inlay);
                }
            }
        }
        return inlays;
    }

    /** Each function that may overlap the range, in the first unit that compiles it. */
    private static List<ValueNotes> functions(GlslDocument document, Range range, Runnable checkpoint) {
        List<ValueNotes> functions = new ArrayList<>();
        for (ItemSourceMap placed : Items.in(document, range)) {
            checkpoint.run();
            Routine routine = placed.item().routine();
            if (routine != null) {
                functions.add(new ValueNotes(placed.unit(), placed.item(), routine));
            }
        }
        return functions;
    }

    private int token(VariableMention mention) {
        for (int i = mention.origin().start(); i < mention.origin().end(); i++) {
            if (item.chunk().token(i).is(mention.variable().name())) {
                return i;
            }
        }
        return -1;
    }

    /** Where the variable's name is, or null if the author did not write it there. */
    private @Nullable Range name(VariableMention mention) {
        int token = mention.variable().storage() == Storage.TEMPORARY ? -1 : token(mention);
        return token < 0 || !item.chunk().token(token).isSpelledInPlace()
                ? null
                : unit.locate(item.chunk().token(token).span()).range();
    }

    private String remark(VariableMention mention) {
        if (mention.version().kind() == Definition.Kind.ENTRY
                || (mention.use() == null && mention.version().target() == null)) {
            return "";
        }
        int token = token(mention);
        List<String> paragraphs = new ValueHover(facts, new Wording(sourceMap, false))
                .paragraphs(mention.variable(), token, place -> hover.isVisible(place, token));
        // What a write leaves is on its own line already.
        return String.join(
                ". ",
                mention.use() != null || paragraphs.isEmpty() ? paragraphs : paragraphs.subList(1, paragraphs.size()));
    }

    private @Nullable Inlay inlay(VariableMention mention) {
        if (!(mention.version().statement() instanceof Stmt.Assign assign)
                || !mention.point().isReachable()) {
            return null;
        }
        Use use = mention.use();
        Expr.Load load = use == null ? null : use.load();
        if (load == null) {
            ConstantValues.Known known = Walk.any(assign.value(), Expr.Load.class::isInstance)
                    ? facts.constants().of(assign.value())
                    : null;
            return known == null || known.provenance() == Expr.Provenance.CONFIGURED
                    ? null
                    : after(assign.origin(), Spelling.of(known.value()));
        }
        int token = token(mention);
        Place source = facts.copies().source(load, place -> hover.isVisible(place, token));
        boolean isChained = source != null
                && assign.value() instanceof Expr.Load copied
                && copied.place().root() != source.root()
                && copied.place().storage() != Storage.TEMPORARY
                && mention.version()
                        .defined()
                        .contains(Objects.requireNonNull(use).value(0));
        return source != null && isChained
                ? after(load.origin(), sourceMap.spell(source, sourceMap.letters(load.origin())))
                : null;
    }

    private @Nullable Inlay after(Origin origin, String value) {
        return sourceMap.isAuthored(origin)
                ? new Inlay(sourceMap.locate(origin).range().end(), "= " + value, Inlay.Role.VALUE)
                : null;
    }
}
