package org.glslflow.ide.navigate;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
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
import org.glslflow.ide.names.PrecedingTokens;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Span;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Source;
import org.glslflow.workspace.FileKind;

/** The reasons why a new name will not do: it is no name, or it would capture, hide or be hidden by another. */
final class Collisions {
    private final String old;
    private final String name;
    private final List<NameUse> uses;

    Collisions(String old, String name, List<NameUse> uses) {
        this.old = old;
        this.name = name;
        this.uses = uses;
    }

    static String at(Location location) {
        return "at " + FileKind.name(location.uri()) + ":"
                + (location.range().start().line() + 1);
    }

    void refuseAny() {
        if (!name.matches("[A-Za-z_]\\w{0,1023}")) {
            throw refusal("is not an identifier");
        } else if (name.startsWith("gl_") || name.startsWith("GL_") || name.contains("__") || name.equals("defined")) {
            throw refusal("is reserved");
        }
        for (Unit unit : uses.stream().map(NameUse::unit).distinct().toList()) {
            refuseInLanguage(unit);
            for (Preprocessed.MacroUse use : unit.preprocessed().macroUses()) {
                if (use.name().is(name)) {
                    throw refusal("is a macro, defined "
                            + at(unit.locate(use.macro().name().span())));
                }
            }
        }
        Set<Object> checked = new HashSet<>();
        for (NameUse use : uses) {
            refuseInMacroBody(use);
            if (use.symbol() instanceof FieldSymbol field) {
                refuseSibling(field);
            } else if (use.isLocal()) {
                refuseAroundLocal(use, checked);
            } else if (!(use.meaning() instanceof Meaning.MacroParameter || use.meaning() instanceof Meaning.Selection)
                    && checked.add(use.unit())) {
                refuseAnywhere(use.unit(), use.meaning() instanceof Meaning.OfMacro);
            }
        }
    }

    private void refuseInLanguage(Unit unit) {
        Language language = unit.preprocessed().language();
        if (Keywords.classify(name, language) != Keywords.Kind.NAME) {
            throw refusal("is a keyword");
        }
        boolean isApart = uses.stream()
                .allMatch(
                        use -> use.symbol() instanceof FieldSymbol || use.meaning() instanceof Meaning.MacroParameter);
        if (!isApart && !BuiltinFunctions.named(name, language).isEmpty()) {
            throw refusal("would hide the built-in function");
        }
    }

    /** In a macro's body, the new name must not be taken for a parameter, nor a renamed parameter for anything else there. */
    private void refuseInMacroBody(NameUse use) {
        Location location = use.location();
        Token token = use.token();
        Source source = use.unit().preprocessed().sources().get(location.uri());
        if (source == null || (token != null && token.isSpelledInPlace())) {
            return;
        }
        int first = source.inSource(location.range().start()).line();
        while (first > 0 && Scanner.isContinued(source.text().line(first - 1))) {
            first--;
        }
        List<Token> line = new Scanner(source.text(), first, new Anchor()).next();
        if (PrecedingTokens.isDirective(line) && line.stream().anyMatch(each -> each.is(name))) {
            throw refusal("is already used in the macro " + at(location));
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
        if (item.chunk().alternatives().stream().anyMatch(other -> other.words().contains(name))) {
            throw refusal("is used in this function under another configuration");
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

    /** A global must stay clear of every other use of the name but that for a field, and a macro of those too. */
    private void refuseAnywhere(Unit unit, boolean isMacro) {
        refuseGlobal(unit, unit.globals());
        for (Item item : unit.items()) {
            for (int i = 0;
                    item.chunk().mayHaveWord(name) && i < item.chunk().tokens().size();
                    i++) {
                Token token = item.chunk().token(i);
                Occurrence occurrence = token.is(name) ? Items.occurrenceAt(item, i) : null;
                if (isMacro ? token.is(name) : occurrence != null && !(occurrence.symbol() instanceof FieldSymbol)) {
                    throw refusal("is already used " + at(unit.locate(token.site())));
                }
            }
        }
        if (unit.preprocessed().isNamedInInactiveText(name)) {
            throw refusal("is used under another configuration");
        }
    }

    private Refusal refusal(String reason) {
        return new Refusal("`" + name + "` " + reason + ".");
    }
}
