package org.glslflow.ide.names;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glslflow.glsl.config.WordIndex;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.host.Hosts;
import org.glslflow.origin.Anchor;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * The spellings of a name in one source, in all its branches. It reads only the declarations that have the name, and with
 * them the headers that they include and the bodies of the macros that bring the name into them. Compared by identity.
 */
final class NameScan {
    private final String name;
    private final WrittenNames project;
    private final Map<String, List<WrittenNames.Definition>> macros;
    private final List<WrittenName> found = new ArrayList<>();
    private final Set<URI> inlined = new HashSet<>();
    /** The files and macros that are being read, since either may lead to itself. */
    private final Set<Object> open = new HashSet<>();

    private BlockScopes scopes;
    private final List<WrittenName> exposed;

    /** {@code lines} are those of the source's own text that are wanted. */
    NameScan(
            String name,
            WrittenNames project,
            Map<String, List<WrittenNames.Definition>> macros,
            Source source,
            Range lines,
            boolean isOneDeclaration) {
        this.name = name;
        this.project = project;
        this.macros = macros;
        scopes = new BlockScopes(name, found::add);
        open.add(source.uri());
        Text text = source.text();
        if (isOneDeclaration) {
            read(
                    source,
                    DirectiveTree.of(text).logicalLineAt(lines.start().line()),
                    lines.end().line() + 1,
                    List.of());
        }
        for (int line = lines.start().line();
                !isOneDeclaration && line <= lines.end().line();
                line++) {
            boolean matters = mayMatter(source, line);
            if (matters && DirectiveTree.of(text).branches().isEmpty()) {
                // With no conditionals its braces balance, and one pass is the quickest.
                read(source, 0, text.lineCount(), List.of());
                break;
            } else if (matters) {
                WordIndex.TopLevel declaration =
                        WordIndex.of(text).at(line, line).get(0);
                scopes = new BlockScopes(name, found::add);
                read(source, declaration.first(), declaration.end(), List.of());
                line = Math.max(line, declaration.end() - 1);
            }
        }
        exposed = found.stream().filter(WrittenName::isInterface).toList();
    }

    /** The declarations that a host or another stage sees. */
    List<WrittenName> exposed() {
        return exposed;
    }

    List<WrittenName> spellings() {
        return found;
    }

    /** The headers that were read as part of a declaration. */
    Set<URI> inlined() {
        return inlined;
    }

    private boolean mayMatter(Source source, int line) {
        String text = source.text().lineWithEnd(line);
        return text.contains(name)
                || (!macros.isEmpty() && Words.of(text).stream().anyMatch(macros::containsKey))
                || (text.indexOf('#') >= 0
                        && DirectiveTree.of(source.text()).lines(line, line + 1).stream()
                                .anyMatch(each -> header(source, each.directive()) != null));
    }

    private @Nullable Source header(Source includer, Directive directive) {
        return directive.isInclude(Hosts.CONVENTIONS)
                ? project.headerWithName(includer.uri(), directive.path(), macros.keySet())
                : null;
    }

    private void read(Source source, int first, int end, List<DirectiveTree.Branch> outer) {
        DirectiveTree tree = DirectiveTree.of(source.text());
        List<DirectiveTree.Branch> branches = branchesAt(tree, first, outer);
        for (int line = first; line < end; ) {
            if (scopes.isBetweenStatements() && isIdle(source, line)) {
                line++;
                continue;
            }
            Scanner scanner = new Scanner(source.text(), line, new Anchor());
            List<Token> tokens = scanner.next();
            if (Scanner.endsInUnclosedComment(tokens)) {
                scanner.resumeAfterStartOf(tokens.get(tokens.size() - 1).span());
            }
            Directive directive = Directive.of(tokens);
            if (directive == null) {
                tokens.removeIf(token -> token.kind() == Token.Kind.COMMENT);
                code(scopes, tokens, source, line, List.of(), branches);
            } else {
                directive(directive, source, line, branches);
                branches = branchesAt(tree, scanner.nextLine(), outer);
            }
            line = scanner.nextLine();
        }
    }

