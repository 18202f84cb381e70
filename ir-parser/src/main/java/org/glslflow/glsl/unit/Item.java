package org.glslflow.glsl.unit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.check.Checker;
import org.glslflow.glsl.lower.Lowering;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.ChunkSummary;
import org.glslflow.glsl.sema.Declared;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Parser;
import org.glslflow.glsl.syntax.SyntaxTree;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A chunk with what each phase makes of it. Its declarations are checked at once, and its body when first asked for. An item
 * stays the same object from one snapshot to the next for as long as its tokens and all that it looked up are the same.
 *
 * <p>A body's trees weigh several times what its tokens do, and most bodies are only searched for errors. So the trees are kept
 * only once someone has asked for them.
 */
public final class Item {
    /** A result, with the reads that it depends on. */
    private record Checked<T>(T result, GlobalScope.Footprint footprint) {
        boolean holdsIn(GlobalScope scope) {
            return footprint.holdsIn(scope);
        }
    }

    /** What is left of a check of the body without its trees. */
    private record Outcome(
            ChunkSummary summary, List<Problem> syntaxProblems, List<Problem> problems, List<Symbol> globalsUsed) {}

    private static final Outcome NO_BODY = new Outcome(ChunkSummary.EMPTY, List.of(), List.of(), List.of());

    private final Chunk chunk;
    private final Checked<Declared> declared;

    /** Those of the tree that was declared, which for a long function is only its header. */
    private final List<Problem> syntaxProblems;

    /** What the phases that have not run yet will read. */
    private final GlobalScope scope;

    /** These two outlast {@link #release}. They are null until the body has been checked, and lowered. */
    private @Nullable Checked<Outcome> bodyCheck;

    private GlobalScope.@Nullable Footprint loweringReads;
    private @Nullable SyntaxTree tree;
    private @Nullable Body body;
    private @Nullable Routine routine;

    private Item(Draft draft, GlobalScope scope) {
        chunk = draft.chunk;
        tree = draft.tree;
        declared = draft.declared;
        syntaxProblems = draft.syntaxProblems;
        this.scope = scope;
    }

    /** A chunk's declarations, checked but not yet part of a scope. */
    static final class Draft {
        private final Chunk chunk;
        private final @Nullable SyntaxTree tree;
        private final Checked<Declared> declared;
        private final List<Problem> syntaxProblems;
        private final @Nullable Item former;

        /** {@code former} is the same chunk's item in an earlier snapshot. */
        Draft(Chunk chunk, GlobalScope before, @Nullable Item former) {
            this.chunk = chunk;
            if (former != null && former.declared.holdsIn(before)) {
                this.former = former;
                tree = former.tree;
                declared = former.declared;
                syntaxProblems = former.syntaxProblems;
            } else {
                this.former = null;
                SyntaxTree header = Parser.parseHeader(chunk);
                SyntaxTree known = former == null ? null : former.tree;
                SyntaxTree parsed = header != null ? header : known != null ? known : Parser.parse(chunk);
                tree = header != null ? known : parsed;
                syntaxProblems = List.copyOf(parsed.problems());
                GlobalScope.Access access = before.access();
                declared = new Checked<>(Checker.declare(chunk, parsed, access), access.finish());
            }
        }

        boolean declaresSameAs(Item other) {
            return declared.footprint.writesSameAs(other.declared.footprint);
        }

        GlobalScope applyTo(GlobalScope before) {
            return declared.footprint.applyTo(before);
        }

        Item in(GlobalScope after) {
            Item item = new Item(this, after);
            if (former != null && former.bodyCheck != null && former.bodyCheck.holdsIn(after)) {
                if (former.loweringReads != null && former.loweringReads.holdsIn(after)) {
                    return former;
                }
                item.bodyCheck = former.bodyCheck;
                item.body = former.body;
            }
            return former != null && !declared.result.hasBody() ? former : item;
        }
    }

    /**
     * Frees its trees and its IR, which are made again when asked for. They are then other objects, with other local
     * variables, so whoever keeps facts about the routine has to forget them too.
     */
    public void release() {
        tree = null;
        body = null;
        routine = null;
    }

    public Chunk chunk() {
        return chunk;
    }

    public SyntaxTree tree() {
        if (tree == null) {
            tree = Parser.parse(chunk);
        }
        return tree;
    }

    public Declared declared() {
        return declared.result;
    }

    /** That of the function which it defines, if any. */
    public Callee.@Nullable Signature signature() {
        Declared.Header header = declared().header();
        return header == null ? null : header.function().signature();
    }

    /** Null if it has no statements. */
    public @Nullable Body body() {
        if (body == null && declared().hasBody()) {
            body = checkBody(tree());
        }
        return body;
    }

    private Body checkBody(SyntaxTree parsed) {
        GlobalScope.Access access = scope.access();
        Body checked = Checker.checkBody(chunk, parsed, declared(), access);
        Set<Symbol> used = Collections.newSetFromMap(new IdentityHashMap<>(4));
        for (Occurrence name : checked.names().occurrences()) {
            if (name.role() == Occurrence.Role.DECLARATION) {
                // What is said about a local depends on whether it hides a global.
                access.get(GlobalScope.nameKey(name.symbol().name()));
            } else if (name.symbol() instanceof FunctionSymbol
                    || (name.symbol() instanceof VariableSymbol symbol
                            && !symbol.variable().storage().isLocal())) {
                used.add(name.symbol());
            }
        }
        // A second check finds the same, and whoever has the first one's problems knows them by identity.
        if (bodyCheck == null) {
            bodyCheck = new Checked<>(
                    new Outcome(checked.summary(), parsed.problems(), checked.problems(), List.copyOf(used)),
                    access.finish());
        }
        return checked;
    }

    private Outcome outcome() {
        if (bodyCheck == null && declared().hasBody()) {
            checkBody(tree != null ? tree : Parser.parse(chunk));
        }
        return bodyCheck != null ? bodyCheck.result : NO_BODY;
    }

    ChunkSummary bodySummary() {
        return outcome().summary;
    }

    /** The functions and the global variables that its body names, in no order. */
    public List<Symbol> globalsUsedInBody() {
        return outcome().globalsUsed;
    }

    /** The IR of its function, or of a fragment's statement; null if it has no statements. */
    public @Nullable Routine routine() {
        Body checked = body();
        if (routine == null && checked != null) {
            GlobalScope.Access access = scope.access();
            routine = Lowering.routine(chunk, tree(), declared(), checked, access);
            loweringReads = access.finish();
        }
        return routine;
    }

    /** What gives its globals their first values. */
    public List<Stmt> initializers() {
        return Lowering.initializers(chunk, tree(), declared(), scope.access());
    }

    /** What the parser and the checker have to say about it. */
    public List<Problem> problems() {
        Outcome outcome = outcome();
        List<Problem> problems = new ArrayList<>(declared().hasBody() ? outcome.syntaxProblems : syntaxProblems);
        problems.addAll(declared().problems());
        problems.addAll(outcome.problems);
        return problems;
    }
}
