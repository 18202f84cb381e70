package org.glslflow.ir;

import java.util.Set;

/** A variable. Each declaration makes one, and they are compared by identity. */
public final class Variable implements Place.Root {
    public enum Trait {
        PRECISE,
        /** Declared {@code nonuniformEXT}, which an index loses if another variable stands in for it. */
        NONUNIFORM,
        /** Declared {@code const}. */
        CONST,
        /** A specialisation constant, whose initialiser is only a default. */
        SPECIALIZATION,
        /** Its declaration differs under another {@code #if} configuration. */
        CONFIGURED,
        /** Text that could not be lowered may read or write it at any point of its function. */
        ESCAPED,
        /** An input that is the same for a whole primitive. */
        FLAT,
        /** An invocation's position in a workgroup that is one invocation high. */
        ONE_ROW,
        /** An invocation's position in a workgroup that is one invocation deep. */
        ONE_LAYER,
        /** A private global that the author declared without an initialiser. */
        UNINITIALIZED,
        /** An output that may start with a value: a fetched pixel, or a {@code varying} whose stage is not known. */
        PRESET,
        /** Memory that a workgroup shares. */
        SHARED,
        /** The instance of a {@code uniform} or {@code buffer} block, or an array of them. */
        RESOURCE_BLOCK,
        BUILT_IN
    }

    private final String name;
    private final Type type;
    private final Storage storage;
    private final Precision precision;
    private final Set<Trait> traits;

    public Variable(String name, Type type, Storage storage, Precision precision, Set<Trait> traits) {
        this.name = name;
        this.type = type;
        this.storage = storage;
        this.precision = precision;
        this.traits = Set.copyOf(traits);
    }

    public Variable(String name, Type type, Storage storage) {
        this(name, type, storage, Precision.NONE, Set.of());
    }

    public String name() {
        return name;
    }

    @Override
    public Type type() {
        return type;
    }

    @Override
    public Storage storage() {
        return storage;
    }

    /** Whether it is a private array whose length is one more than the largest constant index that it is used with. */
    public boolean isSizedByUse() {
        return (storage == Storage.LOCAL || storage == Storage.GLOBAL)
                && type instanceof Type.Array array
                && array.length() == Type.Array.UNSIZED;
    }

    public Precision precision() {
        return precision;
    }

    public Set<Trait> traits() {
        return traits;
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    @Override
    public String toString() {
        return name;
    }
}
