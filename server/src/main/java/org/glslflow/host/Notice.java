package org.glslflow.host;

import org.glslflow.origin.Severity;
import org.glslflow.text.Range;

/** Why a file that seems to hold shaders is not checked. */
public record Notice(String code, Severity severity, String message, Range range) {}
