package org.glslflow.ide.navigate;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.InterfaceVariable;
import org.glslflow.engine.ProgramStages;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.api.Refusal;
import org.glslflow.ide.api.Renaming;
import org.glslflow.ide.names.Meaning;
import org.glslflow.ide.names.NameUse;
import org.glslflow.ide.names.Named;
import org.glslflow.ide.names.ReferenceSearch;
import org.glslflow.ide.names.Uses;
import org.glslflow.ide.names.WrittenName;
import org.glslflow.ir.Type;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.PositionMap;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.text.Words;
import org.glslflow.workspace.FileKind;
import org.jspecify.annotations.Nullable;

/**
 * Renames one thing in every file and configuration. It refuses whatever could change what another name means, or would
 * leave a spelling behind, and it asks first where a host program may know the old name.
 */
public final class Rename {
    private final Engine engine;
    private final Named named;
    private final Uses found;
    private final List<NameUse> uses;

    private Rename(Engine engine, Named named, Uses found) {
        this.engine = engine;
        this.named = named;
        this.found = found;
        uses = found.compiled();
    }

    public static @Nullable Range prepare(GlslDocument document, Position position) {
        Named named = renameable(document, position);
        return named == null ? null : named.range();
    }

    public static @Nullable Renaming to(
            String name, Engine engine, GlslDocument document, Position position, Runnable checkpoint) {
        Named named = renameable(document, position);
        if (named == null) {
            return null;
        }
        Rename rename = new Rename(engine, named, ReferenceSearch.everywhere(engine, named, checkpoint));
        rename.requireOwnSpellings();
        if (!name.equals(named.name())) {
            new Collisions(named.name(), name, rename.found)
                    .refuseAny(named.cursor().language(), engine);
        }
        Map<URI, List<TextEdit>> edits = new LinkedHashMap<>();
        for (Mention mention : rename.found.mentions(document.workspace())) {
            edits.computeIfAbsent(mention.location().uri(), key -> new ArrayList<>())
                    .add(new TextEdit(mention.location().range(), name));
        }
        rename.requireEditable(edits);
        List<HostUses.Use> inHost = HostUses.of(named.name(), rename.found, engine);
        for (HostUses.Use use : inHost) {
            edits.computeIfAbsent(use.location().uri(), key -> new ArrayList<>())
                    .add(new TextEdit(use.location().range(), use.isShorthand() ? name + ": " + named.name() : name));
        }
        String caution = Stream.of(rename.caution(inHost), ClosedFiles.check(edits, document.workspace()))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(". "));
        return new Renaming(edits, caution.isEmpty() ? null : caution);
    }

    private static @Nullable Named renameable(GlslDocument document, Position position) {
        Named named = Named.at(document, position);
        if (named == null) {
            return null;
        } else if (named.symbol() instanceof Symbol.BuiltinCallee
                || named.name().startsWith("gl_")
                || named.name().startsWith("GL_")) {
            throw new Refusal("`" + named.name() + "` is built in.");
        } else if (named.meaning() instanceof Meaning.OfMacro
                && Keywords.classify(named.name(), named.cursor().language()) == Keywords.Kind.KEYWORD) {
            throw new Refusal("`" + named.name() + "` is a keyword wherever it is not a macro.");
        } else if (named.symbol() instanceof FunctionSymbol
                && named.cursor().unit().plan().language().conventions().isEntryPoint(named.name())) {
            throw new Refusal("`" + named.name() + "` is the shader's entry point.");
        }
        return named.meaning() instanceof Meaning.Selection selection && selection.receiver() instanceof Type.Numeric
                ? null
                : named;
    }

    /** Every spelling must be the author's own, and stand for nothing else. */
    private void requireOwnSpellings() {
        String name = "`" + named.name() + "`";
        if (uses.stream().noneMatch(use -> use.role() == Mention.Role.DECLARATION)
                && found.spelled().stream().noneMatch(WrittenName::declares)) {
            throw new Refusal(name + " is not declared in the workspace.");
        }
        for (NameUse use : uses) {
            Token token = use.token();
            if (engine.workspace().text(use.location().uri()) == null) {
                throw new Refusal(name + " is a name that the host declares.");
            } else if (token != null && isPasted(token)) {
                throw new Refusal(name + " is pasted together by a macro "
                        + Collisions.at(use.unit().locate(token.site())) + ".");
            } else if (use.symbol() instanceof Symbol.BuiltinCallee
                    && !use.unit().plan().isStandIn()
                    && token != null) {
                throw new Refusal(name + " also means the built-in function " + Collisions.at(use.location()) + ".");
            }
        }
        refuseStandIn();
        Set<Location> edited = uses.stream().map(NameUse::location).collect(Collectors.toSet());
        uses.stream().map(NameUse::unit).distinct().forEach(unit -> refusePastes(unit, edited));
    }

    /** Where a function or a macro that stands in for a built-in is left out, its calls mean the built-in. */
    private void refuseStandIn() {
        boolean isCallable = named.symbol() instanceof FunctionSymbol || named.meaning() instanceof Meaning.OfMacro;
        if (!isCallable || BuiltinFunctions.named(named.name()).isEmpty()) {
            return;
        }
        boolean isAlwaysDeclared = found.areAllCompiled()
                && found.spelled().stream().noneMatch(WrittenName::declares)
                && uses.stream()
                        .filter(use -> use.role() == Mention.Role.DECLARATION)
                        .allMatch(use -> use.unit().knobs().isAlwaysRead(use.location()));
        if (!isAlwaysDeclared) {
            throw new Refusal("`" + named.name() + "` may mean the built-in function in another configuration.");
        }
    }

    /** A program may search a shader's string for the very text that has the name. */
    private void requireEditable(Map<URI, List<TextEdit>> edits) {
        for (Source shader : found.shaders()) {
            for (TextEdit edit : edits.getOrDefault(shader.uri(), List.of())) {
                if (shader.covers(edit.range().start())
                        && shader.inDocument(new TextEdit(shader.inSource(edit.range()), edit.text())) == null) {
                    throw new Refusal("the program searches for the text that has `" + named.name() + "` "
                            + Collisions.at(new Location(shader.uri(), edit.range())) + ".");
                }
            }
        }
    }

    /** As in <code>${dim ? "color *= k;" : ""}</code>. A hole that is only a value names the program's own variables. */
    private boolean mayBeInHole(Source shader) {
        Text document = engine.workspace().text(shader.uri());
        return document != null
                && shader.map().stretches().stream()
                        .filter(stretch -> stretch.relation() == PositionMap.Relation.FILLED_IN)
                        .map(stretch -> document.slice(stretch.inDocument()))
                        .anyMatch(hole -> hole.chars().anyMatch(c -> "\"'`;".indexOf(c) >= 0)
                                && Words.of(hole).contains(named.name()));
    }

    private static boolean isPasted(Token token) {
        return token.expansion() != null && token.expansion().role() == Token.Expansion.Role.PASTED;
    }

    /** An argument that a macro both uses and pastes into another name cannot change without changing that one. */
    private void refusePastes(Unit unit, Set<Location> edited) {
        for (NameUse use : uses) {
            Token token = use.unit() == unit ? use.token() : null;
            Token.Expansion from = token == null ? null : token.expansion();
            for (Token other : from == null
                    ? List.<Token>of()
                    : Objects.requireNonNull(use.item()).chunk().tokens()) {
                if (from != null
                        && isPasted(other)
                        && other.text().contains(named.name())
                        && Objects.requireNonNull(other.expansion()).site().equals(from.site())) {
                    throw new Refusal("a macro pastes `" + named.name() + "` into `" + other.text() + "` "
                            + Collisions.at(unit.locate(from.site())) + ".");
                }
            }
        }
        for (Preprocessed.MacroUse use :
                named.symbol() == null ? unit.preprocessed().macroUses() : List.<Preprocessed.MacroUse>of()) {
            if (isPasted(use.name()) && edited.contains(unit.locate(use.name().span()))) {
                throw new Refusal("`" + named.name() + "` is pasted together by a macro "
                        + Collisions.at(unit.locate(use.name().site())) + ".");
            }
        }
    }

    private @Nullable String caution(List<HostUses.Use> inHost) {
        String name = "`" + named.name() + "`";
        if (found.shaders().stream().anyMatch(this::mayBeInHole)) {
            return name + " is also in text that the program fills in, where it does not change";
        } else if (!inHost.isEmpty()) {
            return name + " changes in "
                    + inHost.stream()
                            .map(use -> FileKind.name(use.location().uri()))
                            .distinct()
                            .collect(Collectors.joining(", "))
                    + " too. The host program may have it in other places";
        } else if (found.crossesLikelyStages()) {
            return name + " changes in another stage too, which seems to be of the same program";
        } else if (uses.stream().anyMatch(use -> use.role() == Mention.Role.DECLARATION && isSeenByHost(use))
                || found.spelled().stream().anyMatch(WrittenName::isInterface)) {
            return "The host program may refer to " + name + " by name";
        } else if (!found.areAllCompiled()
                && found.spelled().stream().anyMatch(each -> each.context() == WrittenName.Context.MEMBER)) {
            return "Too many shaders have " + name + " for each to be compiled, so every field of that name changes";
        }
        long functions = found.functions().size();
        return functions > 1
                ? "A macro or a header names " + name + " in several functions, so it changes in all of them"
                : null;
    }

    private boolean isSeenByHost(NameUse declaration) {
        Unit unit = declaration.unit();
        Symbol symbol = declaration.symbol();
        if (declaration.meaning() instanceof Meaning.OfMacro known) {
            // A default under #ifndef is there for a host to override, unless it only guards a header.
            return known.macro() != null
                    && known.macro().isDefault()
                    && !known.macro().body().isEmpty();
        } else if (symbol == null || declaration.isLocal()) {
            return false;
        }
        Type struct = symbol instanceof FieldSymbol field
                ? field.owner()
                : symbol instanceof StructSymbol own ? own.type() : null;
        Set<Type> seen = new HashSet<>();
        for (InterfaceVariable port : InterfaceVariable.of(unit)) {
            if (port.symbol().span() == symbol.span()) {
                return port.flow() == InterfaceVariable.Flow.UNIFORM
                        || ProgramStages.counterparts(engine, unit, symbol).isEmpty();
            } else if (struct != null && !(port.symbol() instanceof StructSymbol) && holds(port.type(), struct, seen)) {
                return true;
            }
        }
        return symbol instanceof VariableSymbol && mayBeInterface(declaration);
    }

    /** A knob may supply a variable's qualifier, as in {@code EXPORT float x;}. */
    private boolean mayBeInterface(NameUse declaration) {
        Unit unit = declaration.unit();
        List<Configuration> others =
                unit.knobs().combinations(declaration.location(), Knobs.Extent.TYPES, Configuration.AS_WRITTEN);
        return others == null
                || others.stream()
                        .flatMap(changes -> InterfaceVariable.of(unit.under(changes)).stream())
                        .anyMatch(port -> port.symbol().name().equals(named.name()));
    }

    private static boolean holds(Type type, Type part, Set<Type> seen) {
        if (type instanceof Type.Array array) {
            return holds(array.element(), part, seen);
        }
        return type == part
                || (type instanceof Type.Struct struct
                        && seen.add(struct)
                        && struct.fields().stream().anyMatch(field -> holds(field.type(), part, seen)));
    }
}
