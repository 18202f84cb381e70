package org.glslflow.ide.navigate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.glsl.syntax.TypeSpecifier;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.api.Outline;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Span;
import org.glslflow.source.ItemSourceMap;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Range;

/** The top-level declarations and the macros of a document, and the search among those of the workspace. */
public final class Outlines {
    private final ItemSourceMap placed;

    private Outlines(ItemSourceMap placed) {
        this.placed = placed;
    }

    public static List<Outline> of(GlslDocument document) {
        Set<Outline> entries = new LinkedHashSet<>();
        for (ItemSourceMap placed : Items.in(document, document.text().range())) {
            placed.item()
                    .tree()
                    .statements()
                    .forEach(statement -> entries.addAll(new Outlines(placed).entries(statement)));
        }
        for (Unit unit : document.units()) {
            for (Preprocessed.MacroUse use : unit.preprocessed().macroUses()) {
                Macro macro = use.macro();
                if (use.name() == macro.name()) {
                    Span last = macro.body().isEmpty()
                            ? macro.name().span()
                            : macro.body().get(macro.body().size() - 1).span();
                    entries.add(entry(
                            macro.name().text(),
                            Token.spell(macro.body()),
                            Kind.MACRO,
                            unit.locate(macro.name().span().to(last)),
                            unit.locate(macro.name().span()),
                            List.of()));
                }
            }
        }
        return entries.stream()
                .filter(entry -> entry.location().uri().equals(document.uri()))
                .sorted(Comparator.comparing(entry -> entry.location().range().start()))
                .toList();
    }

    /** An editor rejects an entry whose name is outside it, as that of a declaration made by macros can be. */
    static Outline entry(
            String name, String detail, Kind kind, Location whole, Location nameLocation, List<Outline> children) {
        Range inner = nameLocation.range();
        boolean isInside = whole.uri().equals(nameLocation.uri())
                && whole.range().touches(inner.start())
                && whole.range().touches(inner.end());
        return new Outline(name, detail, kind, isInside ? whole : nameLocation, inner, children);
    }

    private List<Outline> entries(Statement statement) {
        List<Outline> entries = new ArrayList<>();
        if (statement instanceof Declaration.Function function) {
            add(function.name(), function.origin(), Kind.FUNCTION, List.of(), entries);
        } else if (statement instanceof Declaration.InterfaceBlock block) {
            add(block.name(), block.origin(), Kind.BLOCK, members(block.members()), entries);
            if (block.instance() != null) {
                add(block.instance().name(), block.instance().origin(), Kind.VARIABLE, List.of(), entries);
            }
        } else if (statement instanceof Declaration.Variables variables) {
            if (variables.type().specifier() instanceof TypeSpecifier.Struct struct && struct.name() != null) {
                add(struct.name(), struct.origin(), Kind.STRUCT, members(struct.members()), entries);
            }
            boolean isConstant = variables.type().qualifiers().stream()
                    .anyMatch(qualifier -> qualifier.word().equals("const"));
            addDeclarators(variables, isConstant ? Kind.CONSTANT : Kind.VARIABLE, entries);
        } else if (statement instanceof Statement.Opaque broken) {
            broken.parts().forEach(part -> entries.addAll(entries(part)));
        }
        return entries;
    }

    private List<Outline> members(List<Declaration.Variables> members) {
        List<Outline> entries = new ArrayList<>();
        members.forEach(member -> addDeclarators(member, Kind.FIELD, entries));
        return entries;
    }

    private void addDeclarators(Declaration.Variables variables, Kind kind, List<Outline> entries) {
        boolean isAlone =
                variables.declarators().size() == 1 && !(variables.type().specifier() instanceof TypeSpecifier.Struct);
        for (Declarator declarator : variables.declarators()) {
            add(declarator.name(), isAlone ? variables.origin() : declarator.origin(), kind, List.of(), entries);
        }
    }

    private void add(Name name, Origin whole, Kind kind, List<Outline> children, List<Outline> entries) {
        if (!name.isMissing()) {
            Occurrence occurrence =
                    placed.item().declared().names().occurrenceAt(name.origin().start());
            String detail = occurrence == null || occurrence.symbol() instanceof StructSymbol
                    ? ""
                    : occurrence.symbol().toString();
            entries.add(entry(name.text(), detail, kind, placed.locate(whole), placed.locate(name.origin()), children));
        }
    }
}
