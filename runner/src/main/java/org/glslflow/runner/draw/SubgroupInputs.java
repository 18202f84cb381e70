package org.glslflow.runner.draw;

import org.glslflow.runner.code.SubgroupCall;
import org.glslflow.runner.compile.Port;

/** The built-in inputs that describe a lane's subgroup, in any stage. */
final class SubgroupInputs {
    private SubgroupInputs() {}

    static boolean has(Port port) {
        return port.name().startsWith("gl_Subgroup") || port.name().equals("gl_NumSubgroups");
    }

    /** One component of such an input. {@code groupSize} is that of a workgroup, which starts at lane 0. */
    static long value(Port port, int component, int lane, int groupSize) {
        int bit = 1 << lane;
        return component > 0
                ? 0
                : switch (port.name()) {
                    case "gl_SubgroupSize" -> SubgroupCall.SIZE;
                    case "gl_SubgroupInvocationID" -> lane % SubgroupCall.SIZE;
                    case "gl_SubgroupID" -> lane / SubgroupCall.SIZE;
                    case "gl_NumSubgroups" -> (groupSize + SubgroupCall.SIZE - 1) / SubgroupCall.SIZE;
                    case "gl_SubgroupEqMask" -> bit;
                    case "gl_SubgroupGeMask" -> -bit;
                    case "gl_SubgroupGtMask" -> -bit ^ bit;
                    case "gl_SubgroupLeMask" -> (bit - 1) | bit;
                    default -> bit - 1;
                };
    }
}
