package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Span;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads one segment: carries out its directives, expands its code, and stops as soon as no declaration is under way. */
final class SegmentReader implements Expander.Lines {
    /** A file being read; {@code floor} counts the branches that were open at its start. */
    private record Input(Source source, Scanner scanner, int floor) {}

    private final Run run;
    private final SegmentContext context;
    private final Output output = new Output();
    private final DeclarationSplitter splitter = new DeclarationSplitter(output.tokens);
    private final ConditionalDirectives groups;
    private final Anchor anchor = new Anchor();
    private final Deque<Input> inputs = new ArrayDeque<>(1);
    private final List<Segment.Include> includes = new ArrayList<>();
    private final List<SkippedLines> inactive = new ArrayList<>();
    private final @Nullable Inclusion formerlyNested;
    private final int firstLine;
    private @Nullable Inclusion nested;
    /** A directive that an expansion looked at and left for later. */
    private @Nullable List<Token> unread;

    private boolean isExpanding;
    private boolean dependsOnRest;
    private boolean wasInactive;
    private boolean isBlank = true;

    /** {@code formerlyNested} is what these lines included before the edit, to be reused as far as it can. */
    SegmentReader(Source source, int firstLine, State entry, int floor, Run run, @Nullable Inclusion formerlyNested) {
        this.run = run;
        this.firstLine = firstLine;
        this.formerlyNested = formerlyNested;
        context = new SegmentContext(entry, run.budget);
        groups = new ConditionalDirectives(context, output);
        inputs.push(new Input(source, new Scanner(source.text(), firstLine, anchor, run.cache.spellings), floor));
    }

    Segment read() {
        Input own = inputs.element();
        do {
            List<Token> line = nextLine();
            if (line != null && isCode(line)) {
                isExpanding = true;
                Expander.expand(line, this, context, output);
                isExpanding = false;
                PreprocessorLimits.gather(output.tokens.size());
            }
        } while (!isComplete(own));
        if (!own.scanner.hasNext()) {
            closeGroups(own, firstLine);
            // A string with no version may be half a function, which another string goes on with.
            if (splitter.isInsideBraces()
                    && context.language.version() == null
                    && ControlDirectives.isEmbedded(own.source)) {
                output.tokens.add(
                        after(output.tokens.get(output.tokens.size() - 1).site(), Token.Kind.HOLE, ""));
            }
        }
        groups.finish();
        boolean isPrelude = context.progress == State.Progress.PRELUDE;
        List<Chunk> chunks =
                nested != null ? nested.chunks() : output.chunks(splitter.finish(), context.language, isPrelude);
        Segment.Notes notes = new Segment.Notes(
                List.copyOf(context.problems),
                List.copyOf(includes),
                List.copyOf(context.uses),
                List.copyOf(context.tested),
                List.copyOf(inactive),
                List.copyOf(context.missing));
        return new Segment(
                anchor,
                own.scanner.nextLine() - firstLine,
                chunks,
                nested,
                context.lookups(),
                Map.copyOf(context.changed),
                context.mode(),
                dependsOnRest ? Segment.NO_LINE : context.isPositional ? firstLine : -1,
                notes);
    }

    /** Reports the groups that a file leaves open. They may start before {@code anchorLine}, where its scanner did. */
    private void closeGroups(Input input, int anchorLine) {
        if (!groups.closeAbove(input.floor)) {
            return;
        }
        dependsOnRest = true;
        Text text = input.source.text();
        for (DirectiveTree.Branch last : DirectiveTree.of(text).branches()) {
            if (last.end() == text.lineCount()) {
                DirectiveTree.Line opening = last.first().opening();
                Span name = opening.directive().name().span();
                int line = opening.first() + name.line() - anchorLine;
                context.problems.add(PreprocessorMessage.UNCLOSED_GROUP.at(
                        new Span(input.scanner.anchor(), line, name.column(), line, name.endColumn()),
                        opening.directive().name().text()));
            }
        }
    }

    private boolean isComplete(Input own) {
        if (unread != null || inputs.size() > 1) {
            return false;
        }
        return !own.scanner.hasNext() || (!isBlank && splitter.isSettled() && !groups.isOpenInsideChunk());
    }

    @Override
    public @Nullable List<Token> nextCode(boolean crossDirectives) {
        for (List<Token> line = nextLine(); line != null; line = nextLine()) {
            if (!crossDirectives && !line.isEmpty() && line.get(0).is("#")) {
                unread = line;
                break;
            }
            if (isCode(line)) {
                return line;
            }
        }
        return null;
    }

