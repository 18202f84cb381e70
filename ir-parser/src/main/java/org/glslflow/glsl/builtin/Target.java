package org.glslflow.glsl.builtin;

/** The API that a shader is compiled for. */
public enum Target {
    OPENGL,
    VULKAN,
    /** Not stated, so what is valid for either is accepted. */
    ANY
}
