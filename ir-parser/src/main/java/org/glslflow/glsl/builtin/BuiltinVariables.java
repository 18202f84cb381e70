package org.glslflow.glsl.builtin;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;

/** The built-in variables, constants, blocks and structs. The heads of their tables explain the notation. */
public final class BuiltinVariables {
    private static final Catalog<BuiltinVariable> VARIABLES =
            new Catalog<>("variables.txt", (name, row) -> List.of(read(name, row)));

    private BuiltinVariables() {}

    /** Its declarations in every language. */
    public static List<BuiltinVariable> named(String name) {
        return VARIABLES.named(name);
    }

    /** Its declaration in a language. Of several, as when the stage is unknown, the one that promises least. */
    public static @Nullable BuiltinVariable find(String name, Language language) {
        BuiltinVariable found = null;
        for (BuiltinVariable candidate : named(name)) {
            if (candidate.gate().admits(language) && (found == null || exposure(candidate) > exposure(found))) {
                found = candidate;
            }
        }
        return found;
    }

    private static int exposure(BuiltinVariable declaration) {
        Storage storage = declaration.variable().storage();
        return storage == Storage.MEMORY ? 2 : storage == Storage.OUTPUT ? 1 : 0;
    }

    public static List<String> names(Language language) {
        return VARIABLES.names(language);
    }

    public static List<String> names(Language language, Predicate<String> isWanted) {
        return VARIABLES.names(language, isWanted);
    }

    private static BuiltinVariable read(String name, Table.Row row) {
        List<String> words = Table.split(row.body(), ' ');
        List<String> flags = row.attributes();
        flags.addAll(words);
        BuiltinVariable.Direction direction =
                BuiltinVariable.Direction.valueOf(words.get(0).toUpperCase(Locale.ROOT));
        Type type = type(words.get(1));
        Set<Variable.Trait> traits = EnumSet.of(Variable.Trait.BUILT_IN);
        if (direction == BuiltinVariable.Direction.CONST) {
            traits.add(Variable.Trait.CONST);
        }
        if (flags.contains("varies")) {
            traits.add(Variable.Trait.CONFIGURED);
        }
        if (flags.contains("flat")) {
            traits.add(Variable.Trait.FLAT);
        }
        Storage storage = switch (direction) {
            case IN -> Storage.INPUT;
            case OUT -> Storage.OUTPUT;
            case UNIFORM, CONST -> Storage.UNIFORM;
        };
        String value = option(flags, "value=");
        String redeclaration = option(flags, "redeclare=");
        return new BuiltinVariable(
                new Variable(name, type, flags.contains("memory") ? Storage.MEMORY : storage, precision(flags), traits),
                direction,
                value == null ? null : constant((Type.Numeric) type, value),
                option(flags, "block="),
                redeclaration == null ? null : Gate.parse(redeclaration.replace(',', ' ')),
                option(flags, "limit="),
                flags.contains("patch"),
                row.gate());
    }

    private static @Nullable String option(List<String> flags, String key) {
        for (String flag : flags) {
            if (flag.startsWith(key)) {
                return flag.substring(key.length());
            }
        }
        return null;
    }

    private static Constant constant(Type.Numeric type, String components) {
        List<String> numbers = Table.split(components, ',');
        long[] bits = new long[numbers.size()];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = Long.decode(numbers.get(i));
        }
        return new Constant.Components(type, bits);
    }

    static Type type(String spelling) {
        int bracket = spelling.indexOf('[');
        if (bracket >= 0) {
            int end = spelling.indexOf(']') + 1;
            Type element = type(spelling.substring(0, bracket).concat(spelling.substring(end)));
            return new Type.Array(element, length(spelling.substring(bracket, end)));
        }
        BuiltinType builtin = BuiltinTypes.named(spelling);
        return builtin != null
                ? builtin.type()
                : Objects.requireNonNull(BuiltinStructs.named(spelling), spelling)
                        .type();
    }

    /** Of an array, from its brackets. */
    static int length(String brackets) {
        String size = brackets.substring(1, brackets.length() - 1);
        if (size.isEmpty()) {
            return Type.Array.UNSIZED;
        }
        return size.equals("?") ? Type.Array.UNKNOWN_LENGTH : Integer.parseInt(size);
    }

    static Precision precision(List<String> words) {
        if (words.contains("highp")) {
            return Precision.HIGH;
        }
        if (words.contains("mediump")) {
            return Precision.MEDIUM;
        }
        return words.contains("lowp") ? Precision.LOW : Precision.NONE;
    }
}
