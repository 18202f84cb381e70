package org.glslflow.glsl.builtin;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** The built-in functions. The head of {@code functions.txt} explains its notation. */
public final class BuiltinFunctions {
    private static final Catalog<Overload> FUNCTIONS = new Catalog<>("functions.txt", GenericSignature::expand);

    private BuiltinFunctions() {}

    /** The overloads in every language. One signature may appear more than once, behind different gates. */
    public static List<Overload> named(String name) {
        return FUNCTIONS.named(name);
    }

    /** What the first row with a name says of it, if there is one. A texture function's effects differ between rows. */
    public static Callee.@Nullable Intrinsic intrinsic(String name) {
        List<Table.Row> rows = FUNCTIONS.rows(name);
        return rows.isEmpty() ? null : GenericSignature.intrinsic(name, rows.get(0));
    }

    /** The overloads that a language has, each signature once. */
    public static List<Overload> named(String name, Language language) {
        List<Overload> admitted = new ArrayList<>();
        Set<List<Type>> seen = new HashSet<>();
        for (Overload overload : named(name)) {
            if (overload.gate().admits(language) && seen.add(overload.parameterTypes())) {
                admitted.add(overload);
            }
        }
        return admitted;
    }

    public static List<String> names(Language language) {
        return names(language, name -> true);
    }

    /** Only the rows of the wanted names are read. */
    public static List<String> names(Language language, Predicate<String> isWanted) {
        return FUNCTIONS.names(language, isWanted).stream()
                .filter(name -> named(name).stream()
                        .anyMatch(overload -> overload.gate().admits(language)))
                .toList();
    }
}
