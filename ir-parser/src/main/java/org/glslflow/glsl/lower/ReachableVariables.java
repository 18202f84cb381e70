package org.glslflow.glsl.lower;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Alternative;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.NameIndex;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Overloads;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.glsl.syntax.SyntaxTree;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Says which variables a stretch of text can reach, for the opaque statements that stand for it. */
final class ReachableVariables {
    private static final Set<String> JUMPS = Set.of(
            "break",
            "continue",
            "return",
            "discard",
            "terminateInvocation",
            "terminateRayEXT",
            "ignoreIntersectionEXT");

    private final Chunk chunk;
    private final NameIndex index;
    private final GlobalScope.Access scope;
    private final NavigableSet<Integer> holes = new TreeSet<>();
    private final Deque<Origin> skipped;
    private final Map<Variable, Integer> lastUses = new HashMap<>();
    private final Set<Variable> usedWithoutLoad = new HashSet<>();
    private final Set<Variable> foldedAway = new HashSet<>();

    ReachableVariables(Chunk chunk, SyntaxTree tree, NameIndex index, GlobalScope.Access scope) {
        this.chunk = chunk;
        this.index = index;
        this.scope = scope;
        skipped = new ArrayDeque<>(tree.skipped());
        boolean hasLength = false;
        for (int i = 0; i < chunk.tokens().size(); i++) {
            Token token = chunk.token(i);
            hasLength |= i > 0 && token.is("length") && chunk.token(i - 1).is(".");
            if (token.kind() == Token.Kind.HOLE) {
                holes.add(i);
            }
        }
        for (Occurrence use : index.occurrences()) {
            if (use.role() != Occurrence.Role.DECLARATION
                    && use.symbol() instanceof VariableSymbol symbol
                    && symbol.variable().storage().isLocal()) {
                lastUses.put(symbol.variable(), use.token());
                if (use.role() == Occurrence.Role.MENTION) {
                    usedWithoutLoad.add(symbol.variable());
                }
            }
        }
        for (Statement statement : hasLength ? tree.statements() : List.<Statement>of()) {
            statement.walk(node -> {
                if (node instanceof Expression.MethodCall length) {
                    usedWithoutLoad.addAll(in(length.receiver().origin()));
                }
            });
        }
    }

    static boolean isKnownConstant(VariableSymbol symbol) {
        return symbol.kind() == VariableSymbol.Kind.CONSTANT && symbol.value() != null;
    }

    /** Leaves a constant out of the IR if its reads are all literals there, and tells whether it did. */
    boolean foldAway(VariableSymbol symbol) {
        return isKnownConstant(symbol) && lastUses.containsKey(symbol.variable()) && foldedAway.add(symbol.variable());
    }

    /** Whether something needs a variable's declaration, as {@code a.length()} does, that the IR has no trace of. */
    boolean isUsedWithoutLoad(Variable variable) {
        return usedWithoutLoad.contains(variable);
    }

    boolean isFoldedAway(Variable variable) {
        return foldedAway.contains(variable);
    }

    boolean isUsedFrom(Variable variable, int token) {
        return lastUses.getOrDefault(variable, -1) >= token;
    }

    /** Whether a function needs an argument just as it is written: a variable by its address, or a literal. */
    boolean pinsArguments(Callee.Signature signature) {
        Overloads overloads = scope.get(Overloads.key(signature.name()));
        return overloads != null
                && overloads.functions().stream()
                        .filter(function -> function.signature().equals(signature))
                        .flatMap(function -> function.parameters().stream())
                        .anyMatch(parameter -> parameter.qualifiers().has("spirv_by_reference")
                                || parameter.qualifiers().has("spirv_literal"));
    }

    /** The variables that these tokens name, and all the locals that a hole among them can see. */
    Set<Variable> in(Origin tokens) {
        Set<Variable> named = new LinkedHashSet<>();
        for (int i = tokens.start(); i < tokens.end(); i++) {
            if (chunk.token(i).isIdentifier()) {
                Occurrence occurrence = index.occurrenceAt(i);
                add(occurrence == null ? resolve(chunk.token(i).text(), i) : occurrence.symbol(), named);
            }
        }
        for (int hole : holes.subSet(tokens.start(), tokens.end())) {
            index.localsAt(hole).forEach(local -> add(local, named));
        }
        return named;
    }

    /** The locals in scope at a token, which a macro that we cannot see may use. */
    Set<Variable> visibleAt(int token) {
        Set<Variable> visible = new LinkedHashSet<>();
        index.localsAt(token).forEach(local -> add(local, visible));
        return visible;
    }

    boolean isBrace(int token) {
        return token < chunk.tokens().size() && chunk.token(token).is("{");
    }

    boolean hasHole(Origin tokens) {
        return !holes.isEmpty() && !holes.subSet(tokens.start(), tokens.end()).isEmpty();
    }

    /** The text that another configuration has for these alternatives, which may also use {@code more}. */
    Stmt.Opaque otherText(List<Alternative> alternatives, Set<Variable> more, boolean mayDoAnything, Origin origin) {
        Set<Variable> named = new LinkedHashSet<>(more);
        boolean mayCall = mayDoAnything;
        boolean mayJump = mayDoAnything;
        for (Alternative alternative : alternatives) {
            for (String word : new TreeSet<>(alternative.words())) {
                add(resolve(word, alternative.tokens().start()), named);
                mayCall |= alternative.mayCall() && BuiltinTypes.named(word) == null;
                mayJump |= JUMPS.contains(word);
            }
        }
        return new Stmt.Opaque(List.copyOf(named), mayCall, mayJump, origin);
    }

    /** Emits what stands for the tokens before {@code end} that the parser skipped. */
    void emitSkippedBefore(int end, Emitter out) {
        while (!skipped.isEmpty() && skipped.element().start() < end) {
            Origin tokens = skipped.remove();
            out.add(new Stmt.Opaque(List.copyOf(in(tokens)), true, true, tokens));
        }
    }

    private @Nullable Symbol resolve(String word, int token) {
        Symbol local = index.localAt(word, token);
        return local != null ? local : scope.get(GlobalScope.nameKey(word));
    }

    private void add(@Nullable Symbol symbol, Set<Variable> named) {
        if (symbol instanceof VariableSymbol variable && !foldedAway.contains(variable.variable())) {
            named.add(variable.variable());
        }
    }
}
