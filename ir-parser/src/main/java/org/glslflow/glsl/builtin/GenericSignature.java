package org.glslflow.glsl.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** Expands a row of the function table into its overloads: one for each choice of the variables that it mentions. */
final class GenericSignature {
    private static final Map<String, Scalar> SCALARS = Map.ofEntries(
            Map.entry("B", Scalar.BOOL),
            Map.entry("F", Scalar.FLOAT),
            Map.entry("D", Scalar.DOUBLE),
            Map.entry("H", Scalar.FLOAT16),
            Map.entry("BF", Scalar.BFLOAT16),
            Map.entry("E5", Scalar.FLOAT_E5M2),
            Map.entry("E4", Scalar.FLOAT_E4M3),
            Map.entry("I", Scalar.INT),
            Map.entry("U", Scalar.UINT),
            Map.entry("I8", Scalar.INT8),
            Map.entry("U8", Scalar.UINT8),
            Map.entry("I16", Scalar.INT16),
            Map.entry("U16", Scalar.UINT16),
            Map.entry("I64", Scalar.INT64),
            Map.entry("U64", Scalar.UINT64));

    private final Callee.Intrinsic intrinsic;
    private final boolean isConstant;
    private final Gate gate;
    private final List<String> result;
    private final List<List<String>> parameters = new ArrayList<>();
    private final boolean isVariadic;
    private final List<Overload> overloads = new ArrayList<>();
    private List<String> scalars = List.of("F");
    private List<String> shapes = List.of("");
    private int leastSize = 4;
    private int leastRows = 4;

    /** One choice of the variables. */
    private record Choice(Scalar scalar, String shape, int size, int rows) {}

    private GenericSignature(String name, Table.Row row) {
        String body = row.body();
        int open = body.indexOf('(');
        int close = body.indexOf(')');
        result = Table.split(body.substring(0, open), ' ');
        noteSizes(result);
        for (String parameter : Table.split(body.substring(open + 1, close), ',')) {
            if (!parameter.equals("...")) {
                parameters.add(Table.split(parameter, ' '));
                noteSizes(parameters.get(parameters.size() - 1));
            }
        }
        isVariadic = body.contains("...");
        List<String> attributes = row.attributes();
        attributes.addAll(Table.split(body.substring(close + 1), ' '));
        isConstant = attributes.remove("const");
        List<String> meaning = new ArrayList<>();
        for (String attribute : attributes) {
            if (attribute.startsWith("T=")) {
                scalars = Table.split(attribute.substring(2), ',');
            } else if (attribute.startsWith("S=")) {
                shapes = Table.split(attribute.substring(2), ',');
            } else {
                meaning.add(attribute);
            }
        }
        intrinsic = Callee.Intrinsic.of(name, meaning);
        gate = row.gate();
    }

    static Callee.Intrinsic intrinsic(String name, Table.Row row) {
        return new GenericSignature(name, row).intrinsic;
    }

    static List<Overload> expand(String name, Table.Row row) {
        GenericSignature signature = new GenericSignature(name, row);
        for (String shape : signature.shapes) {
            for (String scalar : signature.scalars) {
                for (int size = signature.leastSize; size <= 4; size++) {
                    for (int rows = signature.leastRows; rows <= 4; rows++) {
                        signature.instantiate(
                                new Choice(Objects.requireNonNull(SCALARS.get(scalar)), shape, size, rows));
                    }
                }
            }
        }
        return signature.overloads;
    }

    private void noteSizes(List<String> words) {
        for (String word : words) {
            if (word.startsWith("gen")) {
                leastSize = 1;
            } else if (word.startsWith("matN") || word.startsWith("matM") || isVectorFamily(word)) {
                leastSize = Math.min(leastSize, 2);
                leastRows = word.contains("M") ? 2 : leastRows;
            }
        }
    }

    private static boolean isVectorFamily(String word) {
        return word.length() > 3 && word.startsWith("vec") && Character.isUpperCase(word.charAt(3));
    }