    /** The next logical line without its comments, or null at the end of the segment's own file. */
    private @Nullable List<Token> nextLine() {
        List<Token> line = unread;
        if (line != null) {
            unread = null;
            return line;
        }
        while (!inputs.element().scanner.hasNext()) {
            if (inputs.size() == 1) {
                return null;
            }
            closeGroups(inputs.pop(), 0);
            run.leave();
            if (inputs.size() == 1) {
                return List.of();
            }
        }
        Scanner scanner = inputs.element().scanner;
        context.file = inputs.element().source.uri();
        context.line = scanner.nextLine();
        if (!context.isActive()
                && !isAlternative()
                && Scanner.isPlain(inputs.element().source.text().lineWithEnd(context.line))) {
            skip(scanner);
            return List.of();
        }
        line = scanner.next();
        if (!line.isEmpty()) {
            isBlank = false;
            if (Scanner.endsInUnclosedComment(line)) {
                leaveUnclosed(line.get(line.size() - 1).span(), scanner);
            }
            noteIfInactive(line);
            if (isSplicePoint(line)) {
                Span whole = line.get(0).span().to(line.get(line.size() - 1).span());
                return List.of(new Token(Token.Kind.HOLE, "", whole, null), after(whole, Token.Kind.PUNCTUATOR, ";"));
            }
            line.removeIf(token -> token.kind() == Token.Kind.COMMENT);
        }
        return asDeclaration(line);
    }

    /** Whether the current inactive text would be part of a declaration that is being read, in some configuration. */
    private boolean isAlternative() {
        return (!output.tokens.isEmpty() || inputs.size() > 1 || isExpanding) && groups.isReachable();
    }

    /** Skipped code is one segment up to a blank line, which is where a reading after an edit falls into step again. */
    private void skip(Scanner scanner) {
        Span code = scanner.skip();
        if (code != null) {
            noteSkipped(code);
        } else {
            isBlank &= inactive.isEmpty();
        }
    }

    /** A host's directive that declares a uniform becomes that declaration. */
    private List<Token> asDeclaration(List<Token> line) {
        if (line.size() < 4
                || !line.get(0).is("#")
                || context.language.conventions().actionOf(line.get(1).text()) != Conventions.Action.DECLARE_UNIFORM) {
            return line;
        }
        Span start = line.get(0).span().to(line.get(1).span());
        return List.of(
                new Token(Token.Kind.IDENTIFIER, "uniform", start, null),
                line.get(2),
                line.get(3),
                after(line.get(line.size() - 1).span(), Token.Kind.PUNCTUATOR, ";"));
    }

    /** A token that the text does not have. */
    private static Token after(Span last, Token.Kind kind, String text) {
        Span end = new Span(last.anchor(), last.endLine(), last.endColumn(), last.endLine(), last.endColumn());
        return new Token(kind, text, end, null);
    }

    /** Whether a line stands between statements or declarations, for code that the host puts there. */
    private boolean isSplicePoint(List<Token> line) {
        Token first = line.get(0);
        boolean isComment = first.kind() == Token.Kind.COMMENT;
        if (!context.isActive() || !(isComment || (first.is("#") && line.size() > 1))) {
            return false;
        }
        boolean mayBeOne;
        if (splitter.isInsideChunk()) {
            Token last = output.tokens.get(output.tokens.size() - 1);
            Directive.Kind kind =
                    isComment ? null : Directive.Kind.of(line.get(1).text());
            mayBeOne = (last.is(";") || last.is("{") || last.is("}"))
                    && (kind == null || !(kind.tests() || kind.endsBranch()));
        } else {
            // A shader with no version is taken to lack declarations anyway.
            mayBeOne = context.hasOwnVersion && (isComment || line.get(1).is("pragma"));
        }
        return mayBeOne
                && context.language
                        .conventions()
                        .splicePoints()
                        .test(inputs.element().source.text().line(context.line).strip());
    }

    /** A comment that is being typed ends with its line, so that the rest still works. Only once, since each is a search to the end. */
    private void leaveUnclosed(Span comment, Scanner scanner) {
        context.problems.add(PreprocessorMessage.UNCLOSED_COMMENT.at(
                new Span(comment.anchor(), comment.line(), comment.column(), comment.line(), comment.column() + 2)));
        dependsOnRest = true;
        if (!run.hasUnclosedComment) {
            run.hasUnclosedComment = true;
            scanner.resumeAfterStartOf(comment);
        }
    }

    private void noteIfInactive(List<Token> line) {
        Conditional branch = context.conditional;
        Directive directive = branch == null || branch.isActive() ? null : Directive.of(line);
        boolean endsBranch = directive != null && directive.kind().endsBranch();
        boolean isInactive = branch != null
                && !branch.isActive()
                && (!endsBranch || (branch.outer() != null && !branch.outer().isActive()));
        if (isInactive) {
            noteSkipped(line.get(0).span().to(line.get(line.size() - 1).span()));
        }
        wasInactive = isInactive;
    }

    private void noteSkipped(Span line) {
        Span run = wasInactive ? inactive.remove(inactive.size() - 1).span.to(line) : line;
        inactive.add(new SkippedLines(run, groups.isReachable()));
        wasInactive = true;
    }

    /** Deals with any line but one of active code. */
    private boolean isCode(List<Token> line) {
        if (line.isEmpty()) {
            return false;
        }
        if (line.get(0).is("#")) {
            Directive directive = Directive.of(line);
            if (directive != null) {
                if (Sections.open(directive, inputs.element().source, context)) {
                    return false;
                }
                carryOut(directive);
            }
            context.reach(State.Progress.DIRECTIVES);
            return false;
        }
        if (context.isActive()) {
            context.reach(line.get(0).kind() == Token.Kind.HOLE ? State.Progress.NOTHING : State.Progress.CODE);
            return true;
        }
        if (isAlternative()) {
            groups.mentions().add(line, context);
        }
        return false;
    }

