package org.glslflow.ide.names;

import java.util.List;
import java.util.stream.IntStream;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Overloads;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.host.Hosts;
import org.glslflow.ir.Type;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** The name under a cursor. */
public record Named(Cursor cursor, String name, Range range, Meaning meaning) {
    public static @Nullable Named at(GlslDocument document, Position position) {
        Cursor cursor = Cursor.at(document, position);
        return cursor == null ? null : under(cursor);
    }

    /** As the preprocessor or the checker understood it; failing that, as the tokens around it suggest. */
    public static @Nullable Named under(Cursor cursor) {
        Preprocessed.MacroUse use =
                cursor.unit().preprocessed().macroUseAt(cursor.document().uri(), cursor.position());
        if (use != null) {
            return new Named(
                    cursor,
                    use.name().text(),
                    cursor.unit().locate(use.name().span()).range(),
                    new Meaning.OfMacro(use.macro()));
        }
        PrecedingTokens text = cursor.surroundings();
        Token word = text.word();
        if (word == null || !word.isIdentifier()) {
            return null;
        }
        Item item = cursor.item();
        int token = text.isDirective() ? -1 : cursor.tokenAt(text.wordRange());
        Occurrence occurrence = item == null || token < 0 ? null : Items.occurrenceAt(item, token);
        Meaning meaning =
                occurrence != null ? new Meaning.OfSymbol(occurrence.symbol(), token) : unchecked(cursor, word.text());
        return meaning == null ? null : new Named(cursor, word.text(), text.wordRange(), meaning);
    }

    private static @Nullable Meaning unchecked(Cursor cursor, String name) {
        PrecedingTokens text = cursor.surroundings();
        if (text.isDirective() && !(text.directive().equals("define") && text.size() > 2)) {
            boolean isMacro = Directive.Kind.of(text.directive()).tests()
                    || text.directive().equals("undef")
                    || text.directive().equals("define");
            return isMacro && !name.equals("defined")
                    ? new Meaning.OfMacro(cursor.macro(name))
                    : exported(cursor, name);
        }
        int parameter = text.macroParameter(name);
        if (parameter >= 0) {
            return new Meaning.MacroParameter(new Location(
                    cursor.document().uri(), parameter < text.size() ? text.range(parameter) : text.wordRange()));
        }
        if (text.back(1).equals("##") || text.following().equals("##")) {
            return null;
        }
        Macro macro = cursor.macro(name);
        if (macro != null
                && (macro.parameters() == null
                        || text.following().equals("(")
                        || text.following().equals(")")
                        || text.following().equals(","))) {
            return new Meaning.OfMacro(macro);
        }
        if (text.back(1).equals(".")) {
            FieldSymbol field = cursor.fieldAt(text.size(), name);
            return field != null
                    ? new Meaning.OfSymbol(field, -1)
                    : new Meaning.Selection(cursor.typeEndingAt(text.size() - 2));
        }
        boolean isAttribute = text.back(1).equals("[") && text.back(2).equals("[");
        return text.isLayoutName() || isAttribute ? null : inScope(cursor, name);
    }

    /** A name that a pragma hands to the host. */
    private static @Nullable Meaning exported(Cursor cursor, String name) {
        PrecedingTokens text = cursor.surroundings();
        List<String> before =
                IntStream.range(2, text.size()).mapToObj(text::text).toList();
        return Hosts.expectsNameInPragma(before) ? inScope(cursor, name) : null;
    }

    private static @Nullable Meaning inScope(Cursor cursor, String name) {
        // A macro's body is read where the macro is used, which may be after any declaration.
        GlobalScope scope = cursor.surroundings().isDirective() ? cursor.unit().globals() : cursor.scope();
        Symbol symbol = cursor.lookup(name);
        symbol = symbol != null ? symbol : scope.get(GlobalScope.nameKey(name));
        Overloads overloads = scope.get(Overloads.key(name));
        if (symbol == null && overloads != null) {
            symbol = overloads.functions().get(0);
        } else if (symbol == null
                && cursor.surroundings().following().equals("(")
                && !BuiltinFunctions.named(name).isEmpty()) {
            symbol = new Symbol.BuiltinCallee(name, Type.UNKNOWN, List.of());
        } else if (symbol == null && Keywords.classify(name, cursor.language()) == Keywords.Kind.KEYWORD) {
            return null;
        }
        return new Meaning.OfSymbol(symbol != null ? symbol : new Symbol.Undeclared(name), -1);
    }

    public Location location() {
        return new Location(cursor.document().uri(), range);
    }

    /** Null unless the checker knows such names. */
    public @Nullable Symbol symbol() {
        return meaning instanceof Meaning.OfSymbol known ? known.symbol() : null;
    }
}