    /** Whether a line is whole statements that leave the scopes as they are, as most are, so that it needs no tokens. */
    private boolean isIdle(Source source, int line) {
        String text = source.text().lineWithEnd(line);
        int open = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '{'
                    || c == '}'
                    || c == '#'
                    || (c == '/' && (text.startsWith("/", i + 1) || text.startsWith("*", i + 1)))) {
                return false;
            }
            open += c == '(' ? 1 : c == ')' ? -1 : 0;
        }
        return open == 0 && text.stripTrailing().endsWith(";") && !mayMatter(source, line);
    }

    private static List<DirectiveTree.Branch> branchesAt(
            DirectiveTree tree, int line, List<DirectiveTree.Branch> outer) {
        List<DirectiveTree.Branch> branches = new ArrayList<>(outer);
        for (DirectiveTree.Branch branch = tree.branchAt(line); branch != null; branch = branch.outer()) {
            branches.add(branch);
        }
        return branches;
    }

    private void code(
            BlockScopes into,
            List<Token> tokens,
            Source source,
            int line,
            List<String> parameters,
            List<DirectiveTree.Branch> branches) {
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Token next = i + 1 < tokens.size() ? tokens.get(i + 1) : null;
            boolean isName = !parameters.contains(token.text())
                    && !(next != null && next.is("##"))
                    && !(i > 0 && tokens.get(i - 1).is("##"));
            List<WrittenNames.Definition> definitions = isName && !token.is(name) ? macros.get(token.text()) : null;
            if (definitions != null && open.add(token.text())) {
                project.countRepeat();
                definitions.forEach(macro -> body(into, macro, branches));
                open.remove(token.text());
            } else {
                into.take(token, next, () -> isName ? locate(source, line, token) : null, branches);
            }
        }
    }

    private void body(BlockScopes into, WrittenNames.Definition macro, List<DirectiveTree.Branch> branches) {
        code(
                into,
                macro.body(),
                macro.source(),
                macro.line(),
                macro.parameters().stream().map(Token::text).toList(),
                branches);
    }

    private void directive(Directive directive, Source source, int line, List<DirectiveTree.Branch> branches) {
        scopes.directive(directive.kind());
        Source header = scopes.isInsideDeclaration() ? header(source, directive) : null;
        if (header != null && open.add(header.uri())) {
            project.countRepeat();
            inlined.add(header.uri());
            read(header, 0, header.text().lineCount(), branches);
            open.remove(header.uri());
        } else if (directive.kind() == Directive.Kind.DEFINE) {
            define(new WrittenNames.Definition(source, line, directive), branches);
            return;
        }
        List<String> before = new ArrayList<>();
        for (Token token : directive.operands()) {
            WrittenName.Context context = token.is(name) ? contextIn(directive, before) : null;
            if (context != null) {
                found.add(WrittenName.inDirective(locate(source, line, token), context, false, List.of()));
            }
            before.add(token.text());
        }
    }

    private static WrittenName.@Nullable Context contextIn(Directive directive, List<String> before) {
        if (directive.kind().tests()) {
            return WrittenName.Context.CONDITION;
        } else if (directive.kind() == Directive.Kind.UNDEF) {
            return WrittenName.Context.MACRO;
        }
        return directive.name().is("pragma") && Hosts.expectsNameInPragma(before) ? WrittenName.Context.PRAGMA : null;
    }

    /** A body is read here too, since nothing may use the macro. */
    private void define(WrittenNames.Definition macro, List<DirectiveTree.Branch> branches) {
        if (macro.directive().operands().stream().noneMatch(token -> token.is(name))) {
            return;
        }
        Function<Token, Location> locate = token -> locate(macro.source(), macro.line(), token);
        if (macro.name().is(name)) {
            found.add(WrittenName.inDirective(locate.apply(macro.name()), WrittenName.Context.MACRO, true, List.of()));
        }
        for (Token parameter :
                macro.parameters().stream().filter(token -> token.is(name)).toList()) {
            Stream.concat(Stream.of(parameter), macro.body().stream())
                    .filter(token -> token.is(name))
                    .forEach(token -> found.add(WrittenName.inDirective(
                            locate.apply(token),
                            WrittenName.Context.MACRO_PARAMETER,
                            token == parameter,
                            List.of(locate.apply(parameter)))));
        }
        body(new BlockScopes(name, found::add), macro, branches);
    }

    private static Location locate(Source source, int line, Token token) {
        return new Location(source.uri(), source.inDocument(token.span().from(line)));
    }
}
