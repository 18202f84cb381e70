package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Overloads;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Name;
import org.jspecify.annotations.Nullable;

/** The names in scope: a stack of local scopes over the global one. Each look-up takes constant time. */
final class Scopes {
    private static final int LONGEST_NAME_IN_ES = 1024;

    private final CheckContext cx;
    private final Map<GlobalScope.Key<?>, Binding> locals = new HashMap<>();
    private final List<Binding> stack = new ArrayList<>();
    private final List<Symbol> declaredGlobals = new ArrayList<>();
    private int depth;

    private record Binding(
            GlobalScope.Key<?> key,
            Object value,
            int depth,
            int start,
            @Nullable Binding hidden) {}

    Scopes(CheckContext cx) {
        this.cx = cx;
    }

    boolean isGlobal() {
        return depth == 0;
    }

    List<Symbol> declaredGlobals() {
        return declaredGlobals;
    }

    void enter() {
        depth++;
    }

    /** Closes the innermost scope, which reaches up to the token {@code end}. */
    void leave(int end) {
        while (!stack.isEmpty() && stack.get(stack.size() - 1).depth == depth) {
            Binding binding = stack.remove(stack.size() - 1);
            if (binding.hidden == null) {
                locals.remove(binding.key);
            } else {
                locals.put(binding.key, binding.hidden);
            }
            if (binding.value instanceof Symbol symbol && binding.key.type() == Symbol.class) {
                cx.names.addLocal(symbol, binding.start, end);
            }
        }
        depth--;
    }

    <T> @Nullable T get(GlobalScope.Key<T> key) {
        Binding local = locals.get(key);
        return local == null ? cx.globals.get(key) : key.type().cast(local.value);
    }

    /** What the innermost scope itself has under a key. */
    <T> @Nullable T getHere(GlobalScope.Key<T> key) {
        if (isGlobal()) {
            return cx.globals.get(key);
        }
        Binding local = locals.get(key);
        return local == null || local.depth != depth ? null : key.type().cast(local.value);
    }

    /** Binds a key in the innermost scope, from the token {@code start} on. */
    <T> void put(GlobalScope.Key<T> key, T value, int start) {
        if (isGlobal()) {
            cx.globals.put(key, value);
        } else {
            Binding binding = new Binding(key, value, depth, start, locals.get(key));
            locals.put(key, binding);
            stack.add(binding);
        }
    }

    @Nullable
    Symbol find(String name) {
        return get(GlobalScope.nameKey(name));
    }

    List<FunctionSymbol> overloads(String name) {
        Overloads overloads = get(Overloads.key(name));
        return overloads == null ? List.of() : overloads.functions();
    }

    /** Declares a new variable or type, which is visible from the token {@code start} on. */
    void declare(Symbol symbol, Name name, int start) {
        if (name.isMissing()) {
            return;
        }
        checkUnreserved(name);
        Symbol earlier = getHere(GlobalScope.nameKey(name.text()));
        if (earlier != null && !isReplaceable(earlier)) {
            cx.report(earlier, SemanticError.REDEFINITION, name.origin(), name.text());
        } else if (isGlobal() && isTakenOtherwise(symbol)) {
            cx.report(SemanticError.REDEFINITION, name.origin(), name.text());
        }
        cx.names.add(name.origin().start(), symbol, Occurrence.Role.DECLARATION);
        bind(symbol, start);
    }

    /** Whether a function or a block has the name. */
    private boolean isTakenOtherwise(Symbol symbol) {
        return cx.globals.get(BlockRules.nameKey(symbol.name())) != null
                || (!mayShareNameWithFunction(symbol)
                        && !overloads(symbol.name()).stream().allMatch(FunctionSymbol::isPrelude));
    }

    /** Makes a name mean a symbol, without asking what it meant before. */
    void bind(Symbol symbol, int start) {
        put(GlobalScope.nameKey(symbol.name()), symbol, start);
        noteDeclared(symbol);
    }

    void noteDeclared(Symbol symbol) {
        if (isGlobal()) {
            declaredGlobals.add(symbol);
        }
    }

    void checkUnreserved(Name name) {
        if (name.text().length() > LONGEST_NAME_IN_ES && cx.language.isEs()) {
            cx.report(SemanticError.NAME_TOO_LONG, name.origin(), LONGEST_NAME_IN_ES);
        }
        if (name.text().startsWith("gl_")
                && !cx.isPrelude()
                && !cx.enables("GL_EXT_spirv_intrinsics")
                && !cx.reporter.hasOpaqueExtension()
                && cx.reporter.isFirst(SemanticError.RESERVED_PREFIX)) {
            cx.report(SemanticError.RESERVED_PREFIX, name.origin());
        }
    }

    boolean mayShareNameWithFunction(Symbol symbol) {
        return symbol instanceof VariableSymbol && cx.has(Feature.SEPARATE_FUNCTION_NAMES);
    }

    /** A prelude is only our guess at what a host declares, so the shader knows better. */
    static boolean isReplaceable(Symbol symbol) {
        return (symbol instanceof VariableSymbol variable && variable.isPrelude())
                || (symbol instanceof StructSymbol struct && struct.isPrelude());
    }
}
