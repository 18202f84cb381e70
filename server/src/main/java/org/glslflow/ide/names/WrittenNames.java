package org.glslflow.ide.names;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.engine.Engine;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.ide.api.Refusal;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.Words;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Where the text of a project has one name. Nothing is compiled, and each file is scanned once for all its includers. */
public final class WrittenNames {
    /** Headers and macros that bring each other in many times over are followed no further than this. */
    private static final int MOST_REPEATS = 100_000;

    /** A {@code #define} in any branch. */
    record Definition(Source source, int line, Directive directive) {
        Token name() {
            return directive.operands().get(0);
        }

        List<Token> parameters() {
            return directive.operands().subList(1, bodyStart()).stream()
                    .filter(Token::isIdentifier)
                    .toList();
        }

        List<Token> body() {
            return directive
                    .operands()
                    .subList(bodyStart(), directive.operands().size());
        }

        private int bodyStart() {
            List<Token> operands = directive.operands();
            int start = 1;
            if (operands.size() > 1
                    && operands.get(1).is("(")
                    && operands.get(1).touches(name())) {
                while (start < operands.size() && !operands.get(start - 1).is(")")) {
                    start++;
                }
            }
            return start;
        }
    }

    private record WordInFile(URI file, String word) {}

    private final Engine engine;
    private final Workspace workspace;
    private final String name;
    private final Map<URI, Optional<Source>> sources = new HashMap<>();
    private final IdentityHashMap<Text, Map<String, Boolean>> hasWord = new IdentityHashMap<>();
    private final Map<WordInFile, List<Definition>> definitions = new HashMap<>();
    /** These two are by the macros that bring the name in, or that paste, which are the same for most shaders. */
    private final Map<Map<String, List<Definition>>, Map<Source, NameScan>> scans = new HashMap<>();

    private final Map<Map<String, List<Definition>>, Map<Source, List<Location>>> pastes = new HashMap<>();
    private final Map<Source, Map<String, Set<String>>> bodies = new HashMap<>();
    private int repeats;

    public WrittenNames(Engine engine, String name) {
        this.engine = engine;
        workspace = engine.workspace();
        this.name = name;
    }

    /** Those that some shaders may compile, in their own text and in all that they may include. */
    public List<WrittenName> in(List<Source> shaders) {
        return shaders.stream()
                .flatMap(shader -> scansOf(shader).stream())
                .distinct()
                .flatMap(scan -> scan.spellings().stream())
                .toList();
    }

    /** Shaders that read the name alike give equal lists. */
    List<NameScan> scansOf(Source root) {
        List<Source> files = filesOf(root);
        if (files.stream().noneMatch(file -> has(file.text(), name))) {
            return List.of();
        }
        Map<String, List<Definition>> macros = macrosLeadingTo(name, files);
        Map<Source, NameScan> known = scans.computeIfAbsent(macros, key -> new HashMap<>());
        List<NameScan> found = new ArrayList<>();
        Set<URI> seen = new HashSet<>(Set.of(root.uri()));
        Deque<Source> pending = new ArrayDeque<>(Items.withLeading(root, engine));
        preludesOf(root).filter(prelude -> seen.add(prelude.uri())).forEach(pending::add);
        for (Source file = pending.poll(); file != null; file = pending.poll()) {
            NameScan scan = known.computeIfAbsent(
                    file,
                    key -> new NameScan(name, this, macros, key, key.text().range(), false));
            if (!scan.spellings().isEmpty()) {
                found.add(scan);
            }
            for (URI header : workspace.includes().includedBy(file)) {
                if (!scan.inlined().contains(header) && seen.add(header)) {
                    source(header).ifPresent(pending::add);
                }
            }
        }
        return found;
    }

    /** Only those in some lines of a source, and without what macros bring there. */
    NameScan scanOf(Source source, Range lines, boolean isOneDeclaration) {
        return new NameScan(name, this, Map.of(), source, lines, isOneDeclaration);
    }

    /** Whether some macro of a shader is called by the name, spells it, or may paste it. */
    boolean involvesMacros(Source root) {
        return filesOf(root).stream()
                .flatMap(file -> DirectiveTree.of(file.text()).lines().stream())
                .map(DirectiveTree.Line::directive)
                .anyMatch(directive -> directive.kind() == Directive.Kind.DEFINE
                        && directive.operands().stream().anyMatch(token -> token.is(name) || token.is("##")));
    }

    /** A shader's own text, its preludes, and all that they may include. */
    List<Source> filesOf(Source root) {
        List<Source> files = new ArrayList<>();
        Stream.concat(Items.withLeading(root, engine).stream(), preludesOf(root))
                .forEach(top -> {
                    files.add(top);
                    workspace
                            .includes()
                            .reachedFrom(top)
                            .forEach(header -> source(header).ifPresent(files::add));
                });
        return files;
    }

    private Stream<Source> preludesOf(Source root) {
        return Stream.concat(
                        workspace.settings(root.uri()).preludes().stream()
                                .filter(workspace::mayInclude)
                                .map(Path::toUri),
                        workspace.includes().readBefore(root.uri()).stream())
                .flatMap(file -> source(file).stream());
    }

