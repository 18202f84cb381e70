package org.glslflow.mesa;

import static org.glslflow.mesa.GlslIrParser.*;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Occurrences;
import org.glslflow.listing.Parsing;
import org.glslflow.listing.TypeNames;
import org.glslflow.origin.Origin;

/**
 * Declares variables and resolves their names.
 *
 * <p>Mesa names variables afresh for each function: the first one met keeps its name, and any other of that name gets
 * {@code @} and a number. So {@code a@2} may be the global declared as {@code a}, and when two globals are both declared
 * as {@code a}, the text does not say which is which. Each printed name is then a variable that could be either.
 */
final class GlslIrVariables {
    private final DumpTokens tokens;
    private final Occurrences occurrences;
    private final GlslIrTypes types;
    private final Map<String, List<DumpEntity>> declaredGlobals = new HashMap<>();
    private final Map<String, DumpEntity> aliases = new HashMap<>();
    private final List<Variable> globals = new ArrayList<>();
    private final boolean controlsTessellation;
    private final boolean hasOneFunction;

    GlslIrVariables(DumpTokens tokens, Occurrences occurrences, GlslIrTypes types) {
        this.tokens = tokens;
        this.occurrences = occurrences;
        this.types = types;
        int functions = 0;
        boolean hasInvocations = false;
        boolean emits = false;
        for (int i = 0; i < tokens.size(); i++) {
            int kind = tokens.kind(i);
            functions += kind == SIGNATURE ? 1 : 0;
            emits |= kind == EFFECT && tokens.text(i).equals("emit-vertex");
            hasInvocations |= kind == WORD && tokens.lineText(i).startsWith("gl_InvocationID", tokens.column(i));
        }
        hasOneFunction = functions == 1;
        controlsTessellation = hasInvocations && !emits;
    }

    List<Variable> globals() {
        return globals;
    }

    void declareGlobal(DeclarationContext declaration) {
        DumpEntity entity = declare(declaration, Storage.GLOBAL);
        declaredGlobals
                .computeIfAbsent(tokens.text(entity.token()), name -> new ArrayList<>())
                .add(entity);
        globals.add(of(entity));
    }

    /** {@code plain} is the storage of a variable that has no mode, or is a temporary of Mesa's. */
    DumpEntity declare(DeclarationContext declaration, Storage plain) {
        Storage storage = plain;
        Precision precision = Precision.NONE;
        Set<Variable.Trait> traits = EnumSet.noneOf(Variable.Trait.class);
        boolean isShared = controlsTessellation;
        for (AtomContext qualifier : declaration.qualifiers) {
            String word = tokens.text(qualifier.start.getTokenIndex());
            switch (word) {
                case "precise" -> traits.add(Variable.Trait.PRECISE);
                case "flat" -> traits.add(Variable.Trait.FLAT);
                case "patch" -> isShared = true;
                case "highp" -> precision = Precision.HIGH;
                case "mediump" -> precision = Precision.MEDIUM;
                case "lowp" -> precision = Precision.LOW;
                default -> storage = storage(word, storage, plain == Storage.IN_PARAMETER);
            }
        }
        int token = declaration.name.start.getTokenIndex();
        Variable variable = new Variable(
                tokens.text(token),
                types.of(declaration.declared),
                storage == Storage.OUTPUT && isShared ? Storage.MEMORY : storage,
                precision,
                traits);
        return occurrences.declare(DumpEntity.Kind.VARIABLE, token, Parsing.origin(declaration), variable);
    }

    /** Old versions say {@code in} and {@code out} of a shader's interface too. */
    private static Storage storage(String mode, Storage otherwise, boolean isParameter) {
        Storage oldOutput = otherwise == Storage.GLOBAL ? Storage.OUTPUT : otherwise;
        return switch (mode) {
            case "uniform" -> Storage.UNIFORM;
            case "shader_in", "sys" -> Storage.INPUT;
            case "shader_out" -> Storage.OUTPUT;
            case "shader_storage", "shader_shared", "shader_task_payload", "shader_pixel_local" -> Storage.MEMORY;
            case "in" -> otherwise == Storage.GLOBAL ? Storage.INPUT : otherwise;
            case "out" -> isParameter ? Storage.OUT_PARAMETER : oldOutput;
            case "inout" -> isParameter ? Storage.INOUT_PARAMETER : oldOutput;
            default -> otherwise;
        };
    }

    /** {@code isAlone} says that no other name in the function could mean the same global. */
    DumpEntity global(String name, boolean isAlone) {
        List<DumpEntity> exact = declaredGlobals.get(name);
        List<DumpEntity> candidates =
                exact != null ? exact : declaredGlobals.getOrDefault(TypeNames.withoutAddress(name), List.of());
        if (candidates.size() == 1 && (exact != null || isAlone)) {
            return candidates.get(0);
        }
        return aliases.computeIfAbsent(name, key -> anyOf(name, candidates));
    }

    private DumpEntity anyOf(String name, List<DumpEntity> candidates) {
        if (candidates.size() < 2) {
            return new DumpEntity(
                    DumpEntity.Kind.VARIABLE, -1, Origin.NONE, new Variable(name, Type.UNKNOWN, Storage.UNKNOWN));
        }
        // Linking shadows an output with a later temporary, which is the one that the code meets first.
        DumpEntity likely = candidates.get(name.equals(TypeNames.withoutAddress(name)) ? candidates.size() - 1 : 0);
        Type type = of(likely).type();
        Storage storage = of(likely).storage();
        for (DumpEntity candidate : candidates) {
            Variable other = of(candidate);
            type = type.equals(other.type()) ? type : Type.UNKNOWN;
            if (other.storage() == Storage.MEMORY || !hasOneFunction) {
                storage = Storage.MEMORY;
            } else if (storage != other.storage() && storage != Storage.MEMORY) {
                storage = Storage.OUTPUT;
            }
        }
        Variable variable = new Variable(name, type, storage);
        globals.add(variable);
        return new DumpEntity(DumpEntity.Kind.VARIABLE, likely.token(), likely.declaration(), variable);
    }

    static Variable of(DumpEntity entity) {
        return Objects.requireNonNull(entity.variable());
    }
}
