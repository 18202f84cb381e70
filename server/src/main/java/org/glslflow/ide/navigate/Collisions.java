package org.glslflow.ide.navigate;

import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.glslflow.engine.Engine;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Overloads;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.api.Refusal;
import org.glslflow.ide.names.DeclarationSites;
import org.glslflow.ide.names.Meaning;
import org.glslflow.ide.names.NameUse;
import org.glslflow.ide.names.Uses;
import org.glslflow.ide.names.WrittenName;
import org.glslflow.ide.names.WrittenNames;
import org.glslflow.origin.Span;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Source;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Settings;

/** The reasons why a new name will not do: it is no name, or it would capture, hide or be hidden by another. */
final class Collisions {
    private final String old;
    private final String name;
    private final Uses found;
    private final List<NameUse> uses;

    Collisions(String old, String name, Uses found) {
        this.old = old;
        this.name = name;
        this.found = found;
        uses = found.compiled();
    }

    static String at(Location location) {
        return "at " + FileKind.name(location.uri()) + ":"
                + (location.range().start().line() + 1);
    }

    void refuseAny(Language language, Engine engine) {
        if (!name.matches("[A-Za-z_]\\w{0,1023}")) {
            throw refusal("is not an identifier");
        } else if (name.startsWith("gl_") || name.startsWith("GL_") || name.contains("__") || name.equals("defined")) {
            throw refusal("is reserved");
        }
        refuseInLanguage(language);
        refuseInText(engine);
        for (Unit unit : uses.stream().map(NameUse::unit).distinct().toList()) {
            refuseInLanguage(unit.preprocessed().language());
            for (Preprocessed.MacroUse use : unit.preprocessed().macroUses()) {
                if (use.name().is(name)) {
                    throw refusal("is a macro, defined "
                            + at(unit.locate(use.macro().name().span())));
                }
            }
        }
        Map<URI, List<Source>> sources = found.shaders().stream()
                .flatMap(shader -> Items.withLeading(shader, engine).stream())
                .collect(Collectors.groupingBy(Source::uri));
        found.mentions(engine.workspace()).forEach(mention -> refuseInMacroBody(mention.location(), sources, engine));
        Set<Object> checked = new HashSet<>();
        for (NameUse use : uses) {
            if (use.symbol() instanceof FieldSymbol field) {
                refuseSibling(field);
            } else if (use.isLocal()) {
                refuseAroundLocal(use, checked);
            } else if (!use.isUndeclared() && checked.add(use.unit())) {
                refuseGlobal(use.unit(), use.unit().globals());
            }
        }
    }

    /** The compilations had the old name active, and so may have missed the new one. Its tokens tell where it could be. */
    private void refuseInText(Engine engine) {
        boolean isMacro = uses.stream().anyMatch(use -> use.meaning() instanceof Meaning.OfMacro)
                || found.spelled().stream().anyMatch(each -> each.context() == WrittenName.Context.MACRO);
        boolean isGlobal = uses.stream()
                        .anyMatch(use -> use.symbol() != null
                                && !use.isLocal()
                                && !use.isUndeclared()
                                && !(use.symbol() instanceof FieldSymbol))
                || found.spelled().stream().anyMatch(each -> each.declares() && each.mayBeGlobal());
        boolean isUncompiledField =
                found.spelled().stream().anyMatch(each -> each.context() == WrittenName.Context.MEMBER);
        List<WrittenName> rivals = new WrittenNames(engine, name).in(found.shaders());
        for (WrittenName rival : rivals) {
            boolean isMember = rival.context() == WrittenName.Context.MEMBER;
            boolean isUncompiled = rival.isConditional() || !found.spelled().isEmpty();
            boolean collides = switch (rival.context()) {
                case CONDITION -> throw refusal("is tested by a condition " + at(rival.location()));
                case MACRO -> throw refusal("is a macro " + at(rival.location()));
                case MACRO_PARAMETER -> false;
                case CODE, CALL, MEMBER, PRAGMA ->
                    isMacro
                            || (isMember
                                    && rival.declares()
                                    && (isUncompiledField || (rival.isConditional() && isField())))
                            || ((!isMember || rival.mayBeGlobal()) && isGlobal)
                            || (!isMember && isUncompiled && found.functions().contains(rival.function()));
            };
            if (collides) {
                throw refusal("is already " + (rival.declares() ? "declared " : "used ") + at(rival.location()));
            }
        }
        for (Source shader : found.shaders()) {
            Settings settings = engine.workspace().settings(shader.uri());
            if (settings.defines().containsKey(name)
                    || settings.variants().values().stream().anyMatch(defines -> defines.containsKey(name))) {
                throw refusal("is a macro that " + Settings.FILE_NAME + " defines");
            }
        }
    }

