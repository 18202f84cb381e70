package org.glslflow.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.glslflow.edit.Fix;
import org.glslflow.ir.Callee;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Severity;
import org.glslflow.source.SourceMap;

/** What a rule has to say. It holds no position, so it stays true while other parts of the file are edited. */
public record Report(
        String code,
        Severity severity,
        String message,
        Mark mark,
        List<Note> notes,
        Set<Finding.Tag> tags,
        List<Cure> cures,
        boolean needsWholeShader) {
    /** Tokens of a function, which need not be the one that the rule is looking at. */
    public record Mark(Callee.Signature routine, Origin origin) {}

    public record Note(Mark mark, String text) {}

    /** A replacement in the report's function that changes what it computes, so it is never applied in bulk. */
    public record Cure(String title, Origin origin, String text) {}

    public static Report warning(Rule rule, Mark mark, String message) {
        return new Report(rule.code(), Severity.WARNING, message, mark, List.of(), Set.of(), List.of(), false);
    }

    public Report asHint() {
        return new Report(code, Severity.HINT, message, mark, notes, tags, cures, needsWholeShader);
    }

    /** Has editors fade the code out. */
    public Report unnecessary() {
        return new Report(
                code, severity, message, mark, notes, Set.of(Finding.Tag.UNNECESSARY), cures, needsWholeShader);
    }

    /** Holds only if no host and no other file adds to the shader. */
    public Report ifWhole() {
        return new Report(code, severity, message, mark, notes, tags, cures, true);
    }

    public Report withNote(Mark where, String text) {
        return new Report(
                code, severity, message, mark, plus(notes, new Note(where, text)), tags, cures, needsWholeShader);
    }

    public Report withCure(String title, Origin origin, String text) {
        return new Report(
                code,
                severity,
                message,
                mark,
                notes,
                tags,
                plus(cures, new Cure(title, origin, text)),
                needsWholeShader);
    }

    /** {@code sourceMaps} gives the text of the functions that the report points into. */
    public Finding toFinding(Function<Callee.Signature, SourceMap> sourceMaps) {
        SourceMap own = sourceMaps.apply(mark.routine);
        List<Finding.Related> related = new ArrayList<>(notes.size());
        for (Note note : notes) {
            related.add(new Finding.Related(sourceMaps.apply(note.mark.routine).locate(note.mark.origin), note.text));
        }
        List<Fix> fixes = new ArrayList<>(cures.size());
        for (Cure cure : cures) {
            if (own.isAuthored(cure.origin)) {
                fixes.add(new Fix(cure.title, Fix.Kind.QUICK_FIX, () -> own.replacing(cure.origin, cure.text)));
            }
        }
        return new Finding(code, severity, message, own.locate(mark.origin), related, tags, fixes);
    }

    private static <T> List<T> plus(List<T> list, T element) {
        List<T> longer = new ArrayList<>(list);
        longer.add(element);
        return List.copyOf(longer);
    }
}
