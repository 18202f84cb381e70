package org.glslflow.dump;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Listing;
import org.glslflow.listing.Section;
import org.glslflow.mesa.GlslIrReader;
import org.glslflow.nir.NirReader;
import org.glslflow.origin.Origin;
import org.glslflow.pipeline.Program;
import org.jspecify.annotations.Nullable;

/** A shader's IR with its analyses. */
public final class AnalyzedListing {
    public final Listing listing;
    public final DumpTokens tokens;
    public final Program program;
    private @Nullable Map<Origin, Expr> expressions;

    private @Nullable Set<Origin> callResults;

    public AnalyzedListing(Section section) {
        listing = section.kind() == Section.Kind.NIR ? NirReader.read(section) : GlslIrReader.read(section);
        tokens = listing.tokens();
        program = Program.of(listing.shader());
    }

    public boolean isNir() {
        return tokens.section().kind() == Section.Kind.NIR;
    }

    public List<Routine> routines() {
        return listing.shader().routines();
    }

    public @Nullable Routine routineAt(int token) {
        return routines().stream()
                .filter(routine -> routine.origin().contains(token))
                .findFirst()
                .orElse(null);
    }

    /** The calls that have results, and the names in the declarations of the variables that take them. */
    Set<Origin> callResults() {
        if (callResults == null) {
            Set<Origin> found = new HashSet<>();
            Map<Variable, Origin> declarations = new HashMap<>();
            routines()
                    .forEach(routine -> Walk.statements(routine.body(), statement -> {
                        if (statement instanceof Stmt.Declare declare) {
                            declarations.put(declare.variable(), declare.origin());
                        } else if (statement instanceof Stmt.Call call && call.result() != null) {
                            found.add(call.origin());
                            found.add(declarations.getOrDefault(call.result().variable(), Origin.NONE));
                        }
                    }));
            callResults = found;
        }
        return callResults;
    }

    /** The outermost expression that was read from exactly these tokens. */
    @Nullable
    Expr expressionAt(Origin origin) {
        if (expressions == null) {
            Map<Origin, Expr> found = new HashMap<>();
            routines().forEach(routine -> Walk.expressions(routine.body(), each -> found.put(each.origin(), each)));
            found.remove(Origin.NONE);
            expressions = found;
        }
        return expressions.get(origin);
    }

    /** The assignments to NIR's values that nothing uses. A constant costs nothing, so it is left out. */
    public List<Stmt.Assign> unusedValues(Facts facts) {
        Map<Origin, Stmt.Assign> unused = new LinkedHashMap<>();
        for (Site site : isNir() ? facts.ssa().sites() : List.<Site>of()) {
            if (site.statement() instanceof Stmt.Assign assign
                    && assign.target().storage() == Storage.TEMPORARY
                    && !(assign.value() instanceof Expr.Literal)
                    && listing.editor().isUnusedValue(assign)) {
                unused.putIfAbsent(assign.origin(), assign);
            }
        }
        return List.copyOf(unused.values());
    }
}
