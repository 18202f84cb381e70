package org.glslflow.glsl.sema;

import java.util.List;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Stmt;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** A checked statement. Declarations of types, precisions and prototypes leave no node. */
public sealed interface TypedStmt {
    Origin origin();

    /** Braces, or the several declarators of one declaration. Names are resolved, so it scopes nothing. */
    record Block(List<TypedStmt> statements, Origin origin) implements TypedStmt {}

    /** One declarator; {@code origin} runs from its name to the end of its initialiser. */
    record Declare(
            VariableSymbol symbol,
            @Nullable TypedExpr initializer,
            @Nullable Constant defaultValue,
            Origin name,
            Origin origin)
            implements TypedStmt {
        /** Only a uniform and a specialisation constant have a default, which a host may override. */
        public Declare(VariableSymbol symbol, @Nullable TypedExpr initializer, Origin name, Origin origin) {
            this(symbol, initializer, null, name, origin);
        }
    }

    record Evaluate(TypedExpr value, Origin origin) implements TypedStmt {}

    record If(TypedExpr condition, TypedStmt then, @Nullable TypedStmt otherwise, Origin origin) implements TypedStmt {}

    /**
     * A {@code for}, {@code while} or {@code do} loop.
     *
     * @param declared what a condition such as {@code bool more = next()} declares before each test; {@code condition}
     *     then names it
     */
    record Loop(
            @Nullable TypedStmt initializer,
            @Nullable Declare declared,
            @Nullable TypedExpr condition,
            @Nullable TypedExpr step,
            TypedStmt body,
            boolean testsFirst,
            Origin origin)
            implements TypedStmt {}

    record Switch(TypedExpr selector, List<Case> cases, Origin origin) implements TypedStmt {}

    /** Adjacent labels, and the statements up to the next ones. */
    record Case(List<TypedExpr> labels, boolean isDefault, List<TypedStmt> body) {}

    record Jump(Stmt.Jump.Kind kind, Origin origin) implements TypedStmt {}

    record Return(@Nullable TypedExpr value, Origin origin) implements TypedStmt {}

    /** Text that is wrong or not understood. It may read and write the variables that it names, call and jump. */
    record Opaque(List<VariableSymbol> named, Origin origin) implements TypedStmt {}
}
