package org.glslflow.glsl.check;

import java.util.Objects;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.ir.Type;

/** Gives each atomic counter its offset in its binding, and finds those that overlap. */
final class AtomicCounters {
    private static final int BYTES = 4;
    /** More counters than this in one array are not looked at. */
    private static final int MOST = 256;

    private final CheckContext cx;

    private record Counter(int binding, long offset) {}

    private record NextOffset(int binding) {}

    AtomicCounters(CheckContext cx) {
        this.cx = cx;
    }

    private static GlobalScope.Key<Long> nextOffset(int binding) {
        return new GlobalScope.Key<>(Long.class, new NextOffset(binding));
    }

    /** {@code layout(binding = 0, offset = 4) uniform atomic_uint;} */
    void declareDefault(QualifierList qualifiers) {
        Integer binding = qualifiers.value("binding");
        Integer offset = qualifiers.value("offset");
        if (binding != null && offset != null) {
            cx.globals.put(nextOffset(binding), (long) offset);
        }
    }

    /** Passes over a global that is no counter. */
    void declare(String name, DeclaredEntity entity) {
        if (Shapes.handleKind(entity.type()) != BuiltinType.Kind.ATOMIC_COUNTER
                || entity.isOpen()
                || !cx.has(Feature.COUNTER_VARIABLES)) {
            return;
        }
        QualifierList qualifiers = entity.qualifiers();
        Integer binding = qualifiers.value("binding");
        QualifierList.Setting offset = qualifiers.setting("offset");
        if (qualifiers.setting("binding") == null) {
            cx.report(SemanticError.MISSING_QUALIFIER, entity.origin(), "an atomic counter", "a `binding`");
        } else if (Shapes.isUnsized(entity.type())) {
            cx.report(SemanticError.MISSING_SIZE, entity.origin());
        } else if (binding != null && offset == null) {
            claim(name, entity, binding, Objects.requireNonNullElse(cx.globals.get(nextOffset(binding)), 0L));
        } else if (binding != null && offset != null && offset.value() != null) {
            claim(name, entity, binding, offset.value());
        }
    }

    private void claim(String name, DeclaredEntity entity, int binding, long start) {
        long count = count(entity.type());
        for (long i = 0; i < Math.min(count, MOST); i++) {
            GlobalScope.Key<String> key = new GlobalScope.Key<>(String.class, new Counter(binding, start + i * BYTES));
            String owner = cx.globals.get(key);
            if (owner != null) {
                cx.report(SemanticError.COUNTERS_OVERLAP, entity.origin(), name, owner, start + i * BYTES);
            }
            cx.globals.put(key, name);
        }
        cx.globals.put(nextOffset(binding), start + count * BYTES);
    }

    /** A length that is not known counts as one. */
    private static long count(Type type) {
        return type instanceof Type.Array array
                ? Math.min(Integer.MAX_VALUE, Math.max(1, array.length()) * count(array.element()))
                : 1;
    }
}
