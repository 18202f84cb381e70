package org.glslflow.runner.machine;

import java.util.List;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.compile.Instrumentation;
import org.jspecify.annotations.Nullable;

/** Watches a machine run code that was compiled for it. One thread calls it, and it changes nothing that the code sees. */
public abstract class Monitor {
    Monitor() {}

    /** What code must be compiled for, to run under a monitor or under none. */
    public static Instrumentation.Purpose purposeOf(@Nullable Monitor monitor) {
        if (monitor == null) {
            return Instrumentation.Purpose.DRAW;
        }
        return monitor instanceof Recorder ? Instrumentation.Purpose.RECORD : Instrumentation.Purpose.INSPECT;
    }

    /** A draw or a dispatch begins. */
    public void begin() {}

    /** A batch begins. */
    void started(Machine machine) {}

    void executed(Machine machine, BoundInstruction instruction) {}

    /** The active lanes of one register were given to another. */
    void moved(Machine machine, Register from, Register to) {}

    void branched(Machine machine, Register condition) {}

    /** A lane's outputs are being used. */
    public void delivered(Machine machine, int lane, List<Instruction> outputs) {}
}
