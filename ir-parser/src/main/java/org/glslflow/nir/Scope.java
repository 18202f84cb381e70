package org.glslflow.nir;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.ir.Stmt;
import org.jspecify.annotations.Nullable;

/** A list of statements that is being filled. */
final class Scope {
    final List<Stmt> statements = new ArrayList<>();
    final List<Stmt> declarations = new ArrayList<>();
    private final @Nullable Scope parent;
    private boolean isOpen = true;

    Scope(@Nullable Scope parent) {
        this.parent = parent;
    }

    void close() {
        isOpen = false;
    }

    /** The innermost scope that holds both this one and the one being filled now. */
    Scope innermostOpen() {
        Scope scope = this;
        while (!scope.isOpen && scope.parent != null) {
            scope = scope.parent;
        }
        return scope;
    }
}
