package org.glslflow.engine;

import java.net.URI;
import java.util.HashSet;
import java.util.Set;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Routine;
import org.glslflow.origin.Span;
import org.glslflow.workspace.IncludeGraph;

/**
 * Second thoughts about the includes that only a search of the project found. If a shader uses nothing that such a file
 * declares, the file may be a mere namesake of one that is missing, so the names that the shader lacks are not errors.
 */
record GuessedIncludes(boolean isAnyDoubtful) {
    static GuessedIncludes of(Unit unit, IncludeGraph graph) {
        for (Preprocessed.Include include : unit.preprocessed().includes()) {
            URI target = include.target();
            if (target != null
                    && graph.isGuess(unit.locate(include.span()).uri(), target)
                    && !isUsed(unit, unit.withIncluded(target))) {
                return new GuessedIncludes(true);
            }
        }
        return new GuessedIncludes(false);
    }

    private static boolean isUsed(Unit unit, Set<URI> files) {
        Set<String> declared = new HashSet<>();
        for (Item item : unit.items()) {
            if (isIn(unit, item.chunk().token(0).site(), files)) {
                item.declared().symbols().forEach(symbol -> declared.add(symbol.name()));
            } else if (!declared.isEmpty()
                    && item.chunk().tokens().stream().anyMatch(token -> declared.contains(token.text()))) {
                return true;
            }
        }
        return declared.contains(Routine.MAIN)
                || unit.preprocessed().macroUses().stream()
                        .anyMatch(use -> isIn(unit, use.macro().name().span(), files)
                                && !isIn(unit, use.name().site(), files));
    }

    private static boolean isIn(Unit unit, Span span, Set<URI> files) {
        return files.contains(unit.locate(span).uri());
    }
}
