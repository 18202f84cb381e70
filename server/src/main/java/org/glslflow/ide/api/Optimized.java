package org.glslflow.ide.api;

import java.util.Map;
import org.glslflow.rewrite.Pass;

/** A document's IR after passes, with the number of rewrites that each made. */
public record Optimized(String text, Map<Pass, Integer> statistics) {}
