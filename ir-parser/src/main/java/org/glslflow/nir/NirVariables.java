package org.glslflow.nir;

import static org.glslflow.nir.NirParser.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.DumpMessage;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Malformed;
import org.glslflow.listing.MesaNumbers;
import org.glslflow.listing.Occurrences;
import org.glslflow.listing.TypeNames;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** The variables of a shader, and the types and modes that NIR prints for them. */
final class NirVariables {
    private static final Pattern NUMBER = Pattern.compile("[^\\s,{}=]+");

    private final DumpTokens tokens;
    private final Occurrences occurrences;
    private final TypeNames names = new TypeNames();
    private final Map<String, Type> types = new HashMap<>();
    private final Map<String, DumpEntity> globals = new HashMap<>();
    private final IdentityHashMap<Place.Root, String> modes = new IdentityHashMap<>();
    private final boolean sharesOutputs;

    NirVariables(DumpTokens tokens, Occurrences occurrences) {
        this.tokens = tokens;
        this.occurrences = occurrences;
        sharesOutputs = tokens.section().lines().stream()
                .limit(tokens.line(0) + 1)
                .anyMatch(line ->
                        line.contains("shader: MESA_SHADER_TESS_CTRL") || line.contains("shader: MESA_SHADER_MESH"));
    }

    /** A declaration is its qualifiers, its type and its name. */
    DumpEntity declare(DeclareVariableContext declaration, boolean isLocal, Set<String> escaping) {
        List<String> words = declaration.words.stream()
                .map(word -> tokens.text(word.getTokenIndex()))
                .toList();
        int token = declaration.words.get(words.size() - 1).getTokenIndex();
        if (words.size() < 2) {
            throw new Malformed(DumpMessage.UNFINISHED.at(tokens.span(token)));
        }
        String mode = isLocal ? "function_temp" : "shader_temp";
        Precision precision = Precision.NONE;
        for (String word : words.subList(0, words.size() - 2)) {
            mode = storage(word) == Storage.UNKNOWN ? mode : word;
            precision = word.equals("mediump") ? Precision.MEDIUM : word.equals("lowp") ? Precision.LOW : precision;
        }
        String name = tokens.text(token);
        Variable variable = new Variable(
                name,
                type(words.get(words.size() - 2)),
                storage(mode),
                precision,
                escaping.contains(name) ? Set.of(Variable.Trait.ESCAPED) : Set.of());
        modes.put(variable, mode);
        DumpEntity entity =
                occurrences.declare(DumpEntity.Kind.VARIABLE, token, NirScanner.lineOf(tokens, token), variable);
        if (!isLocal) {
            globals.put(name, entity);
        }
        return entity;
    }

    /** The assignment of a declaration's first value, if it has one that the host cannot replace. */
    Optional<Stmt> initializer(DeclareVariableContext declaration, DumpEntity entity) {
        Variable variable = Objects.requireNonNull(entity.variable());
        if (declaration.initializer == null || variable.storage().isReadOnly()) {
            return Optional.empty();
        }
        Origin origin = Origin.token(declaration.initializer.getTokenIndex());
        Iterator<String> numbers = NUMBER.matcher(tokens.text(origin))
                .results()
                .map(number -> number.group())
                .iterator();
        Expr value = constant(variable.type(), numbers, origin);
        return Optional.of(new Stmt.Assign(
                Place.of(variable),
                value == null ? new Expr.Unknown(List.of(), variable.type(), origin) : value,
                Stmt.Assign.Form.INITIALIZER,
                Origin.token(entity.token()),
                Origin.token(entity.token()).to(origin)));
    }

    /** NIR prints tiny floats as zero, so none of these floats is exact. */
    private static Expr.@Nullable Literal constant(Type type, Iterator<String> numbers, Origin origin) {
        if (type instanceof Type.Numeric numeric) {
            List<String> components = new ArrayList<>();
            while (components.size() < numeric.size() && numbers.hasNext()) {
                components.add(numbers.next());
            }
            Expr.Literal literal = MesaNumbers.read(numeric, components, origin);
            return literal == null || !numeric.scalar().isFloat()
                    ? literal
                    : new Expr.Literal(literal.value(), Expr.Provenance.ROUNDED, origin);
        }
        List<Expr.Literal> elements = new ArrayList<>();
        while (type instanceof Type.Array array && elements.size() < array.length()) {
            Expr.Literal element = constant(array.element(), numbers, origin);
            if (element == null) {
                return null;
            }
            elements.add(element);
        }
        return elements.isEmpty() ? null : MesaNumbers.aggregate(type, elements, origin);
    }

    /** A global. One that is not declared, as in a function that was copied out of a dump, has the deref's type. */
    DumpEntity global(String name, int pointee) {
        return globals.computeIfAbsent(name, key -> {
            Storage storage = storage(mode(pointee));
            Variable variable = new Variable(name, pointeeType(pointee), storage.isLocal() ? Storage.UNKNOWN : storage);
            modes.put(variable, mode(pointee));
            return new DumpEntity(DumpEntity.Kind.VARIABLE, -1, Origin.NONE, variable);
        });
    }

    Place.Cast cast(Expr pointer, Type type, String mode) {
        Place.Cast cast = new Place.Cast(pointer, type, storage(mode));
        modes.put(cast, mode);
        return cast;
    }

    String mode(Place.Root root) {
        return modes.getOrDefault(root, "generic");
    }

    /** The mode in a deref's {@code (function_temp vec4[2])}. */
    String mode(int pointee) {
        String group = tokens.text(pointee);
        return group.substring(1, Math.max(1, group.indexOf(' ')));
    }

    Type pointeeType(int pointee) {
        String group = tokens.text(pointee);
        int start = group.lastIndexOf(' ') + 1;
        return type(group.substring(start, Math.max(start, group.length() - 1)));
    }

    /** A name followed by the sizes of its arrays, the outermost first. */
    private Type type(String spelling) {
        return types.computeIfAbsent(spelling, key -> {
            String[] parts = spelling.split("\\[", -1);
            Type type =
                    names.named(parts[0].indexOf('#') > 0 ? parts[0].substring(0, parts[0].indexOf('#')) : parts[0]);
            for (int i = parts.length - 1; i > 0; i--) {
                type = TypeNames.array(type, parts[i].substring(0, Math.max(0, parts[i].indexOf(']'))));
            }
            return type;
        });
    }

    private Storage storage(String mode) {
        return switch (mode) {
            case "function_temp" -> Storage.LOCAL;
            case "shader_temp" -> Storage.GLOBAL;
            case "shader_in", "system" -> Storage.INPUT;
            case "uniform", "ubo", "push_const", "constant", "image" -> Storage.UNIFORM;
            case "shader_out" -> sharesOutputs ? Storage.MEMORY : Storage.OUTPUT;
            case "ssbo", "shared", "global", "task_payload", "node_payload", "node_payload_in", "pixel_local" ->
                Storage.MEMORY;
            case "shader_call_data", "shader_call_data_in", "shader_call_data_out", "ray_hit_attrib" -> Storage.PAYLOAD;
            default -> Storage.UNKNOWN;
        };
    }
}
