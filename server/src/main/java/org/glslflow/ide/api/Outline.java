package org.glslflow.ide.api;

import java.util.List;
import org.glslflow.text.Location;
import org.glslflow.text.Range;

/** A declaration: all of it is at {@code location}, and its name at {@code nameRange}, inside that. */
public record Outline(
        String name, String detail, Kind kind, Location location, Range nameRange, List<Outline> children) {}
