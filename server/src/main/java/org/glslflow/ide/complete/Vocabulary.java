package org.glslflow.ide.complete;

import java.util.List;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.LayoutQualifier;
import org.glslflow.ide.names.Cursor;

/** The names that a language has. They are gathered again only when the version, the stage or an extension changes. */
record Vocabulary(
        Language language,
        NamesByInitial functions,
        NamesByInitial variables,
        NamesByInitial types,
        NamesByInitial keywords) {
    static Vocabulary of(Cursor cursor) {
        Language language = cursor.language();
        Vocabulary kept = cursor.unit()
                .derive(
                        Vocabulary.class,
                        previous ->
                                previous != null && previous.language.equals(language) ? previous : gather(language));
        return kept.language.equals(language) ? kept : gather(language);
    }

    private static Vocabulary gather(Language language) {
        return new Vocabulary(
                language,
                new NamesByInitial(BuiltinFunctions.names(language)),
                new NamesByInitial(BuiltinVariables.names(language)),
                new NamesByInitial(BuiltinTypes.names(language)),
                new NamesByInitial(Keywords.names(language)));
    }

    List<String> layouts() {
        return LayoutQualifier.names(language);
    }
}
