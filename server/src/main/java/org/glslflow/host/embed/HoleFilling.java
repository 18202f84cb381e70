package org.glslflow.host.embed;

import java.util.Comparator;
import java.util.Map;
import java.util.function.BiConsumer;
import org.glslflow.text.PositionMap.Relation;
import org.glslflow.text.PositionMap.Stretch;
import org.glslflow.text.Source;
import org.glslflow.text.Text;

/** Puts text in a source's holes, so that it can be run. The analyses never see this: to them a hole may be anything. */
public final class HoleFilling {
    private HoleFilling() {}

    /**
     * The very same source if there is nothing to fill in.
     *
     * @param given by its spelling in the document, what a hole or any other text stands for
     * @param onGuess is told of each hole whose text is taken from a constant of the program, and of that text
     */
    public static Source fill(
            Source source, Text document, Map<String, String> given, BiConsumer<String, String> onGuess) {
        if (given.isEmpty() && source.map().stretches().stream().noneMatch(stretch -> isHole(stretch, source))) {
            return source;
        }
        OuterText outer = new OuterText(source.uri(), document);
        ProgramConstants constants = new ProgramConstants(outer);
        SourceBuilder builder = new SourceBuilder(outer);
        for (Stretch stretch : source.map().stretches()) {
            int start = outer.offset(stretch.inDocument().start());
            int end = outer.offset(stretch.inDocument().end());
            String value = source.text().slice(stretch.inSource());
            String spelling = outer.text().substring(start, end);
            builder.open(start, stretch.quoting(), stretch.isJoined());
            if (isHole(stretch, source)) {
                String text = given.containsKey(spelling) ? given.get(spelling) : constants.textOf(spelling);
                if (text != null && !given.containsKey(spelling)) {
                    onGuess.accept(spelling, text.contains("\n") ? "the program's string" : text);
                }
                builder.addFilledIn(start, end, text == null ? value : text + value.substring(1));
            } else if (value.equals(spelling)) {
                addReplacing(builder, outer.text(), start, end, given);
            } else {
                builder.addEscape(start, end, value);
            }
        }
        Source filled = builder.build();
        return filled.text().toString().equals(source.text().toString()) ? source : filled;
    }

    private static boolean isHole(Stretch stretch, Source source) {
        return stretch.relation() == Relation.FILLED_IN
                && source.text().slice(stretch.inSource()).indexOf(Source.HOLE) == 0;
    }

    private static void addReplacing(
            SourceBuilder builder, String text, int start, int end, Map<String, String> given) {
        for (int at = start; at < end; ) {
            int from = at;
            Map.Entry<String, String> found = given.entrySet().stream()
                    .filter(hole -> !hole.getKey().isEmpty()
                            && from + hole.getKey().length() <= end
                            && text.startsWith(hole.getKey(), from))
                    .max(Comparator.comparingInt(hole -> hole.getKey().length()))
                    .orElse(null);
            at = found == null
                    ? builder.addVerbatim(at, at + 1)
                    : builder.addFilledIn(at, at + found.getKey().length(), found.getValue());
        }
    }
}
