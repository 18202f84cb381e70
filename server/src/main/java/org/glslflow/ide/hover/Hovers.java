package org.glslflow.ide.hover;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Overload;
import org.glslflow.glsl.builtin.PredefinedMacros;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.Hover;
import org.glslflow.ide.api.Markdown;
import org.glslflow.ide.names.Cursor;
import org.glslflow.ide.names.DeclarationSites;
import org.glslflow.ide.names.Meaning;
import org.glslflow.ide.names.Named;
import org.glslflow.ide.value.OtherValues;
import org.glslflow.ide.value.PrecisionHover;
import org.glslflow.ide.value.VariableHover;
import org.glslflow.ir.Type;
import org.glslflow.source.Items;
import org.glslflow.text.Article;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** The hover on any name: its declaration, what is particular to its kind, and its documentation. */
public final class Hovers {
    private static final int MOST_OVERLOADS = 4;
    private static final int MOST_FIELDS = 40;
    private static final int MOST_TOKENS = 200;

    private final Named named;
    private final Cursor cursor;
    private final Unit unit;

    private Hovers(Named named) {
        this.named = named;
        cursor = named.cursor();
        unit = cursor.unit();
    }

    public static @Nullable Hover at(GlslDocument document, Position position) {
        Cursor cursor = Cursor.at(document, position);
        if (cursor == null) {
            return null;
        }
        Named named = Named.under(cursor);
        if (named == null) {
            Hover type = TypeHover.at(cursor);
            return type != null ? type : operator(cursor);
        }
        String markdown = Markdown.paragraphs(new Hovers(named).paragraphs());
        return markdown.isEmpty() ? TypeHover.at(cursor) : new Hover(named.range(), markdown);
    }

    private static @Nullable Hover operator(Cursor cursor) {
        Item item = cursor.item();
        Position position = cursor.position();
        int token = cursor.tokenBefore(new Position(position.line(), position.column() + 1));
        if (item == null || token < 0 || !item.chunk().token(token).text().matches("[-+*/%<>=!&|^~]+")) {
            return null;
        }
        Range range = cursor.unit().locate(item.chunk().token(token).site()).range();
        String markdown =
                range.touches(Range.at(position)) && item.chunk().token(token).expansion() == null
                        ? Markdown.paragraphs(PrecisionHover.ofOperation(cursor.unit(), item, token))
                        : "";
        return markdown.isEmpty() ? null : new Hover(range, markdown);
    }

    private List<String> paragraphs() {
        if (named.meaning() instanceof Meaning.OfSymbol known) {
            List<String> paragraphs = new ArrayList<>(symbol(known.symbol(), known.token()));
            paragraphs.add(Documentation.of(unit, known.symbol()));
            return paragraphs;
        } else if (named.meaning() instanceof Meaning.OfMacro known) {
            return macro(known.macro());
        } else if (named.meaning() instanceof Meaning.Selection selection
                && selection.receiver() instanceof Type.Numeric vector
                && !named.name().equals("length")) {
            Type type = cursor.item() == null ? null : Items.typeEndingAt(cursor.item(), cursor.tokenAt(named.range()));
            return type instanceof Type.Numeric
                    ? List.of(
                            Markdown.code(type + " " + named.name()),
                            held(cursor.tokenAt(named.range())),
                            "Swizzle of " + Article.quoted(vector))
                    : List.of();
        }
        return List.of();
    }

    private List<String> symbol(Symbol symbol, int token) {
        if (symbol instanceof VariableSymbol variable) {
            return variable(variable, token);
        } else if (symbol instanceof FieldSymbol field) {
            StructSymbol owner = cursor.struct(field.owner());
            String declaration = (field.qualifiers() + " " + field.type() + " "
                            + (field.owner().name().isEmpty()
                                    ? ""
                                    : field.owner().name() + ".") + field.name())
                    .strip();
            return List.of(
                    Markdown.code(declaration),
                    held(token),
                    owner == null ? "" : BlockLayout.describe(unit, owner, field.name()));
        } else if (symbol instanceof StructSymbol struct) {
            return List.of(Markdown.code(declaration(struct)));
        } else if (symbol instanceof Symbol.BuiltinCallee builtin) {
            List<String> paragraphs = new ArrayList<>(List.of(Markdown.code(prototypes(builtin))));
            Item item = cursor.item();
            if (item != null && token >= 0) {
                paragraphs.addAll(PrecisionHover.ofOperation(unit, item, token));
            }
            return paragraphs;
        }
        return symbol instanceof FunctionSymbol ? List.of(Markdown.code(symbol.toString())) : List.of();
    }

