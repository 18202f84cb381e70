package org.glslflow.ide.hover;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.Description;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.host.HostUniform;
import org.glslflow.ide.names.DeclarationSites;
import org.glslflow.ir.Storage;
import org.glslflow.origin.Span;

/** What there is to read about a name, apart from its declaration, as Markdown. Hover, completion and signatures share it. */
public final class Documentation {
    private Documentation() {}

    public static String of(Unit unit, Symbol symbol) {
        if (symbol instanceof Symbol.BuiltinCallee || symbol.name().startsWith("gl_")) {
            return Documentation.ofBuiltIn(symbol.name());
        }
        Span declaration = DeclarationSites.main(unit, symbol);
        if (declaration == null) {
            return "";
        }
        boolean isParameter = symbol instanceof VariableSymbol variable
                && variable.variable().storage().isParameter();
        String comment = DocComments.of(unit, declaration, isParameter);
        if (comment.isEmpty() && symbol instanceof FunctionSymbol) {
            comment = DocComments.of(unit, DeclarationSites.of(unit, symbol).get(0), false);
        }
        return Stream.of(comment, byHost(unit, symbol))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    /** What the host says of a uniform that it sets. */
    private static String byHost(Unit unit, Symbol symbol) {
        boolean mayBeSet = symbol instanceof FieldSymbol
                || (symbol instanceof VariableSymbol variable
                        && variable.variable().storage() == Storage.UNIFORM);
        List<HostUniform> all = mayBeSet
                ? unit.plan().part().uniforms(unit.preprocessed().sources().values())
                : List.of();
        return all.stream()
                .filter(uniform -> uniform.name().equals(symbol.name()))
                .findFirst()
                .map(Documentation::of)
                .orElse("");
    }

    public static String of(HostUniform uniform) {
        return DocComments.markdown(List.of(uniform.summary()));
    }

    public static String ofBuiltIn(String name) {
        Description description = Description.of(name);
        return description == null ? "" : description.text() + " [Reference](" + description.url() + ")";
    }

    public static String of(Unit unit, Macro macro) {
        return DocComments.of(unit, macro.name().span(), false);
    }
}
