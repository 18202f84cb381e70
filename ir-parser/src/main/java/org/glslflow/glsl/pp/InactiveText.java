package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.pp.UnitLayout.PlacedFile;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** The text that a unit's configuration skips. */
final class InactiveText {
    private final UnitLayout layout;
    private @Nullable Set<String> words;

    InactiveText(UnitLayout layout) {
        this.layout = layout;
    }

    boolean isActive(URI uri, Position position) {
        Location line = layout.inliningLine(uri);
        for (PlacedFile placed : layout.readingsOf(line == null ? uri : line.uri())) {
            int segment = line == null
                    ? placed.segmentAt(uri, position)
                    : placed.segmentAt(line.uri(), line.range().start());
            if (segment >= 0) {
                return !isSkipped(placed.file(), segment, uri, position);
            }
        }
        return true;
    }

    private boolean isSkipped(Inclusion file, int index, URI uri, Position position) {
        Segment segment = file.segment(index);
        Anchor anchor = null;
        int row = Integer.MIN_VALUE;
        for (SkippedLines skipped : segment.notes().inactive()) {
            Span span = skipped.span;
            if (span.anchor() != anchor) {
                anchor = span.anchor();
                // The lines of a file that is read into the segment count from its top.
                boolean isOwn = anchor == segment.anchor();
                Source source = isOwn ? file.source : layout.anchors.sourceOf(span);
                row = source.uri().equals(uri)
                        ? source.inSource(position).line() - (isOwn ? file.line(index) : 0)
                        : Integer.MIN_VALUE;
            }
            if (span.line() <= row && row <= span.endLine()) {
                return true;
            }
        }
        return false;
    }

    List<Range> ranges(URI uri) {
        Set<Range> parts = new HashSet<>();
        return layout.readingsOf(uri).stream()
                .map(PlacedFile::file)
                .filter(file -> parts.add(file.source.range()))
                .flatMap(file -> ranges(file).stream())
                .sorted(Comparator.comparing(Range::start))
                .toList();
    }

    private static List<Range> ranges(Inclusion file) {
        List<Range> ranges = new ArrayList<>();
        for (int i = 0; i < file.size(); i++) {
            for (SkippedLines skipped : file.segment(i).notes().inactive()) {
                Span span = skipped.span;
                if (span.anchor() == file.segment(i).anchor()) {
                    addMerged(ranges, span.from(file.line(i)), file.source);
                }
            }
        }
        return ranges.stream().map(file.source::inDocument).toList();
    }

    private static void addMerged(List<Range> ranges, Range next, Source source) {
        int last = ranges.size() - 1;
        int line = last < 0 ? next.start().line() : ranges.get(last).end().line() + 1;
        while (line < next.start().line() && source.text().line(line).isBlank()) {
            line++;
        }
        ranges.add(
                last >= 0 && line == next.start().line()
                        ? new Range(ranges.remove(last).start(), next.end())
                        : next);
    }

    boolean hasWord(String word) {
        if (words == null) {
            words = new HashSet<>();
            for (PlacedFile placed : layout.files) {
                for (int i = 0; i < placed.file().size(); i++) {
                    for (SkippedLines skipped : placed.file().segment(i).notes().inactive()) {
                        words.addAll(skipped.words(layout.anchors));
                    }
                }
            }
        }
        return words.contains(word);
    }
}
