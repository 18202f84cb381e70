package org.glslflow.glsl.pp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;

/**
 * Where each anchor of one snapshot now is. A keystroke asks about a few, so they are searched for one by one, and indexed
 * only once many have been asked about.
 */
final class Anchors {
    private static final int SEARCHES_BEFORE_INDEX = 64;

    /** Line 0 of an anchor. */
    private record Base(Source source, int line) {}

    private final List<Inclusion> files = new ArrayList<>();
    private final Map<Anchor, Base> bases = new HashMap<>();
    private int searches;

    /** Adds those of a file's segments. */
    void addAll(Inclusion file) {
        files.add(file);
    }

    /** Adds one that stands at the first line of a source. */
    void add(Anchor anchor, Source source) {
        bases.put(anchor, new Base(source, 0));
    }

    Location locate(Span span) {
        Base base = baseOf(span);
        return new Location(base.source.uri(), base.source.inDocument(span.from(base.line)));
    }

    Source sourceOf(Span span) {
        return baseOf(span).source;
    }

    Range rangeInSource(Span span) {
        return span.from(baseOf(span).line);
    }

    private Base baseOf(Span span) {
        Base base = bases.get(span.anchor());
        return base != null ? base : search(span.anchor());
    }

    private Base search(Anchor anchor) {
        if (++searches == SEARCHES_BEFORE_INDEX) {
            for (Inclusion file : files) {
                for (int i = 0; i < file.size(); i++) {
                    remember(file, i);
                }
            }
        }
        for (Inclusion file : files) {
            int index = file.indexOf(anchor);
            if (index >= 0) {
                return remember(file, index);
            }
        }
        throw new IllegalArgumentException("the span belongs to another snapshot");
    }

    private Base remember(Inclusion file, int segment) {
        Base base = new Base(file.source, file.line(segment));
        bases.put(file.segment(segment).anchor(), base);
        return base;
    }
}
