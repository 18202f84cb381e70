package org.glslflow.ide.api;

import java.util.List;
import org.glslflow.text.Range;

/** The calls from or to a function. The {@code sites} are in the caller's document. */
public record CallSites(Outline function, List<Range> sites) {}
