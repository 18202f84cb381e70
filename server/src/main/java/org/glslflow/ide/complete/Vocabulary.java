package org.glslflow.ide.complete;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.LayoutQualifier;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.ide.names.Cursor;

/**
 * The names that a language has. They are gathered again only when the version, the stage or an extension changes.
 *
 * @param unlikely the functions and variables that pass only because a shader with no version may have any extension
 */
record Vocabulary(
        Language language,
        NamesByInitial functions,
        NamesByInitial variables,
        NamesByInitial types,
        NamesByInitial keywords,
        Set<String> unlikely) {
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
        List<String> functions = BuiltinFunctions.names(language);
        List<String> variables = BuiltinVariables.names(language);
        Set<String> unlikely = new HashSet<>();
        if (language.version() == null) {
            Language widest = language.withVersion(Version.of(460, "compatibility"));
            unlikely.addAll(functions);
            unlikely.addAll(variables);
            BuiltinFunctions.names(widest).forEach(unlikely::remove);
            BuiltinVariables.names(widest).forEach(unlikely::remove);
        }
        return new Vocabulary(
                language,
                new NamesByInitial(functions),
                new NamesByInitial(variables),
                new NamesByInitial(BuiltinTypes.names(language)),
                new NamesByInitial(Keywords.names(language)),
                unlikely);
    }

    List<String> layouts() {
        return LayoutQualifier.names(language);
    }
}
