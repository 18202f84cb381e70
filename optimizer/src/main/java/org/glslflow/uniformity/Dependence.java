package org.glslflow.uniformity;

import java.util.List;
import java.util.Set;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Place;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;

/**
 * How much a value can differ between invocations.
 *
 * @param source the name of the input or built-in that sets the level, or empty
 * @param parameters a mask of the function's parameters that it also depends on
 */
public record Dependence(Level level, String source, long parameters) {
    public enum Level {
        CONSTANT,
        UNIFORM,
        /** The same within a primitive or a workgroup. */
        GROUP,
        /** No evidence either way. */
        UNKNOWN,
        /** Differs between a pixel's samples. The fragments that take a derivative together have the same sample. */
        SAMPLE,
        VARYING
    }

    public static final Dependence CONSTANT = new Dependence(Level.CONSTANT, "", 0);
    static final Dependence UNKNOWN = new Dependence(Level.UNKNOWN, "", 0);

    private static final Set<String> SHARED_BY_GROUP = Set.of(
            "gl_WorkGroupID",
            "gl_NumWorkGroups",
            "gl_LocalGroupSizeARB",
            "gl_NumSubgroups",
            "gl_SubgroupSize",
            "gl_SubGroupSizeARB",
            "gl_DrawID",
            "gl_DrawIDARB",
            "gl_ViewIndex",
            "gl_ViewID_OVR",
            "gl_DeviceIndex",
            "gl_PrimitiveID",
            "gl_PatchVerticesIn",
            "gl_ShadingRateEXT",
            "gl_LaunchSizeEXT",
            "gl_BaseVertex",
            "gl_BaseInstance");

    /** What a cell of a variable holds when a routine starts. */
    static Dependence onEntry(Value value, Ssa ssa) {
        Variable variable = value.variable();
        int position =
                variable.storage().isParameter() ? ssa.routine().parameters().indexOf(variable) : -1;
        if (position >= 0
                && variable.storage() == Storage.IN_PARAMETER
                && ssa.routine().isCalledByHost()) {
            return varying(variable.name());
        } else if (position >= 0 && position < Long.SIZE) {
            return new Dependence(Level.CONSTANT, "", 1L << position);
        } else if (variable.storage() == Storage.UNIFORM) {
            return new Dependence(Level.UNIFORM, variable.name(), 0);
        } else if (variable.storage() != Storage.INPUT || variable.is(Variable.Trait.CONFIGURED)) {
            return UNKNOWN;
        } else if (variable.name().equals("gl_SampleID") || variable.name().equals("gl_SamplePosition")) {
            return new Dependence(Level.SAMPLE, variable.name(), 0);
        } else if (variable.is(Variable.Trait.FLAT)
                || SHARED_BY_GROUP.contains(variable.name())
                || (value.cell() == 1 && variable.is(Variable.Trait.ONE_ROW))
                || (value.cell() == 2 && variable.is(Variable.Trait.ONE_LAYER))) {
            return new Dependence(Level.GROUP, variable.name(), 0);
        }
        // An integer in an input block is flat wherever it would be interpolated.
        Place member = variable.type() instanceof Type.Struct ? ssa.layout().place(variable, value.cell()) : null;
        return member != null
                        && member.type() instanceof Type.Numeric type
                        && !type.scalar().isFloat()
                ? UNKNOWN
                : varying(variable.name());
    }

    static Dependence varying(String source) {
        return new Dependence(Level.VARYING, source, 0);
    }

    /** What a built-in gives for arguments that depend on so much. */
    Dependence through(Callee.Intrinsic function) {
        if (function.has(Effect.UNIFORM_RESULT)) {
            return UNKNOWN;
        } else if (function.has(Effect.CROSS_INVOCATION)) {
            // A shuffle or a broadcast may pick one invocation's value for all.
            return function.has(Effect.VARYING_RESULT) ? varying(function.name()) : UNKNOWN;
        } else if (function.has(Effect.WRITES_MEMORY)) {
            return varying(function.name());
        }
        return function.has(Effect.READS_MEMORY) ? and(UNKNOWN) : this;
    }

    public boolean isVarying() {
        return level == Level.VARYING;
    }

    /** Whether it is one value for a primitive, and so differs where the GPU shades several primitives at once. */
    public boolean isPerPrimitive() {
        return level == Level.GROUP && (!SHARED_BY_GROUP.contains(source) || source.equals("gl_PrimitiveID"));
    }

    boolean covers(Dependence other) {
        return level.compareTo(other.level) >= 0 && (other.parameters & ~parameters) == 0;
    }

    /** Of a value that is computed from both. */
    public Dependence and(Dependence other) {
        if (covers(other)) {
            return this;
        }
        Dependence higher = level.compareTo(other.level) >= 0 ? this : other;
        return new Dependence(higher.level, higher.source, parameters | other.parameters);
    }

    /** Of a value that is one of the two, where it is not known which: only what they share is evidence. */
    Dependence or(Dependence other) {
        return isVarying() == other.isVarying() && parameters == other.parameters
                ? and(other)
                : new Dependence(Level.UNKNOWN, "", parameters & other.parameters);
    }

    /** In a caller's terms. */
    Dependence given(List<Dependence> arguments) {
        Dependence result = parameters == 0 ? this : new Dependence(level, source, 0);
        for (long rest = parameters; rest != 0; rest &= rest - 1) {
            int position = Long.numberOfTrailingZeros(rest);
            result = result.and(position < arguments.size() ? arguments.get(position) : UNKNOWN);
        }
        return result;
    }

    // Written out because the generated methods cost tens of milliseconds on their first call.
    @Override
    public boolean equals(Object other) {
        return other instanceof Dependence that
                && level == that.level
                && parameters == that.parameters
                && source.equals(that.source);
    }

    @Override
    public int hashCode() {
        return source.hashCode() + Long.hashCode(parameters);
    }
}
