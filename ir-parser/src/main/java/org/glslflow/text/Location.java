package org.glslflow.text;

import java.net.URI;

/** A range in a document. */
public record Location(URI uri, Range range) {}