    /** Adds nothing if the choice names a type that does not exist, such as {@code isampler2DShadow}. */
    private void instantiate(Choice choice) {
        List<Overload.Parameter> declared = new ArrayList<>();
        Gate needed = gate;
        BuiltinType.Texture texture = null;
        for (List<String> words : parameters) {
            String name = words.get(words.size() - 1);
            Type type = type(words.get(words.size() - 2), choice, texture);
            if (type == null) {
                return;
            }
            if (words.contains("optional")) {
                add(choice, texture, declared, needed);
            }
            BuiltinType builtin = BuiltinTypes.of(type);
            texture = texture == null && builtin != null ? builtin.texture() : texture;
            needed = needed.and(gateOf(type))
                    .and(name.equals("bias") && texture != null ? Feature.LOD_BIAS.gate() : Gate.OPEN);
            List<String> qualifiers = words.subList(0, words.size() - 2);
            declared.add(new Overload.Parameter(name, type, direction(qualifiers), demand(qualifiers)));
        }
        add(choice, texture, declared, needed);
    }

    private void add(
            Choice choice, BuiltinType.@Nullable Texture texture, List<Overload.Parameter> declared, Gate needed) {
        Type type = type(result.get(result.size() - 1), choice, texture);
        if (type != null) {
            Precision precision = BuiltinVariables.precision(result);
            overloads.add(new Overload(
                    intrinsic,
                    type,
                    precision,
                    List.copyOf(declared),
                    isVariadic,
                    isConstant,
                    needed.and(gateOf(type))));
        }
    }

    private static Gate gateOf(Type type) {
        BuiltinType builtin = BuiltinTypes.of(type);
        return builtin == null ? Gate.OPEN : builtin.gate();
    }

    private static Overload.Direction direction(List<String> qualifiers) {
        if (qualifiers.contains("out")) {
            return Overload.Direction.OUT;
        }
        return qualifiers.contains("inout") ? Overload.Direction.INOUT : Overload.Direction.IN;
    }

    private static Overload.Demand demand(List<String> qualifiers) {
        if (qualifiers.contains("const")) {
            return Overload.Demand.CONSTANT;
        }
        if (qualifiers.contains("memory")) {
            return Overload.Demand.MEMORY;
        }
        return qualifiers.contains("interpolant") ? Overload.Demand.INTERPOLANT : Overload.Demand.NONE;
    }

    private static @Nullable Type type(String word, Choice choice, BuiltinType.@Nullable Texture texture) {
        int bracket = word.indexOf('[');
        if (bracket >= 0) {
            Type element = type(word.substring(0, bracket), choice, texture);
            return element == null ? null : new Type.Array(element, BuiltinVariables.length(word.substring(bracket)));
        }
        if (word.startsWith("gen") || isVectorFamily(word)) {
            int size = word.equals("vecM") ? choice.rows : choice.size;
            return Type.Numeric.vector(SCALARS.getOrDefault(word.substring(3), choice.scalar), size);
        }
        return switch (word) {
            case "any" -> Type.UNKNOWN;
            case "T" -> Type.Numeric.vector(choice.scalar, 1);
            case "matN" -> new Type.Numeric(choice.scalar, choice.size, choice.size);
            case "matNxM" -> new Type.Numeric(choice.scalar, choice.size, choice.rows);
            case "matMxN" -> new Type.Numeric(choice.scalar, choice.rows, choice.size);
            case "coord", "texel", "slope", "shift", "extent" -> address(word, Objects.requireNonNull(texture));
            default -> named(word, choice);
        };
    }

    private static @Nullable Type named(String word, Choice choice) {
        String name = word.replace("*", choice.shape);
        if (name.startsWith("gl_")) {
            return BuiltinVariables.type(name);
        }
        BuiltinType type =
                BuiltinTypes.named(name.startsWith("g") ? choice.scalar.prefix.concat(name.substring(1)) : name);
        return type == null ? null : type.type();
    }

    private static Type address(String word, BuiltinType.Texture texture) {
        int space = texture.dimension().coordinates;
        int layer = texture.isArray() ? 1 : 0;
        boolean isCube = texture.dimension() == BuiltinType.Dimension.CUBE;
        return switch (word) {
            case "coord" -> Type.Numeric.vector(Scalar.FLOAT, space + layer);
            case "texel" -> Type.Numeric.vector(Scalar.INT, isCube ? space : space + layer);
            case "slope" -> Type.Numeric.vector(Scalar.FLOAT, space);
            case "shift" -> Type.Numeric.vector(Scalar.INT, space);
            default -> Type.Numeric.vector(Scalar.INT, (isCube ? 2 : space) + layer);
        };
    }
}
