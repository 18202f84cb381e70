package org.glslflow.ide.complete;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.glslflow.glsl.builtin.BuiltinStruct;
import org.glslflow.glsl.builtin.BuiltinStructs;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.ide.api.Completions;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.complete.Ranking.Proposal;
import org.glslflow.ide.complete.Ranking.Tier;
import org.glslflow.ide.hover.Documentation;
import org.glslflow.ide.names.Cursor;
import org.glslflow.ide.names.PrecedingTokens;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;

/** Proposes what can follow a dot: fields, the swizzles that fit the vector, and {@code length()}. */
final class Members {
    private static final List<String> LETTERS = List.of(Swizzle.LETTERS, "rgba", "stpq");

    private Members() {}

    static void propose(Cursor cursor, Ranking ranking) {
        int size = cursor.surroundings().size();
        Type receiver = cursor.typeEndingAt(size - 2);
        Set<Type> expected = ExpectedTypes.before(cursor, chainStart(cursor.surroundings(), size - 2));
        StructSymbol struct = receiver == null ? null : cursor.struct(receiver);
        if (struct != null && struct.span() != null) {
            for (FieldSymbol field : struct.fields()) {
                offerField(field.name(), field.type(), () -> Documentation.of(cursor.unit(), field), expected, ranking);
            }
        } else if (receiver instanceof Type.Struct plain) {
            BuiltinStruct builtin = BuiltinStructs.named(plain.name());
            for (Type.Struct.Field field : plain.fields()) {
                if (builtin == null
                        || builtin.members()
                                .getOrDefault(field.name(), Gate.OPEN)
                                .admits(cursor.language())) {
                    offerField(
                            field.name(), field.type(), () -> Documentation.ofBuiltIn(field.name()), expected, ranking);
                }
            }
        } else if (receiver instanceof Type.Numeric vector && vector.isVector()) {
            proposeSwizzles(vector, expected, ranking);
        }
        if (receiver instanceof Type.Array
                || (receiver instanceof Type.Numeric numeric
                        && !numeric.isScalar()
                        && Feature.PACK_420.isIn(cursor.language()))) {
            ranking.offer(
                    "length",
                    Tier.RARE,
                    () -> new Proposal(
                            new Completions.Item("length", Kind.FUNCTION, "int length()", "length()", () -> ""),
                            false));
        }
    }

    /** The index of the name that starts a chain of fields, indices and calls which ends at {@code index}. */
    private static int chainStart(PrecedingTokens text, int index) {
        if (text.text(index).equals("]") || text.text(index).equals(")")) {
            return chainStart(text, text.opening(index) - 1);
        }
        return text.text(index - 1).equals(".") ? chainStart(text, index - 2) : index;
    }

    private static void offerField(
            String name, Type type, Supplier<String> documentation, Set<Type> expected, Ranking ranking) {
        ranking.offer(
                name,
                Tier.LOCAL,
                () -> new Proposal(
                        new Completions.Item(name, Kind.FIELD, type.toString(), null, documentation),
                        expected.contains(type)));
    }

    /** Each component and each leading run of them; and what has been typed, alone and with one letter more. */
    private static void proposeSwizzles(Type.Numeric vector, Set<Type> expected, Ranking ranking) {
        String typed = ranking.typed();
        for (String all : LETTERS) {
            String letters = all.substring(0, vector.rows());
            if (typed.chars().allMatch(letter -> letters.indexOf(letter) >= 0)) {
                Set<String> swizzles = new LinkedHashSet<>(List.of(typed));
                letters.chars().forEach(letter -> swizzles.add(typed + (char) letter));
                IntStream.rangeClosed(2, letters.length())
                        .forEach(length -> swizzles.add(letters.substring(0, length)));
                for (String swizzle : swizzles) {
                    if (!swizzle.isEmpty() && swizzle.length() <= 4 && swizzle.startsWith(typed)) {
                        offerField(
                                swizzle,
                                Type.Numeric.vector(vector.scalar(), swizzle.length()),
                                () -> "",
                                expected,
                                ranking);
                    }
                }
            }
        }
    }
}
