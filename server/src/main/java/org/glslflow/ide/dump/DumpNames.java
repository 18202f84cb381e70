package org.glslflow.ide.dump;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.ReferenceCounts;
import org.glslflow.dump.AnalyzedListing;
import org.glslflow.dump.DumpSourceMap;
import org.glslflow.ide.api.Hover;
import org.glslflow.ide.api.Markdown;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.api.Remark;
import org.glslflow.ide.value.ValueHover;
import org.glslflow.ide.value.VariableMention;
import org.glslflow.ide.value.VariableMentions;
import org.glslflow.ide.value.Wording;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.Occurrences;
import org.glslflow.nir.NirReader;
import org.glslflow.origin.Origin;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** What there is to say about the names in a shader: their hovers and their mentions. */
final class DumpNames {
    private final DumpSourceMap shader;
    private final AnalyzedListing analyzed;
    private final Occurrences occurrences;

    DumpNames(DumpSourceMap shader) {
        this.shader = shader;
        analyzed = shader.analyzed();
        occurrences = analyzed.listing.occurrences();
    }

    @Nullable
    Hover hover(Position position) {
        int token = shader.nameAt(position);
        DumpEntity entity = occurrences.at(token);
        if (entity == null) {
            return null;
        }
        List<String> paragraphs = new ArrayList<>(List.of(declaration(entity, token)));
        Routine routine = analyzed.routineAt(token);
        if (routine != null && analyzed.listing.isSound()) {
            paragraphs.addAll(values(entity, token, analyzed.program.facts(routine)));
        }
        Variable variable = entity.variable();
        int uses = occurrences.of(entity).size() - 1;
        if (entity.kind() == DumpEntity.Kind.VALUE && (variable == null || variable.storage() == Storage.TEMPORARY)) {
            paragraphs.add(ValueHover.counts(uses, 1));
        } else if (variable != null) {
            List<ReferenceCounts.Count> counts = analyzed.routines().stream()
                    .map(each -> analyzed.program.facts(each).references().of(variable))
                    .toList();
            paragraphs.add(ValueHover.counts(
                    counts.stream().mapToInt(count -> count.reads().size()).sum(),
                    counts.stream()
                            .mapToInt(count -> count.assignments().size())
                            .sum()));
        }
        return new Hover(shader.range(Origin.token(token)), String.join("\n\n", paragraphs));
    }

    /** The first line of a declaration. */
    private String declaration(DumpEntity entity, int token) {
        Origin origin = entity.declaration();
        String text = !origin.isWritten()
                ? analyzed.tokens.text(token)
                : analyzed.isNir() || entity.variable() == null
                        ? analyzed.tokens.lineText(origin.start()).strip().replaceAll("\\s+", " ")
                        : analyzed.tokens.text(origin);
        return Markdown.block(analyzed.isNir() ? "nir" : "mesa-ir", text);
    }

    /** A deref is described by what is loaded or stored through it, and a phi as it is where it is first read. */
    private List<String> values(DumpEntity entity, int token, Facts facts) {
        Variable variable = entity.variable();
        if (variable == null) {
            VariableMention mention = entity.kind() == DumpEntity.Kind.VALUE && entity.token() != token
                    ? VariableMentions.of(facts).at(token, null)
                    : null;
            if (mention == null || mention.variable().storage() == Storage.TEMPORARY) {
                return List.of();
            }
            List<String> paragraphs = new ArrayList<>(paragraphs(facts, mention.variable(), token, true));
            paragraphs.add(
                    0, "Points to " + new Wording(shader, true).code(shader.spell(mention.place(), Swizzle.LETTERS)));
            return paragraphs;
        }
        ReferenceCounts.Count count = facts.references().of(variable);
        boolean isPhi = variable.storage() == Storage.TEMPORARY
                && entity.token() == token
                && count.assignments().size() > 1;
        if (isPhi && count.reads().isEmpty()) {
            return List.of();
        }
        return paragraphs(facts, variable, isPhi ? count.reads().get(0).origin().start() : token, true);
    }

    private List<String> paragraphs(Facts facts, Variable variable, int token, boolean isMarkdown) {
        return new ValueHover(facts, new Wording(shader, isMarkdown)).paragraphs(variable, token, DumpNames::isNamed);
    }

    /** The reader makes a few temporaries of its own. */
    private static boolean isNamed(Place place) {
        return !(place.root() instanceof Variable variable && variable.name().equals(NirReader.SAVED));
    }

    /** A remark on each read of an assigned variable, once for each line. NIR's own values say no more than their text. */
    List<Remark> remarks(Range range) {
        List<Remark> remarks = new ArrayList<>();
        Set<String> said = new HashSet<>();
        for (Routine routine : analyzed.listing.isSound() ? analyzed.routines() : List.<Routine>of()) {
            Facts facts = analyzed.program.facts(routine);
            for (VariableMention mention : VariableMentions.of(facts).all()) {
                Range at = shader.range(mention.origin());
                if (mention.use() == null
                        || !at.touches(range)
                        || mention.version().kind() == Definition.Kind.ENTRY
                        || isPlainValue(mention, facts)) {
                    continue;
                }
                String text = String.join(
                        ". ",
                        paragraphs(facts, mention.variable(), mention.origin().start(), false));
                if (!text.isEmpty()
                        && said.add(at.start().line() + mention.variable().name() + text)) {
                    remarks.add(new Remark(at, text));
                }
            }
        }
        return remarks;
    }

    private static boolean isPlainValue(VariableMention mention, Facts facts) {
        return mention.variable().storage() == Storage.TEMPORARY
                && facts.copies().source(mention.place(), mention.point(), place -> true) == null;
    }

    List<Location> definitions(Position position) {
        DumpEntity entity = occurrences.at(shader.nameAt(position));
        return entity == null || entity.token() < 0 ? List.of() : List.of(shader.locate(Origin.token(entity.token())));
    }

    List<Mention> references(Position position) {
        DumpEntity entity = occurrences.at(shader.nameAt(position));
        if (entity == null) {
            return List.of();
        }
        BitSet written = new BitSet();
        for (Routine routine : analyzed.routines()) {
            Walk.statements(routine.body(), statement -> {
                if (statement instanceof Stmt.Assign assign
                        && assign.targetOrigin().isWritten()) {
                    IntStream.range(
                                    assign.targetOrigin().start(),
                                    assign.targetOrigin().end())
                            .filter(token -> occurrences.at(token) != null)
                            .findFirst()
                            .ifPresent(written::set);
                }
            });
        }
        Set<Integer> tokens = new TreeSet<>(occurrences.of(entity));
        if (entity.token() >= 0) {
            tokens.add(entity.token());
        }
        return tokens.stream()
                .map(token -> new Mention(
                        shader.locate(Origin.token(token)),
                        token == entity.token()
                                ? Mention.Role.DECLARATION
                                : written.get(token) ? Mention.Role.WRITE : Mention.Role.READ))
                .toList();
    }
}
