package org.glslflow.ide.decorate;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Overload;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.ide.api.Inlay;
import org.glslflow.origin.Origin;
import org.glslflow.source.ItemSourceMap;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Range;

/**
 * Names each argument of a call of the shader's own functions and structs, unless the argument says the same itself, and
 * marks every argument that the callee writes.
 *
 * <pre>shade(‹normal:› n, ‹out color:› c);   modf(x, ‹out› whole);</pre>
 */
public final class ParameterHints {
    private final ItemSourceMap placed;
    private final List<Inlay> hints;

    private ParameterHints(ItemSourceMap placed, List<Inlay> hints) {
        this.placed = placed;
        this.hints = hints;
    }

    public static List<Inlay> in(GlslDocument document, Range range, Runnable checkpoint) {
        List<Inlay> hints = new ArrayList<>();
        for (ItemSourceMap placed : Items.in(document, range)) {
            checkpoint.run();
            ParameterHints item = new ParameterHints(placed, hints);
            for (Statement statement : placed.item().tree().statements()) {
                statement.walk(node -> {
                    if (node instanceof Expression.Call call) {
                        item.add(call, document.uri());
                    }
                });
            }
        }
        return hints.stream()
                .filter(hint -> range.touches(hint.position()))
                .distinct()
                .toList();
    }

    private void add(Expression.Call call, URI uri) {
        int name = call.callee().origin().start();
        Occurrence callee = Items.occurrenceAt(placed.item(), name);
        if (callee == null
                || !placed.item().chunk().token(name).isSpelledInPlace()
                || !call.callee().dimensions().isEmpty()) {
            return;
        }
        for (int i = 0; i < call.arguments().size(); i++) {
            Origin argument = call.arguments().get(i).origin();
            String label = argument.start() < argument.end() ? label(callee.symbol(), i, argument) : "";
            Location location = label.isEmpty() ? null : placed.locate(argument);
            // One macro may stand for several arguments.
            if (location != null
                    && location.uri().equals(uri)
                    && placed.item().chunk().token(argument.start() - 1).isSpelledInPlace()) {
                hints.add(new Inlay(location.range().start(), label, Inlay.Role.PARAMETER));
            }
        }
    }

    private String label(Symbol callee, int index, Origin argument) {
        if (callee instanceof FunctionSymbol function
                && index < function.parameters().size()) {
            FunctionSymbol.Parameter parameter = function.parameters().get(index);
            return (direction(parameter.direction()) + " " + name(parameter.name(), argument)).strip();
        } else if (callee instanceof StructSymbol struct
                && struct.kind() == StructSymbol.Kind.STRUCT
                && index < struct.fields().size()) {
            return name(struct.fields().get(index).name(), argument);
        } else if (callee instanceof Symbol.BuiltinCallee builtin
                && index < builtin.parameters().size()) {
            for (Overload overload : BuiltinFunctions.named(builtin.name())) {
                if (overload.parameters().size() == builtin.parameters().size()
                        && overload.parameters().get(index).direction() != Overload.Direction.IN
                        && overload.parameterTypes().equals(builtin.parameters())) {
                    return direction(overload.parameters().get(index).direction());
                }
            }
        }
        return "";
    }

    private static String direction(Enum<?> direction) {
        return direction.name().equals("IN") ? "" : direction.name().toLowerCase(Locale.ROOT);
    }

    private String name(String parameter, Origin argument) {
        boolean isEvident =
                placed.item().chunk().token(argument.end() - 1).text().equalsIgnoreCase(parameter);
        return isEvident || parameter.isEmpty() ? "" : parameter + ":";
    }
}