    private boolean isField() {
        return uses.stream().anyMatch(use -> use.symbol() instanceof FieldSymbol);
    }

    private void refuseInLanguage(Language language) {
        if (Keywords.classify(name, language) != Keywords.Kind.NAME) {
            throw refusal("is a keyword");
        }
        boolean isApart = uses.stream().allMatch(use -> use.symbol() instanceof FieldSymbol)
                && found.spelled().stream()
                        .allMatch(each -> each.context() == WrittenName.Context.MACRO_PARAMETER
                                || (each.context() == WrittenName.Context.MEMBER && !each.mayBeGlobal()));
        if (!isApart && !BuiltinFunctions.named(name, language).isEmpty()) {
            throw refusal("would hide the built-in function");
        }
    }

    /** In a macro's body, the new name must not be taken for a parameter, nor a renamed parameter for anything else there. */
    private void refuseInMacroBody(Location location, Map<URI, List<Source>> sources, Engine engine) {
        Source source = sources.getOrDefault(location.uri(), List.of()).stream()
                .filter(shader -> shader.covers(location.range().start()))
                .findFirst()
                .orElseGet(() -> new Source(
                        location.uri(),
                        Objects.requireNonNull(engine.workspace().text(location.uri()))));
        DirectiveTree tree = DirectiveTree.of(source.text());
        int first = tree.logicalLineAt(source.inSource(location.range().start()).line());
        for (DirectiveTree.Line line : tree.lines(first, first + 1)) {
            if (line.directive().kind() == Directive.Kind.DEFINE
                    && line.directive().words().contains(name)) {
                throw refusal("is already used in the macro " + at(location));
            }
        }
    }

    private void refuseSibling(FieldSymbol field) {
        if (field.owner().field(name) != null) {
            throw refusal("is already a member of `" + field.owner().name() + "`");
        }
    }

    /** A local must not hide what is visible where it is used, nor be visible where the new name is. */
    private void refuseAroundLocal(NameUse use, Set<Object> checked) {
        Unit unit = use.unit();
        Item item = use.item();
        if (item == null) {
            return;
        }
        Body body = item.body();
        Symbol visible = body == null ? null : body.names().localAt(name, use.tokenIndex());
        if (visible != null) {
            throw refusal("is already declared " + at(unit.locate(Objects.requireNonNull(visible.span()))));
        } else if (use.role() != Mention.Role.DECLARATION || !checked.add(use)) {
            return;
        }
        refuseGlobal(
                unit, unit.scopeAt(use.location().uri(), use.location().range().start()));
        for (Occurrence occurrence : Items.occurrences(item)) {
            boolean isInHeader = item.declared().names().occurrenceAt(occurrence.token()) != null;
            boolean isInScope =
                    isInHeader || (body != null && use.symbol() == body.names().localAt(old, occurrence.token()));
            if (isInScope && occurrence.symbol().name().equals(name) && !(occurrence.symbol() instanceof FieldSymbol)) {
                throw refusal("is already used "
                        + at(unit.locate(item.chunk().token(occurrence.token()).site())));
            }
        }
    }

    private void refuseGlobal(Unit unit, GlobalScope scope) {
        Overloads overloads = scope.get(Overloads.key(name));
        Symbol other = overloads != null ? overloads.functions().get(0) : scope.get(GlobalScope.nameKey(name));
        if (other != null) {
            Span span = DeclarationSites.main(unit, other);
            throw refusal("is already declared" + (span == null ? "" : " " + at(unit.locate(span))));
        }
    }

    private Refusal refusal(String reason) {
        return new Refusal("`" + name + "` " + reason + ".");
    }
}
