package org.glslflow.host;

/** A host as the settings name it. */
public abstract class Dialect {
    public final String id;

    Dialect(String id) {
        this.id = id;
    }

    public static Dialect[] values() {
        return Hosts.ALL.toArray(new Dialect[0]);
    }
}
