package org.glslflow.findings;

import org.glslflow.analysis.Facts;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.origin.Origin;
import org.glslflow.pipeline.Program;
import org.glslflow.range.Ranges;
import org.glslflow.source.SourceMap;

/**
 * The function that a rule looks at. A rule may ask the program about other functions: what it reads is recorded, and it
 * runs again when any of that changes.
 */
public record Subject(Program program, Facts facts, SourceMap sourceMap, Ranges ranges) {
    public Subject(Program program, Facts facts, SourceMap sourceMap) {
        this(program, facts, sourceMap, new Ranges(program, facts));
    }

    public Routine routine() {
        return facts.routine();
    }

    public Report.Mark mark(Origin origin) {
        return new Report.Mark(routine().signature(), origin);
    }

    /** An expression as the author wrote it, in backquotes. */
    public String quote(Expr expression) {
        return "`" + sourceMap.text(expression.origin()) + "`";
    }

    /** A place in the letters that the author used at {@code origin}. */
    public String spell(Place place, Origin origin) {
        return sourceMap.spell(place, sourceMap.letters(origin));
    }
}
