package org.glslflow.ide.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.memory.CellLayout;
import org.glslflow.pipeline.Program;
import org.glslflow.range.Ranges;
import org.glslflow.uniformity.Dependence;
import org.glslflow.uniformity.Uniformity;
import org.jspecify.annotations.Nullable;

/** The part of a variable's hover that says how its value varies: over what range, and between which invocations. */
final class VariationHover {
    private final Program program;
    private final Facts facts;
    private final Wording wording;

    VariationHover(Program program, Facts facts, Wording wording) {
        this.program = program;
        this.facts = facts;
        this.wording = wording;
    }

    List<String> paragraphs(Variable variable, int token) {
        VariableMention mention = VariableMentions.of(facts).at(token, variable);
        if (mention == null
                || !mention.point().isReachable()
                || !(mention.place().type() instanceof Type.Numeric type)) {
            return List.of();
        }
        CellLayout.Selection selection = facts.ssa().layout().select(mention.place());
        List<Value> values = Arrays.stream(selection.cells())
                .mapToObj(mention.version()::value)
                .toList();
        if (!selection.isExact()
                || values.stream().anyMatch(value -> value.kind() == Definition.Kind.UNDEF)
                || values.stream().allMatch(value -> facts.constants().of(value) != null)) {
            return List.of();
        }
        return Stream.of(range(mention, values, type), uniformity(mention, values))
                .filter(Objects::nonNull)
                .toList();
    }

    private @Nullable String range(VariableMention mention, List<Value> values, Type.Numeric type) {
        Ranges ranges = new Ranges(program, facts);
        List<@Nullable String> spelled = new ArrayList<>();
        values.forEach(value -> spelled.add(
                ranges.narrowed(value, type.scalar(), mention.point().guard()).spell(type.scalar())));
        if (new HashSet<>(spelled).size() == 1 || type.isMatrix()) {
            return spelled.get(0) == null || new HashSet<>(spelled).size() > 1
                    ? null
                    : "Range " + wording.code(spelled.get(0));
        }
        String letters = wording.sourceMap().letters(mention.origin());
        Swizzle swizzle = mention.place().swizzle();
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < spelled.size(); i++) {
            if (spelled.get(i) != null) {
                parts.add(wording.code("." + letters.charAt(swizzle == null ? i : swizzle.get(i))) + " in "
                        + wording.code(spelled.get(i)));
            }
        }
        return "Range: " + String.join(", ", parts);
    }

    private @Nullable String uniformity(VariableMention mention, List<Value> values) {
        Uniformity uniformity = Uniformity.of(program, facts);
        Site site =
                mention.use() != null ? mention.use().site() : mention.version().site();
        Dependence dependence = Dependence.CONSTANT;
        for (Value value : values) {
            dependence = dependence.and(uniformity.of(value, site == null ? 0 : site.index()));
        }
        String source = dependence.source().equals(mention.variable().name()) ? "" : wording.code(dependence.source());
        if (dependence.isVarying() || dependence.level() == Dependence.Level.SAMPLE) {
            return "Varies per invocation" + (source.isEmpty() ? "" : ", with " + source);
        } else if (dependence.level() == Dependence.Level.UNKNOWN) {
            return null;
        } else if (dependence.parameters() != 0) {
            return mention.version().kind() == Definition.Kind.ENTRY
                    ? null
                    : "Uniform wherever " + parameters(dependence.parameters());
        } else if (dependence.level() == Dependence.Level.GROUP) {
            return "Uniform within a primitive or workgroup" + (source.isEmpty() ? "" : ", like " + source);
        }
        return "Uniform: the same in every invocation";
    }

    private String parameters(long mask) {
        List<String> names = new ArrayList<>();
        BitSet.valueOf(new long[] {mask}).stream()
                .forEach(i -> names.add(
                        wording.code(facts.routine().parameters().get(i).name())));
        return (names.size() == 1 ? "the argument for " : "the arguments for ")
                + Wording.list(names, " and ")
                + (names.size() == 1 ? " is" : " are");
    }
}
