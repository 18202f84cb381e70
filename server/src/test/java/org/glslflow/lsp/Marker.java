package org.glslflow.lsp;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A comment whose {@code ^} points into the nearest line of code above it; {@code <} points at that line's start.
 *
 * <pre>
 * ^ &#64;NAME                  names this place, for markers whose answers are places
 * ^ KIND: TEXT             the answer holds TEXT; or, if it is a list, these comma-separated items in this order
 * ^ KIND = TEXT            the answer is exactly that
 * ^ not KIND: TEXT         there is an answer, without TEXT or any of these items; also: KIND removes: TEXT
 * ^ no KIND                there is no answer
 * </pre>
 *
 * A kind may take a quoted argument, as in {@code fix "Remove"}. {@link Probe} lists the kinds. Spaces are ignored, and in
 * text letter case too.
 */
record Marker(Location place, String source, String kind, String argument, Demand demand, String expected) {
    enum Demand {
        HOLDS,
        IS,
        LACKS,
        NOTHING
    }

    static final String LABEL = "@";

    private static final Pattern LINE = Pattern.compile("\\s*(?://|;)\\s*([\\^<]) (.*)");
    private static final Pattern FORM =
            Pattern.compile("(no |not )?(@|[a-z ]+?)(?: \"([^\"]*)\")?( removes)?(?:(: | = |(?<=@))(.*))?");

    static List<Marker> in(URI uri, Text text) {
        List<Marker> markers = new ArrayList<>();
        int row = 0;
        for (int i = 0; i < text.lineCount(); i++) {
            Matcher line = LINE.matcher(text.line(i));
            if (line.matches()) {
                Position position = new Position(row, line.group(1).equals("^") ? line.start(1) : 0);
                markers.add(parse(
                        new Location(uri, Range.at(position)), line.group(2).strip()));
            } else {
                row = i;
            }
        }
        return markers;
    }

    private static Marker parse(Location place, String source) {
        Matcher form = FORM.matcher(source);
        if (!form.matches() || (form.group(6) == null && !"no ".equals(form.group(1)))) {
            throw new IllegalArgumentException("bad marker: " + source);
        }
        Demand demand = " = ".equals(form.group(5)) ? Demand.IS : Demand.HOLDS;
        if (form.group(1) != null || form.group(4) != null) {
            demand = "no ".equals(form.group(1)) ? Demand.NOTHING : Demand.LACKS;
        }
        return new Marker(
                place,
                source,
                form.group(2),
                Objects.toString(form.group(3), ""),
                demand,
                Objects.toString(form.group(6), ""));
    }

    Position position() {
        return place.range().start();
    }

    /** The answer is text, a list of items, or null. */
    boolean accepts(@Nullable Object answer) {
        if (answer == null || answer.equals(List.of())) {
            return demand == Demand.NOTHING;
        }
        if (answer instanceof List<?> list) {
            return acceptsItems(
                    list.stream().map(item -> squeezed(item.toString())).toList());
        }
        String text = squeezed(answer.toString()).toLowerCase(Locale.ROOT);
        String wanted = squeezed(expected).toLowerCase(Locale.ROOT);
        return switch (demand) {
            case HOLDS -> text.contains(wanted);
            case IS -> text.equals(wanted);
            case LACKS -> !text.contains(wanted);
            case NOTHING -> false;
        };
    }

    private boolean acceptsItems(List<String> items) {
        List<String> wanted = List.of(squeezed(expected).split(","));
        return switch (demand) {
            case HOLDS ->
                items.stream().filter(wanted::contains).distinct().toList().equals(wanted);
            case IS -> String.join(",", items).equals(squeezed(expected));
            case LACKS -> Collections.disjoint(items, wanted);
            case NOTHING -> false;
        };
    }

    private static String squeezed(String text) {
        return text.replaceAll("\\s+", "");
    }
}
