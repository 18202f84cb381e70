package org.glslflow.findings;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** The calls that were inlined into a routine. The tokens of each are numbered after all that came before. */
final class InlinedCalls {
    private static final int FIRST_INLINED = 1 << 30;

    /**
     * @param call where it is called, in these numbers
     * @param base the number of the helper's first token
     */
    record Inlined(
            Callee.Signature helper, Origin call, @Nullable Inlined outer, int base) {
        int depth() {
            return outer == null ? 1 : outer.depth() + 1;
        }

        Inlined outermost() {
            return outer == null ? this : outer.outermost();
        }

        Origin shifted(Origin origin) {
            return origin.isWritten() ? new Origin(origin.start() + base, origin.end() + base) : origin;
        }

        Report.Mark unshifted(Origin origin) {
            return new Report.Mark(helper, new Origin(origin.start() - base, origin.end() - base));
        }
    }

    private final List<Inlined> calls = new ArrayList<>();
    private int next = FIRST_INLINED;

    Inlined add(Routine helper, Origin call, @Nullable Inlined outer) {
        Inlined inlined = new Inlined(helper.signature(), call, outer, next);
        next += helper.origin().end() + 1;
        calls.add(inlined);
        return inlined;
    }

    int size() {
        return calls.size();
    }

    /** Null for the routine's own tokens. */
    @Nullable
    Inlined callAt(Origin origin) {
        return calls.stream()
                .filter(call -> call.base <= origin.start())
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    /** The same place, in the function whose text it is. */
    Report.Mark resolve(Report.Mark mark) {
        Inlined call = callAt(mark.origin());
        return call == null ? mark : call.unshifted(mark.origin());
    }
}
