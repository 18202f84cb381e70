package org.glslflow.ide.navigate;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.config.WordIndex;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.api.Outline;
import org.glslflow.origin.Anchor;
import org.glslflow.text.Location;
import org.glslflow.text.Text;
import org.glslflow.text.Words;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Workspace;

/**
 * Finds the top-level declarations of a workspace by part of their name. An open document gives its outline. A closed file is
 * not compiled, since that would compile its includer too: its declarations are read from its words, in every branch.
 */
public final class SymbolSearch {
    private static final int MOST_SYMBOLS = 250;

    private final String wanted;
    private final List<Outline> named = new ArrayList<>();
    private final List<Outline> others = new ArrayList<>();

    /** Kept with a snapshot, since a search comes at every key, and starts again after giving way. */
    private record OpenSymbols(List<Outline> outline) {}

    private SymbolSearch(String query) {
        wanted = query;
    }

    /** Those whose name is the query, whatever the case, and then those that hold it. Open documents come first. */
    public static List<Outline> of(Engine engine, String query, Runnable checkpoint) {
        SymbolSearch search = new SymbolSearch(query);
        Workspace workspace = engine.workspace();
        Set<URI> files = new LinkedHashSet<>(workspace.openDocuments());
        workspace.indexedShaders().forEach(file -> files.add(workspace.identity(Path.of(file))));
        for (URI file : files) {
            checkpoint.run();
            Text text = search.wantsMore() ? workspace.text(file) : null;
            if (text != null
                    && IntStream.range(0, text.lineCount()).anyMatch(line -> search.matches(text.lineWithEnd(line)))) {
                search.add(engine, file, text);
            }
        }
        return Stream.concat(search.named.stream(), search.others.stream()).toList();
    }

    private boolean wantsMore() {
        return (wanted.isEmpty() ? others : named).size() < MOST_SYMBOLS;
    }

    /** Whether a text holds the query, or once enough such names have been found, has it as a whole word. */
    private boolean matches(String text) {
        if (wanted.isEmpty()) {
            return true;
        }
        // A whole project is scanned at every key, so nothing is copied. This bit is all that a letter's cases differ
        // in.
        int first = wanted.charAt(0) | ' ';
        for (int at = 0, last = text.length() - wanted.length(); at <= last; at++) {
            if ((text.charAt(at) | ' ') == first
                    && text.regionMatches(true, at, wanted, 0, wanted.length())
                    && (others.size() < MOST_SYMBOLS || isWholeWord(text, at))) {
                return true;
            }
        }
        return false;
    }

    private boolean isWholeWord(String text, int at) {
        return (at == 0 || !Words.isPart(text.charAt(at - 1))) && Words.end(text, at) == at + wanted.length();
    }

    private void add(Outline symbol) {
        (symbol.name().equalsIgnoreCase(wanted) ? named : others).add(symbol);
    }

    private void add(Engine engine, URI file, Text text) {
        Workspace workspace = engine.workspace();
        if (!workspace.isOpen(file)) {
            read(file, text);
        } else if (workspace.kind(file) == FileKind.GLSL || workspace.kind(file) == FileKind.HOST) {
            GlslDocument document = engine.document(file);
            document.derive(OpenSymbols.class, previous -> new OpenSymbols(Outlines.of(document))).outline.stream()
                    .flatMap(entry -> Stream.concat(Stream.of(entry), entry.children().stream()))
                    .filter(entry -> matches(entry.name()))
                    .forEach(this::add);
        }
    }

    private void read(URI file, Text text) {
        for (DirectiveTree.Line line : DirectiveTree.of(text).lines()) {
            List<Token> operands = line.directive().operands();
            if (line.directive().kind() == Directive.Kind.DEFINE
                    && !operands.isEmpty()
                    && matches(operands.get(0).text())) {
                add(operands.get(0), Kind.MACRO, file, line.first());
            }
        }
        for (WordIndex.TopLevel declaration : WordIndex.of(text).at(0, text.lineCount() - 1)) {
            for (WordIndex.Clause clause : declaration.clauses()) {
                Set<String> names = Stream.concat(clause.globals().stream(), clause.locals().stream())
                        .filter(name -> !clause.isInBody() && matches(name))
                        .collect(Collectors.toCollection(HashSet::new));
                if (!names.isEmpty()) {
                    int first = DirectiveTree.of(text).logicalLineAt(declaration.first() + clause.first());
                    read(file, tokens(text, first, declaration.first() + clause.last()), first, names, clause);
                }
            }
        }
    }

    private static List<Token> tokens(Text text, int first, int last) {
        List<Token> tokens = new ArrayList<>();
        for (Scanner scanner = new Scanner(text, first, new Anchor());
                scanner.hasNext() && scanner.nextLine() <= last; ) {
            scanner.next().stream()
                    .filter(token -> token.kind() != Token.Kind.COMMENT)
                    .forEach(tokens::add);
        }
        return tokens;
    }

    /** What stands in parentheses is a parameter, and a name that stands first is being used. */
    private void read(URI file, List<Token> tokens, int firstLine, Set<String> names, WordIndex.Clause clause) {
        boolean isConstant = tokens.stream().anyMatch(token -> token.is("const"));
        int parentheses = 0;
        for (int i = 1; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            parentheses += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if (parentheses == 0 && names.remove(token.text())) {
                String next = i + 1 < tokens.size() ? tokens.get(i + 1).text() : "";
                Kind kind = switch (next) {
                    case "(" -> Kind.FUNCTION;
                    case "{", "" -> tokens.get(i - 1).is("struct") ? Kind.STRUCT : Kind.BLOCK;
                    default ->
                        !clause.globals().contains(token.text())
                                ? Kind.FIELD
                                : isConstant ? Kind.CONSTANT : Kind.VARIABLE;
                };
                add(token, kind, file, firstLine);
            }
        }
    }

    private void add(Token name, Kind kind, URI file, int firstLine) {
        Location location = new Location(file, name.span().from(firstLine));
        add(Outlines.entry(name.text(), "", kind, location, location, List.of()));
    }
}
