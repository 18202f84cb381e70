package org.glslflow.ide.complete;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.BuiltinVariable;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Overload;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.Completions;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.complete.Ranking.Proposal;
import org.glslflow.ide.complete.Ranking.Tier;
import org.glslflow.ide.hover.Documentation;
import org.glslflow.ide.names.Cursor;
import org.glslflow.ide.names.DeclarationSites;
import org.glslflow.ide.names.PrecedingTokens;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** Proposes the names in scope: the shader's own, its macros, and the built-ins and keywords of its version and stage. */
final class NamesInScope {
    /** What most shaders are made of goes before the hundreds of other built-ins. */
    private static final Set<String> COMMON = Set.of(
            "float",
            "int",
            "uint",
            "bool",
            "void",
            "vec2",
            "vec3",
            "vec4",
            "ivec2",
            "mat3",
            "mat4",
            "sampler2D",
            "const",
            "uniform",
            "in",
            "out",
            "layout",
            "struct",
            "if",
            "else",
            "for",
            "return",
            "texture",
            "mix",
            "clamp",
            "normalize",
            "dot",
            "length",
            "min",
            "max",
            "gl_Position",
            "gl_FragCoord");

    private static final Set<String> STATEMENTS = Set.of(
            "if", "else", "for", "while", "do", "switch", "case", "default", "break", "continue", "return", "discard");

    private final Cursor cursor;
    private final Unit unit;
    private final Ranking ranking;
    private final Set<Type> expected;

    NamesInScope(Cursor cursor, Ranking ranking) {
        this.cursor = cursor;
        this.ranking = ranking;
        unit = cursor.unit();
        expected = ExpectedTypes.at(cursor);
    }

    /** Whether the word is a new name: it follows a type, or a comma in a list of declared names. */
    static boolean isBeingDeclared(Cursor cursor) {
        PrecedingTokens text = cursor.surroundings();
        String before = text.back(1);
        if (before.equals(",") && text.opening(text.size()) < 0 && !text.isDirective()) {
            return IntStream.range(0, text.size() - 1)
                    .anyMatch(i -> isType(cursor, text.text(i))
                            && Character.isJavaIdentifierStart(text.text(i + 1).charAt(0)));
        }
        boolean isOnLine = text.size() > 0
                && text.range(text.size() - 1).end().line() == cursor.position().line();
        return isOnLine && (before.equals("struct") || isType(cursor, before));
    }

    private static boolean isType(Cursor cursor, String name) {
        return BuiltinTypes.named(name) != null || cursor.lookup(name) instanceof StructSymbol;
    }

    void propose() {
        Item item = cursor.item();
        boolean wantsValues = cursor.surroundings().isDirective()
                || (item != null
                        && (item.declared().hasBody() || cursor.surroundings().size() > 0));
        for (Symbol local : nearestFirst(cursor.locals())) {
            ranking.offer(local.name(), Tier.LOCAL, () -> symbol(local));
        }
        for (String name : Globals.of(unit).like(ranking.typed())) {
            if (cursor.scope().get(GlobalScope.nameKey(name)) instanceof StructSymbol
                    || wantsValues
                    || unit.isFragment()) {
                offerGlobal(name);
            }
        }
        proposeMacros(cursor, ranking);
        Vocabulary vocabulary = Vocabulary.of(cursor);
        for (String name : vocabulary.types().like(ranking.typed())) {
            ranking.offer(
                    name,
                    tier(name, Tier.KEYWORD),
                    () -> new Proposal(
                            new Completions.Item(name, Kind.TYPE, ""),
                            !expected.isEmpty()
                                    && expected.contains(Objects.requireNonNull(BuiltinTypes.named(name))
                                            .type())));
        }
        boolean isInFunction = item != null && item.declared().hasBody();
        for (String name : vocabulary.keywords().like(ranking.typed())) {
            if (!STATEMENTS.contains(name) || isInFunction || unit.isFragment()) {
                ranking.offer(name, tier(name, Tier.KEYWORD), Kind.KEYWORD, "");
            }
        }
        if (wantsValues || unit.isFragment()) {
            proposeBuiltIns(vocabulary);
        }
    }

    private static List<Symbol> nearestFirst(List<Symbol> locals) {
        List<Symbol> sorted = new ArrayList<>(locals);
        sorted.sort((one, other) -> Integer.compare(line(other), line(one)));
        return sorted;
    }

