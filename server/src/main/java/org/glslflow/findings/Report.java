package org.glslflow.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.glslflow.edit.Fix;
import org.glslflow.engine.Unit;
import org.glslflow.initialization.UnlistedModes;
import org.glslflow.ir.Callee;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Severity;
import org.glslflow.source.SourceMap;
import org.jspecify.annotations.Nullable;

/** What a rule has to say. It holds no position, so it stays true while other parts of the file are edited. */
public record Report(
        String code,
        Severity severity,
        String message,
        Mark mark,
        List<Note> notes,
        Set<Finding.Tag> tags,
        List<Cure> cures,
        Proviso proviso) {
    /**
     * What a report needs of the text outside its function, which is checked each time that it is shown.
     *
     * @param modes the values of a uniform for which alone it holds
     */
    public record Proviso(
            boolean needsWholeShader, @Nullable UnlistedModes modes) {
        public static final Proviso NONE = new Proviso(false, null);

        boolean holdsIn(Unit unit, boolean isWhole) {
            return (isWhole || !needsWholeShader)
                    && (modes == null
                            || unit
                                    .plan()
                                    .part()
                                    .uniforms(unit.preprocessed().sources().values())
                                    .stream()
                                    .noneMatch(uniform -> uniform.name().equals(modes.setting())
                                            && uniform.least().size() == 1
                                            && uniform.most().size() == 1
                                            && modes.areOutside(
                                                    uniform.least().get(0),
                                                    uniform.most().get(0))));
        }
    }
    /** Tokens of a function, which need not be the one that the rule is looking at. */
    public record Mark(Callee.Signature routine, Origin origin) {}

    public record Note(Mark mark, String text) {}

    /** A replacement in the report's function that changes what it computes, so it is never applied in bulk. */
    public record Cure(String title, Origin origin, String text) {}

    public static Report warning(Rule rule, Mark mark, String message) {
        return new Report(rule.code(), Severity.WARNING, message, mark, List.of(), Set.of(), List.of(), Proviso.NONE);
    }

    public Report asHint() {
        return new Report(code, Severity.HINT, message, mark, notes, tags, cures, proviso);
    }

    /** Has editors fade the code out. */
    public Report unnecessary() {
        return new Report(code, severity, message, mark, notes, Set.of(Finding.Tag.UNNECESSARY), cures, proviso);
    }

    /** Holds only if no host and no other file adds to the shader. */
    public Report ifWhole() {
        return new Report(code, severity, message, mark, notes, tags, cures, new Proviso(true, proviso.modes));
    }

    /** Holds only if the range that the shader declares for a uniform, if any, has one of these modes. */
    public Report unlessOutOfRange(@Nullable UnlistedModes modes) {
        return new Report(
                code, severity, message, mark, notes, tags, cures, new Proviso(proviso.needsWholeShader, modes));
    }

    public Report withNote(Mark where, String text) {
        return new Report(code, severity, message, mark, plus(notes, new Note(where, text)), tags, cures, proviso);
    }

    public Report withCure(String title, Origin origin, String text) {
        return new Report(
                code, severity, message, mark, notes, tags, plus(cures, new Cure(title, origin, text)), proviso);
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
