package org.glslflow.ide.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.Kind;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** Where a unit declares things. */
public final class DeclarationSites {
    private DeclarationSites() {}

    /** The names of a function's prototypes and of its definition, in order; or the one name that declares anything else. */
    public static List<Span> of(Unit unit, Symbol symbol) {
        if (!(symbol instanceof FunctionSymbol function)) {
            return symbol.span() == null ? List.of() : List.of(symbol.span());
        }
        List<Span> spans = new ArrayList<>();
        for (Item item : unit.items()) {
            for (Symbol declared : item.declared().symbols()) {
                if (declared instanceof FunctionSymbol other
                        && other.signature().equals(function.signature())) {
                    for (Occurrence occurrence : item.declared().names().occurrences()) {
                        if (occurrence.symbol() == declared) {
                            spans.add(item.chunk().token(occurrence.token()).site());
                        }
                    }
                }
            }
        }
        return spans;
    }

    /** The name of a function's definition if it has one, and otherwise the first declaring name. */
    public static @Nullable Span main(Unit unit, Symbol symbol) {
        Item item = symbol instanceof FunctionSymbol function ? unit.checked().definition(function.signature()) : null;
        if (item != null) {
            return item.chunk()
                    .span(Objects.requireNonNull(item.declared().header()).name());
        }
        List<Span> spans = of(unit, symbol);
        return spans.isEmpty() ? null : spans.get(0);
    }

    /** The item that a span is in. */
    public static @Nullable Item itemOf(Unit unit, Span span) {
        Location location = unit.locate(span);
        return unit.itemAt(location.uri(), location.range().start());
    }

    /** The block that declares a member which is named without an instance. */
    public static @Nullable StructSymbol blockOf(Unit unit, VariableSymbol member) {
        Item item = member.span() == null || member.kind() != VariableSymbol.Kind.BLOCK_MEMBER
                ? null
                : itemOf(unit, member.span());
        for (Symbol symbol : item == null ? List.<Symbol>of() : item.declared().symbols()) {
            if (symbol instanceof StructSymbol block && block.field(member.name()) != null) {
                return block;
            }
        }
        return null;
    }

    public static Kind kind(Symbol symbol) {
        if (symbol instanceof VariableSymbol variable) {
            return variable.variable().is(Variable.Trait.CONST) ? Kind.CONSTANT : Kind.VARIABLE;
        } else if (symbol instanceof StructSymbol struct) {
            return struct.kind() == StructSymbol.Kind.STRUCT ? Kind.STRUCT : Kind.BLOCK;
        }
        return symbol instanceof FieldSymbol ? Kind.FIELD : Kind.FUNCTION;
    }
}