    private void carryOut(Directive directive) {
        switch (directive.kind()) {
            case IF -> groups.open(directive, splitter.isInsideChunk());
            case ELIF, ELSE -> groups.nextBranch(directive, inputs.element().floor);
            case ENDIF -> groups.close(directive, inputs.element().floor);
            default -> {
                if (context.isActive()) {
                    carryOutActive(directive);
                } else if (groups.isReachable()) {
                    noteInactive(directive);
                }
            }
        }
    }

    private void carryOutActive(Directive directive) {
        switch (directive.kind()) {
            case DEFINE -> MacroDirectives.define(directive, !splitter.isInsideChunk(), context);
            case UNDEF -> MacroDirectives.undefine(directive, context);
            default -> {
                if (directive.isInclude(context.language.conventions())) {
                    include(directive);
                } else {
                    control(directive);
                }
            }
        }
    }

    private void control(Directive directive) {
        Source source = inputs.element().source;
        switch (directive.name().text()) {
            case "version" -> ControlDirectives.version(directive, source, run.isInRoot(), context);
            case "extension" -> ControlDirectives.extension(directive, run.isInRoot(), context);
            case "line" ->
                ControlDirectives.line(directive, inputs.element().scanner.nextLine(), context);
            case "pragma" -> ControlDirectives.pragma(directive, source, splitter.isInsideChunk(), context);
            case "error" ->
                context.problems.add(
                        PreprocessorMessage.ERROR_DIRECTIVE.at(directive.span(), Token.spell(directive.operands())));
            default -> {
                Conventions.Action action =
                        context.language.conventions().actionOf(directive.name().text());
                if (action == Conventions.Action.DECLARE_UNIFORM) {
                    context.report(PreprocessorMessage.EXPECTED, directive.name(), "a type and a name");
                } else if (action == null && directive.name().kind() != Token.Kind.HOLE) {
                    context.report(
                            PreprocessorMessage.UNKNOWN_DIRECTIVE,
                            directive.name(),
                            directive.name().text());
                }
            }
        }
    }

    private void noteInactive(Directive directive) {
        switch (directive.kind()) {
            case DEFINE, UNDEF -> MacroDirectives.noteInactive(directive, context);
            default -> {
                if (directive.isInclude(context.language.conventions())) {
                    groups.mentions().addUnseenText();
                }
            }
        }
    }

    private void include(Directive directive) {
        List<Token> operands = directive.operands();
        if (operands.isEmpty()) {
            context.report(PreprocessorMessage.EXPECTED, directive.name(), "a file's name");
            return;
        }
        String path = Directive.path(operands.size() == 1 ? Expander.expandDirective(operands, context) : operands);
        Span span = operands.get(0).span().to(directive.near(operands.size()).span());
        URI includer = inputs.element().source.uri();
        Source source = run.includes.resolve(includer, path);
        Anchor inline = null;
        Conventions.Action action =
                context.language.conventions().actionOf(directive.name().text());
        if (source == null) {
            if (!directive.hasHole() && action != Conventions.Action.INCLUDE_IF_PRESENT) {
                context.problems.add(PreprocessorMessage.UNRESOLVED_INCLUDE.at(span, path));
            }
            if (splitter.isInsideChunk()) {
                output.tokens.add(new Token(Token.Kind.HOLE, path, span, null));
            }
        } else if (context.binding(source.uri().toString()) == null) {
            if (run.isEndless(source)) {
                context.problems.add(PreprocessorMessage.INCLUDE_CYCLE.at(span, path));
            } else {
                inline = enter(source, action == Conventions.Action.INCLUDE_ONCE);
            }
        }
        includes.add(new Segment.Include(includer, path, span, source, inline));
    }

    /** Reads a file as segments of its own if it starts and ends between declarations, and otherwise as part of this one. */
    private @Nullable Anchor enter(Source source, boolean onlyOnce) {
        if (onlyOnce) {
            context.changed.put(source.uri().toString(), new Binding.Once());
        }
        context.reach(State.Progress.DIRECTIVES);
        // The segment of a file's last line has to close the groups that are left open.
        boolean mustCloseGroups = !inputs.element().scanner.hasNext()
                && ConditionalDirectives.isOwn(context.conditional, inputs.element().floor);
        if (output.tokens.isEmpty() && inputs.size() == 1 && !isExpanding && !mustCloseGroups) {
            Inclusion whole = Inclusion.read(source, context.state(), run, formerlyNested);
            if (!whole.endsInsideDeclaration()) {
                nested = whole;
                return null;
            }
        }
        run.enter(source);
        Anchor inline = new Anchor();
        inputs.push(new Input(
                source,
                new Scanner(source.text(), 0, inline, run.cache.spellings),
                Conditional.depthOf(context.conditional)));
        return inline;
    }
}