    /** A whole file. */
    Optional<Source> source(URI uri) {
        return sources.computeIfAbsent(
                uri, key -> Optional.ofNullable(workspace.text(uri)).map(text -> new Source(uri, text)));
    }

    /** The file that an include means, if it or one that it includes has the name or one of these macros. */
    @Nullable
    Source headerWithName(URI includer, String path, Set<String> macros) {
        URI header = workspace.includes().resolve(includer, path);
        boolean matters = header != null
                && Stream.concat(Stream.of(header), workspace.includes().reachedFrom(header).stream())
                        .anyMatch(file -> has(file, name) || macros.stream().anyMatch(macro -> has(file, macro)));
        return header != null && matters ? source(header).orElse(null) : null;
    }

    /** Called whenever a header or a macro is read in another's midst. */
    void countRepeat() {
        if (++repeats > MOST_REPEATS) {
            throw new Refusal("Macros and includes repeat `" + name + "` more than " + MOST_REPEATS + " times.");
        }
    }

    private boolean has(URI file, String word) {
        return source(file).filter(source -> has(source.text(), word)).isPresent();
    }

    private boolean has(Text text, String word) {
        return hasWord.computeIfAbsent(text, key -> new HashMap<>())
                .computeIfAbsent(
                        word,
                        key -> IntStream.range(0, text.lineCount())
                                .anyMatch(line -> text.lineWithEnd(line).contains(word)));
    }

    /** The macros whose expansion may have a token, by name. */
    private Map<String, List<Definition>> macrosLeadingTo(String token, List<Source> files) {
        Map<String, List<Definition>> macros = new HashMap<>();
        Deque<String> pending = new ArrayDeque<>(List.of(token));
        for (String word = pending.poll(); word != null; word = pending.poll()) {
            for (Source file : files) {
                for (Definition macro : definitionsWith(word, file)) {
                    List<Definition> known = macros.computeIfAbsent(macro.name().text(), key -> {
                        pending.add(key);
                        return new ArrayList<>(1);
                    });
                    if (!known.contains(macro)) {
                        known.add(macro);
                    }
                }
            }
        }
        return macros;
    }

    private List<Definition> definitionsWith(String word, Source file) {
        Supplier<List<Definition>> search = () -> DirectiveTree.of(file.text()).lines().stream()
                .filter(line -> line.directive().kind() == Directive.Kind.DEFINE
                        && line.directive().operands().stream().skip(1).anyMatch(token -> token.is(word)))
                .map(line -> new Definition(file, line.first(), line.directive()))
                .filter(macro -> macro.parameters().stream().noneMatch(token -> token.is(word)))
                .toList();
        // A file may hold several shaders.
        return source(file.uri()).orElse(null) == file
                ? definitions.computeIfAbsent(new WordInFile(file.uri(), word), key -> search.get())
                : search.get();
    }

    /** The lines on which a macro may paste the name together, or paste it into another. Only compiling them tells. */
    List<Location> possiblePastes(Source root) {
        List<Source> files = filesOf(root);
        Map<String, List<Definition>> pasting = macrosLeadingTo("##", files);
        Map<Source, List<Location>> known = pastes.computeIfAbsent(pasting, key -> new HashMap<>());
        return pasting.isEmpty()
                ? List.of()
                : files.stream()
                        .flatMap(file ->
                                known.computeIfAbsent(file, key -> possiblePastes(file, pasting, files)).stream())
                        .toList();
    }

    private List<Location> possiblePastes(Source file, Map<String, List<Definition>> pasting, List<Source> files) {
        List<Location> lines = new ArrayList<>();
        List<String> used = pasting.keySet().stream()
                .filter(macro -> has(file.uri(), macro))
                .toList();
        for (int line = 0; !used.isEmpty() && line < file.text().lineCount(); line++) {
            if (used.stream().anyMatch(file.text().lineWithEnd(line)::contains)) {
                Set<String> pieces = withExpansions(Words.of(file.text().lineWithEnd(line)), files);
                if (Words.isMadeOf(name, pieces)) {
                    lines.add(new Location(file.uri(), file.inDocument(Range.of(line, 0, line, 0))));
                }
            }
        }
        return lines;
    }

    /** The tokens that some words may stand for, in any branch. */
    private Set<String> withExpansions(List<String> words, List<Source> files) {
        Set<String> all = new HashSet<>(words);
        Deque<String> pending = new ArrayDeque<>(words);
        for (String word = pending.poll(); word != null; word = pending.poll()) {
            for (Source file : files) {
                bodies.computeIfAbsent(file, WrittenNames::bodiesByMacro).getOrDefault(word, Set.of()).stream()
                        .filter(all::add)
                        .forEach(pending::add);
            }
        }
        return all;
    }

    private static Map<String, Set<String>> bodiesByMacro(Source file) {
        Map<String, Set<String>> tokens = new HashMap<>();
        for (DirectiveTree.Line line : DirectiveTree.of(file.text()).lines()) {
            List<Token> operands = line.directive().operands();
            for (int i = 1; line.directive().kind() == Directive.Kind.DEFINE && i < operands.size(); i++) {
                tokens.computeIfAbsent(operands.get(0).text(), key -> new HashSet<>())
                        .add(operands.get(i).text());
            }
        }
        return tokens;
    }
}
