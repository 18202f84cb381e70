package org.glslflow.glsl.builtin;

import java.util.Map;
import org.glslflow.ir.Type;

/**
 * A built-in struct or block. Its type has the members of every language, and {@code members} says where each exists.
 */
public record BuiltinStruct(Type.Struct type, Map<String, Gate> members, Gate gate) {}
