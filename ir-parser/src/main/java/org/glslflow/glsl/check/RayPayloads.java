package org.glslflow.glsl.check;

import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.TypedExpr;
import org.jspecify.annotations.Nullable;

/** The variables that ray tracing's built-ins name by their location: payloads, callable data and hit attributes. */
final class RayPayloads {
    private final CheckContext cx;

    /** The variables that share one set of locations. {@code parameter} is what the table of functions calls one. */
    private enum Family {
        PAYLOAD("payload", "rayPayload"),
        CALLABLE_DATA("callable", "callableData"),
        HIT_ATTRIBUTES("attributeLocation", "hitObjectAttribute");

        final String parameter;
        final String storagePrefix;

        Family(String parameter, String storagePrefix) {
            this.parameter = parameter;
            this.storagePrefix = storagePrefix;
        }
    }

    /** {@code location} is null for a variable whose location is not known. */
    private record PayloadSlot(Family family, @Nullable Integer location) {}

    RayPayloads(CheckContext cx) {
        this.cx = cx;
    }

    private static GlobalScope.Key<String> key(Family family, @Nullable Integer location) {
        return new GlobalScope.Key<>(String.class, new PayloadSlot(family, location));
    }

    /** Passes over a global or a block of any other storage. */
    void declare(String name, DeclaredEntity entity) {
        for (Family family : Family.values()) {
            if (entity.storage().startsWith(family.storagePrefix)
                    && (entity.isOpen() || entity.qualifiers().setting("location") != null)) {
                Integer location = entity.qualifiers().value("location");
                String owner = cx.globals.get(key(family, location));
                if (owner != null && location != null) {
                    cx.report(SemanticError.LOCATION_TAKEN, entity.origin(), location, owner);
                }
                cx.globals.put(key(family, location), name);
            }
        }
    }

    /** Passes over an argument for any other parameter. */
    void checkArgument(String parameter, TypedExpr argument) {
        Long location = ConstantExpressions.integer(argument);
        // SPIR-V intrinsics can declare a payload, and the older extension leaves its locations unchecked.
        if (location == null || cx.enables("GL_EXT_spirv_intrinsics") || cx.enables("GL_NV_ray_tracing")) {
            return;
        }
        for (Family family : Family.values()) {
            if (family.parameter.equals(parameter)
                    && cx.globals.get(key(family, location.intValue())) == null
                    && cx.globals.get(key(family, null)) == null) {
                cx.report(SemanticError.NO_PAYLOAD, argument.origin(), family.storagePrefix, location);
            }
        }
    }
}
