package org.glslflow.ide.api;

import java.net.URI;
import org.glslflow.text.Range;

/** Text that names another document. */
public record Link(Range range, URI target) {}
