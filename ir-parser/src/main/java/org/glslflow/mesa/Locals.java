package org.glslflow.mesa;

import static org.glslflow.mesa.GlslIrParser.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Occurrences;
import org.glslflow.listing.Parsing;
import org.glslflow.listing.TypeNames;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * The variables of one function. GLSL IR has no block scope, and passes do move uses out of the block that declares a
 * variable. Such a variable is declared at the top of the function instead.
 */
final class Locals {
    /** A variable that is in scope from its declaration up to the token {@code end}. */
    private record Local(
            DumpEntity entity, int end, @Nullable Local hidden) {}

    private final DumpTokens tokens;
    private final Occurrences occurrences;
    private final GlslIrVariables variables;
    private final Map<String, TreeMap<Integer, Local>> byName = new HashMap<>();
    private final Set<Variable> hoisted = new LinkedHashSet<>();
    private final Set<Variable> all = new LinkedHashSet<>();

    Locals(DumpTokens tokens, Occurrences occurrences, GlslIrVariables variables) {
        this.tokens = tokens;
        this.occurrences = occurrences;
        this.variables = variables;
    }

    /** Declares the variables of a function's body, and resolves the names in it. */
    void read(List<DumpEntity> parameters, BlockContext body) {
        parameters.forEach(parameter -> add(parameter, Integer.MAX_VALUE));
        declareAll(body);
        resolveAll(Parsing.origin(body));
    }

    /** Does the same for an instruction outside any function. */
    void read(InstructionContext instruction) {
        declareAll(instruction, Integer.MAX_VALUE);
        resolveAll(Parsing.origin(instruction));
    }

    /** The locals whose declarations belong at the top. */
    Set<Variable> hoisted() {
        return hoisted;
    }

    /** Every variable that the function could name. */
    List<Variable> reachable() {
        all.addAll(variables.globals());
        return List.copyOf(all);
    }

    private void declareAll(@Nullable BlockContext block) {
        if (block != null) {
            int end = Parsing.origin(block).end();
            block.instructions.forEach(instruction -> declareAll(instruction, end));
        }
    }

    private void declareAll(InstructionContext instruction, int end) {
        if (instruction.exception != null) {
            return;
        }
        if (instruction instanceof DeclareContext declare) {
            add(variables.declare(declare.variable, Storage.LOCAL), end);
        } else if (instruction instanceof IfContext branch) {
            declareAll(branch.then);
            declareAll(branch.otherwise);
        } else if (instruction instanceof LoopContext loop) {
            if (loop.control != null && loop.control.counter != null) {
                declareCounter(loop.control.counter);
            }
            declareAll(loop.body);
            declareAll(loop.continuing);
        }
    }

    /** A loop repeats the declaration of its counter. */
    private void declareCounter(DeclarationContext counter) {
        int token = counter.name.start.getTokenIndex();
        if (!byName.containsKey(tokens.text(token))) {
            DumpEntity entity = variables.declare(counter, Storage.LOCAL);
            add(entity, Integer.MAX_VALUE);
            hoisted.add(GlslIrVariables.of(entity));
        }
        resolve(token);
    }

    private void add(DumpEntity entity, int end) {
        TreeMap<Integer, Local> sameName = byName.computeIfAbsent(tokens.text(entity.token()), name -> new TreeMap<>());
        sameName.put(entity.token(), new Local(entity, end, inScope(sameName, entity.token())));
        all.add(GlslIrVariables.of(entity));
    }

    private static @Nullable Local inScope(NavigableMap<Integer, Local> sameName, int token) {
        Map.Entry<Integer, Local> latest = sameName.floorEntry(token);
        Local local = latest == null ? null : latest.getValue();
        while (local != null && local.end <= token) {
            local = local.hidden;
        }
        return local;
    }

    private void resolveAll(Origin code) {
        Map<String, Set<String>> namesByBase = new HashMap<>();
        List<Integer> others = new ArrayList<>();
        for (int i = code.start(); i < code.end(); i++) {
            if (tokens.kind(i) == VAR_REF && tokens.kind(i + 2) == CLOSE && !resolve(i + 1)) {
                String name = tokens.text(i + 1);
                namesByBase
                        .computeIfAbsent(TypeNames.withoutAddress(name), base -> new HashSet<>())
                        .add(name);
                others.add(i + 1);
            }
        }
        for (int token : others) {
            String name = tokens.text(token);
            boolean isAlone = Objects.requireNonNull(namesByBase.get(TypeNames.withoutAddress(name)))
                            .size()
                    == 1;
            occurrences.add(token, variables.global(name, isAlone));
        }
    }

    /** Says whether the name is a local's. */
    private boolean resolve(int token) {
        String name = tokens.text(token);
        TreeMap<Integer, Local> sameName = byName.get(name);
        if (sameName == null) {
            return false;
        }
        Local local = inScope(sameName, token);
        if (local == null) {
            local = Objects.requireNonNullElse(sameName.floorEntry(token), sameName.firstEntry())
                    .getValue();
            hoisted.add(GlslIrVariables.of(local.entity));
        }
        occurrences.add(token, local.entity);
        return true;
    }
}
