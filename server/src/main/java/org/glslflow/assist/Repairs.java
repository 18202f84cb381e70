package org.glslflow.assist;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.edit.Fix;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.check.NearNames;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.glsl.sema.NameIndex;
import org.glslflow.glsl.unit.Item;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** The quick fixes that problems come with. They cure an error, and may well bring the next one to light. */
final class Repairs {
    private final GlslDocument document;
    private final Unit unit;
    private final List<Fix> fixes = new ArrayList<>();
    /** Of the problem whose repairs are being offered. */
    private @Nullable String code;

    private Repairs(GlslDocument document, Unit unit) {
        this.document = document;
        this.unit = unit;
    }

    static List<Fix> at(GlslDocument document, Range selection) {
        Map<String, Fix> fixes = new LinkedHashMap<>();
        for (Unit unit : document.units()) {
            if (unit.covers(document.uri(), selection.start())) {
                Repairs repairs = new Repairs(document, unit);
                repairs.gather(selection);
                repairs.fixes.forEach(fix -> fixes.putIfAbsent(fix.title(), fix));
            }
        }
        return List.copyOf(fixes.values());
    }

    private void gather(Range selection) {
        offer(unit.preprocessed().problems(), selection, -1);
        int index = unit.indexBefore(document.uri(), selection.start());
        if (index >= 0) {
            offer(unit.items().get(index).problems(), selection, index);
        }
    }

    private void offer(List<Problem> problems, Range selection, int index) {
        for (Problem problem : problems) {
            Location at = unit.locate(problem.span());
            if (!problem.repairs().isEmpty()
                    && at.uri().equals(document.uri())
                    && at.range().touches(selection)) {
                code = problem.kind().code();
                problem.repairs().forEach(repair -> offer(problem, repair, index));
            }
        }
    }

    private void offer(Problem problem, Problem.Repair repair, int index) {
        if (repair instanceof Problem.Repair.Respell respell) {
            respell(respell.token(), index);
        } else if (unit.severityOf(problem) == null) {
            return;
        } else if (repair instanceof Problem.Repair.Replace replace) {
            replace(replace.title(), replace.span(), replace.text());
        } else if (unit.hasRoot(document.uri())) {
            editHead(repair);
        }
    }

    private void respell(int token, int index) {
        Item item = unit.items().get(index);
        NameIndex names = Items.namesAt(item, token);
        Token misspelt = item.chunk().token(token);
        for (String name : misspelt.isSpelledInPlace()
                ? NearNames.at(item.chunk(), token, names, unit.checked().scopeAfter(index))
                : List.<String>of()) {
            replace("Change to `" + name + "`", misspelt.span(), name);
        }
    }

    private void replace(String title, Span span, String text) {
        Source source = unit.preprocessed().sourceOf(span);
        if (source.uri().equals(document.uri())) {
            add(title, source, new TextEdit(unit.preprocessed().rangeInSource(span), text));
        }
    }

    private void editHead(Problem.Repair repair) {
        Head head = Head.of(unit.plan().root());
        if (repair instanceof Problem.Repair.RaiseVersion raise && head.version != null) {
            add(
                    "Change to `#version " + raise.version() + "`",
                    unit.plan().root(),
                    new TextEdit(head.version, raise.version()));
        } else if (repair instanceof Problem.Repair.EnableExtension extension) {
            addLine(
                    "Enable " + extension.name(),
                    head.version == null ? 0 : head.version.end().line() + 1,
                    "#extension " + extension.name() + " : enable");
        } else if (repair instanceof Problem.Repair.DeclarePrecision precision) {
            String statement =
                    "precision " + (precision.type().equals("float") ? "mediump " : "highp ") + precision.type() + ";";
            addLine("Add `" + statement + "`", head.end, statement);
        }
    }

    /** It goes below the rest of the line on which an embedded shader's quote opens. */
    private void addLine(String title, int line, String content) {
        Source root = unit.plan().root();
        Text text = root.text();
        int row = line == 0 && root.range().start().column() > 0 && text.line(0).isBlank() ? 1 : line;
        if (row < text.lineCount()) {
            add(
                    title,
                    root,
                    new TextEdit(Range.at(new Position(row, 0)), text.indentation(row) + content + text.lineEnd()));
        }
    }

    private void add(String title, Source source, TextEdit edit) {
        List<TextEdit> edits = source.inDocument(edit);
        if (edits != null) {
            fixes.add(new Fix(title, Fix.Kind.QUICK_FIX, code, () -> edits));
        }
    }

    /**
     * The directives that a shader begins with.
     *
     * @param version what follows {@code #version}
     * @param end the first line after that and the {@code #extension}s which is in no {@code #if} group
     */
    private record Head(@Nullable Range version, int end) {
        static Head of(Source source) {
            DirectiveTree tree = DirectiveTree.of(source.text());
            Range version = null;
            int end = 0;
            boolean isDue = false;
            for (DirectiveTree.Line line : tree.lines()) {
                Token name = line.directive().name();
                List<Token> operands = line.directive().operands();
                if (name.is("version") && !operands.isEmpty()) {
                    version = operands.get(0)
                            .span()
                            .to(operands.get(operands.size() - 1).span())
                            .from(line.first());
                }
                isDue |= name.is("version") || name.is("extension");
                if (isDue && tree.branchAt(line.first()) == null && tree.branchOpenedAt(line.first()) == null) {
                    end = line.last() + 1;
                    isDue = false;
                }
            }
            return new Head(version, end);
        }
    }
}
