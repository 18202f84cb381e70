package org.glslflow.ide.decorate;

import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ide.api.SemanticToken;
import org.glslflow.ide.api.SemanticToken.Category;
import org.glslflow.ide.api.SemanticToken.Modifier;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.source.ItemSourceMap;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** Says what each name stands for, so that uniforms, inputs, outputs, constants and mutated parameters can look different. */
public final class SemanticColours {
    private SemanticColours() {}

    public static List<SemanticToken> in(GlslDocument document, Range range, Runnable checkpoint) {
        List<SemanticToken> tokens = new ArrayList<>();
        for (Unit unit : document.units()) {
            Range inside = Items.within(unit, document.uri(), range);
            for (Preprocessed.MacroUse use : inside == null
                    ? List.<Preprocessed.MacroUse>of()
                    : unit.preprocessed().macroUsesNear(document.uri(), inside)) {
                Location location = unit.locate(use.name().span());
                if (use.name().isSpelledInPlace() && location.uri().equals(document.uri())) {
                    tokens.add(new SemanticToken(
                            location.range(),
                            Category.MACRO,
                            use.name() == use.macro().name() ? Set.of(Modifier.DECLARATION) : Set.of()));
                }
            }
        }
        for (ItemSourceMap placed : Items.in(document, range)) {
            checkpoint.run();
            addNames(placed, document.uri(), tokens);
        }
        tokens.sort(Comparator.comparing(token -> token.range().start()));
        List<SemanticToken> distinct = new ArrayList<>(tokens.size());
        for (SemanticToken token : tokens) {
            Range own = token.range();
            boolean isNew = distinct.isEmpty()
                    || !own.start()
                            .isBefore(distinct.get(distinct.size() - 1).range().end());
            if (isNew && own.start().line() == own.end().line() && own.touches(range)) {
                distinct.add(token);
            }
        }
        return distinct;
    }

    private static void addNames(ItemSourceMap placed, URI uri, List<SemanticToken> tokens) {
        List<Occurrence> occurrences = Items.occurrences(placed.item());
        Set<Variable> written = new HashSet<>();
        for (Occurrence occurrence : occurrences) {
            if (occurrence.role().writes() && occurrence.symbol() instanceof VariableSymbol symbol) {
                written.add(symbol.variable());
            }
        }
        for (Occurrence occurrence : occurrences) {
            Token token = placed.item().chunk().token(occurrence.token());
            Category category = category(occurrence.symbol());
            Location location = placed.unit().locate(token.span());
            if (category != null && token.isSpelledInPlace() && location.uri().equals(uri)) {
                tokens.add(new SemanticToken(location.range(), category, modifiers(occurrence, written)));
            }
        }
    }

    private static @Nullable Category category(Symbol symbol) {
        if (symbol instanceof VariableSymbol variable) {
            return variable.kind() == VariableSymbol.Kind.UNDECLARED
                    ? null
                    : variable.variable().storage().isParameter() ? Category.PARAMETER : Category.VARIABLE;
        } else if (symbol instanceof StructSymbol struct) {
            return struct.kind() == StructSymbol.Kind.STRUCT ? Category.STRUCT : Category.INTERFACE;
        } else if (symbol instanceof FieldSymbol) {
            return Category.PROPERTY;
        }
        return symbol instanceof Symbol.Undeclared ? null : Category.FUNCTION;
    }

    private static Set<Modifier> modifiers(Occurrence occurrence, Set<Variable> written) {
        Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
        if (occurrence.role() == Occurrence.Role.DECLARATION) {
            modifiers.add(Modifier.DECLARATION);
        } else if (occurrence.role().writes()) {
            modifiers.add(Modifier.MODIFICATION);
        }
        Symbol symbol = occurrence.symbol();
        if (symbol instanceof Symbol.BuiltinCallee || symbol.name().startsWith("gl_")) {
            modifiers.add(Modifier.DEFAULT_LIBRARY);
        }
        if (symbol instanceof VariableSymbol variable) {
            Storage storage = variable.variable().storage();
            if (variable.variable().is(Variable.Trait.CONST) || variable.value() != null) {
                modifiers.add(Modifier.READONLY);
            } else if (storage == Storage.UNIFORM) {
                modifiers.add(Modifier.UNIFORM);
            } else if (storage == Storage.INPUT) {
                modifiers.add(Modifier.INPUT);
            } else if (storage == Storage.OUTPUT
                    || (!storage.isParameter() && variable.qualifiers().has("out"))) {
                modifiers.add(Modifier.OUTPUT);
            } else if (storage.isParameter() && written.contains(variable.variable())) {
                modifiers.add(Modifier.MUTATED);
            }
        }
        return modifiers;
    }
}