    private static int line(Symbol symbol) {
        return symbol.span() == null ? 0 : symbol.span().line();
    }

    private void offerGlobal(String name) {
        Symbol symbol = cursor.scope().get(GlobalScope.nameKey(name));
        List<FunctionSymbol> overloads = symbol != null ? List.of() : cursor.overloads(name);
        if (symbol != null
                || (!overloads.isEmpty()
                        && !unit.plan().language().conventions().isEntryPoint(name))) {
            ranking.offer(name, Tier.GLOBAL, () -> symbol != null ? symbol(symbol) : function(overloads));
        }
    }

    static void proposeMacros(Cursor cursor, Ranking ranking) {
        List<Macro> macros =
                cursor.unit().preprocessed().macrosAt(cursor.document().uri(), cursor.position());
        for (Macro macro : macros) {
            String name = macro.name().text();
            ranking.offer(
                    name,
                    Tier.MACRO,
                    () -> new Proposal(
                            new Completions.Item(
                                    name,
                                    Kind.MACRO,
                                    macro.toString(),
                                    null,
                                    () -> Documentation.of(cursor.unit(), macro)),
                            false));
        }
    }

    private void proposeBuiltIns(Vocabulary vocabulary) {
        Language language = vocabulary.language();
        for (String name : vocabulary.functions().like(ranking.typed())) {
            offerBuiltIn(vocabulary, name, () -> builtIn(name, BuiltinFunctions.named(name, language)));
        }
        for (String name : vocabulary.variables().like(ranking.typed())) {
            offerBuiltIn(vocabulary, name, () -> builtIn(BuiltinVariables.find(name, language)));
        }
    }

    /** An unlikely name is offered only to someone who is spelling it out. */
    private void offerBuiltIn(Vocabulary vocabulary, String name, Ranking.Candidate candidate) {
        if (!vocabulary.unlikely().contains(name)) {
            ranking.offer(name, tier(name, name.startsWith("gl_Max") ? Tier.RARE : Tier.BUILT_IN), candidate);
        } else if (name.startsWith(ranking.typed())) {
            ranking.offer(name, Tier.RARE, candidate);
        }
    }

    private static Tier tier(String name, Tier otherwise) {
        return COMMON.contains(name) ? Tier.COMMON : otherwise;
    }

    private Proposal symbol(Symbol symbol) {
        Type type = symbol instanceof VariableSymbol variable ? variable.type() : ((StructSymbol) symbol).type();
        String detail = symbol instanceof VariableSymbol ? type.toString() : "";
        return new Proposal(
                new Completions.Item(
                        symbol.name(),
                        DeclarationSites.kind(symbol),
                        detail,
                        null,
                        () -> Documentation.of(unit, symbol)),
                expected.contains(type));
    }

    private Proposal function(List<FunctionSymbol> overloads) {
        FunctionSymbol first = overloads.get(0);
        boolean fits = false;
        for (FunctionSymbol overload : overloads) {
            fits |= expected.contains(overload.returnType());
        }
        return new Proposal(
                new Completions.Item(
                        first.name(),
                        Kind.FUNCTION,
                        first + others(overloads),
                        null,
                        () -> Documentation.of(unit, first)),
                fits);
    }

    /** Most built-in functions can give most types, so the type says nothing for them. */
    private static @Nullable Proposal builtIn(String name, List<Overload> overloads) {
        return overloads.isEmpty()
                ? null
                : new Proposal(
                        new Completions.Item(
                                name,
                                Kind.FUNCTION,
                                overloads.get(0) + others(overloads),
                                null,
                                () -> Documentation.ofBuiltIn(name)),
                        false);
    }

    private @Nullable Proposal builtIn(@Nullable BuiltinVariable variable) {
        if (variable == null) {
            return null;
        }
        Kind kind = variable.direction() == BuiltinVariable.Direction.CONST ? Kind.CONSTANT : Kind.VARIABLE;
        return new Proposal(
                new Completions.Item(
                        variable.name(),
                        kind,
                        variable.type().toString(),
                        null,
                        () -> Documentation.ofBuiltIn(variable.name())),
                kind == Kind.VARIABLE && expected.contains(variable.type()));
    }

    private static String others(List<?> overloads) {
        return overloads.size() == 1 ? "" : " (+" + (overloads.size() - 1) + " more)";
    }
}