    private String held(int token) {
        Item item = cursor.item();
        return item == null || token < 0 ? "" : new VariableHover(unit, item).part(token);
    }

    private List<String> variable(VariableSymbol variable, int token) {
        if (variable.kind() == VariableSymbol.Kind.UNDECLARED) {
            return unit.isFragment()
                    ? List.of("Not declared here, so a host or an includer must supply it.")
                    : List.of();
        }
        List<String> paragraphs = new ArrayList<>(List.of(Markdown.code(variable.toString())));
        Item item = cursor.item();
        if (item != null && token >= 0) {
            paragraphs.addAll(new VariableHover(unit, item).paragraphs(variable, token));
        }
        StructSymbol block = DeclarationSites.blockOf(unit, variable);
        paragraphs.add(block == null ? "" : BlockLayout.describe(unit, block, variable.name()));
        return paragraphs;
    }

    private static String declaration(StructSymbol struct) {
        String keyword = struct.kind() == StructSymbol.Kind.STRUCT
                ? "struct"
                : struct.qualifiers().toString();
        return struct.fields().stream()
                .limit(MOST_FIELDS)
                .map(field -> "    " + field + ";\n")
                .collect(Collectors.joining(
                        "",
                        keyword + " " + struct.name() + " {\n",
                        struct.fields().size() > MOST_FIELDS ? "    ...\n}" : "}"));
    }

    /** The overload that the call means, or the first few if it is not clear. */
    private String prototypes(Symbol.BuiltinCallee builtin) {
        List<Overload> available = BuiltinFunctions.named(builtin.name(), cursor.language());
        List<Overload> all = available.isEmpty() ? BuiltinFunctions.named(builtin.name()) : available;
        for (Overload overload : all) {
            if (overload.parameterTypes().equals(builtin.parameters())) {
                return overload.toString();
            }
        }
        return all.stream()
                .limit(MOST_OVERLOADS)
                .map(Overload::toString)
                .collect(Collectors.joining("\n", "", all.size() > MOST_OVERLOADS ? "\n..." : ""));
    }

    private List<String> macro(@Nullable Macro macro) {
        if (macro == null) {
            String value = PredefinedMacros.value(named.name(), cursor.language());
            return value != null
                    ? List.of(Markdown.code("#define " + named.name() + " " + value))
                    : named.name().startsWith("__") ? List.of() : List.of("Not defined in this configuration.");
        }
        String expansion = expansion();
        boolean addsNothing = expansion.isEmpty()
                || expansion.replace(" ", "").equals(Token.spell(macro.body()).replace(" ", ""));
        return List.of(
                Markdown.code(macro.toString()),
                addsNothing ? "" : "Expands to\n" + Markdown.code(expansion),
                OtherValues.ofMacro(unit, named.location()),
                Documentation.of(unit, macro));
    }

    /** The tokens that came out of the invocation under the cursor. */
    private String expansion() {
        StringBuilder text = new StringBuilder();
        int count = 0;
        int last = unit.indexBefore(named.location().uri(), named.range().end());
        Item item = cursor.item();
        int first = item == null ? last + 1 : last;
        // One invocation may make several declarations.
        while (first > 0
                && first <= last
                && comesFromHere(unit.items().get(first).chunk().token(0))) {
            first--;
        }
        Token previous = null;
        for (Item each : unit.items().subList(Math.max(0, first), last + 1)) {
            for (Token token : each.chunk().tokens()) {
                if (comesFromHere(token) && count++ < MOST_TOKENS) {
                    text.append(previous != null && isSpaced(previous, token) ? " " : "")
                            .append(token.text());
                    previous = token;
                }
            }
        }
        return count > MOST_TOKENS ? text + " ..." : text.toString();
    }

    private boolean comesFromHere(Token token) {
        for (Token.Expansion from = token.expansion();
                from != null;
                from = from.name().expansion()) {
            if (from.name().is(named.name()) && unit.locate(from.name().span()).equals(named.location())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSpaced(Token left, Token right) {
        boolean isCall = left.isIdentifier() && (right.is("(") || right.is("["));
        return !isCall
                && !Set.of("(", "[", ".").contains(left.text())
                && !Set.of(")", "]", ".", ",", ";").contains(right.text());
    }
}
