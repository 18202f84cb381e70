package org.glslflow.host.embed;

import java.net.URI;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a program names a shader's uniform or attribute: in a string that it hands to a call such as
 * {@code glGetUniformLocation} or {@code setVec3}, or as a key of an object called {@code uniforms}.
 *
 * <p>One file often drives several shaders with the same names. A variable stands for the shaders that the statement which
 * last set it loads or mentions, and a statement that is only about other shaders is left alone.
 */
public final class UniformMentions {
    private static final Pattern CALL = Pattern.compile("(?i).*(uniform|attrib|location|block|resource).*|set.*");
    private static final Pattern PATH = Pattern.compile("[\\w.\\[\\]{}$%]+");
    private static final Pattern TABLE = Pattern.compile("(?i).*(uniforms|attributes)");
    private static final Set<String> CONTINUES = Set.of("(", "[", ",", "=", ":", "+", "return");

    /** Whose a string is. */
    public enum Shader {
        OURS,
        ANOTHER
    }

    /** Tells the shaders, and the paths of shaders, among a program's strings. */
    @FunctionalInterface
    public interface Shaders {
        @Nullable
        Shader of(Range literal, String content);
    }

    /** {@code isShorthand} if it is a key that stands for its value too, as in <code>{ tint }</code>. */
    public record UniformMention(Range range, boolean isShorthand) {}

    private final OuterText outer;
    private final String name;
    private final Set<String> owners;
    private final Shaders shaders;
    private final Map<String, Set<Shader>> variables = new HashMap<>();
    private final List<UniformMention> found = new ArrayList<>();
    /** By the offset of each opening bracket, the token before it; and before a colon or an equals sign there. */
    private final Map<Integer, String> heads = new HashMap<>();

    private final Set<Integer> blocks = new HashSet<>(Set.of(-1));

    private UniformMentions(OuterText outer, String name, Set<String> owners, Shaders shaders) {
        this.outer = outer;
        this.name = name;
        this.owners = owners;
        this.shaders = shaders;
    }

    /** {@code owners} are the names that may come before it and a dot, with an empty one if it may stand alone. */
    public static List<UniformMention> find(URI uri, Text text, String name, Set<String> owners, Shaders shaders) {
        UniformMentions search = new UniformMentions(new OuterText(uri, text), name, owners, shaders);
        String whole = search.outer.text();
        search.read(OuterScanner.scan(EmbeddedShaders.languageOf(uri), whole, 0, whole.length())
                .get(0));
        return search.found;
    }

    private void read(List<OuterToken> tokens) {
        int first = 0;
        for (int i = 0; i < tokens.size(); i++) {
            OuterToken token = tokens.get(i);
            String previous = textAt(tokens, i - 1);
            boolean isAfterEnd = previous.equals(";")
                    || (i > 0 && blocks.contains(tokens.get(i - 1).start()));
            if (blocks.contains(token.enclosing())
                    && (isAfterEnd || (token.startsLine() && !CONTINUES.contains(previous)))) {
                statement(tokens.subList(first, i));
                first = i;
            }
            if (token.opens()) {
                heads.put(
                        token.start(), previous.equals(":") || previous.equals("=") ? textAt(tokens, i - 2) : previous);
            }
            if (token.is("{") && !CONTINUES.contains(previous)) {
                blocks.add(token.start());
            }
        }
        statement(tokens.subList(first, tokens.size()));
    }

    private void statement(List<OuterToken> tokens) {
        String variable = variableSetBy(tokens);
        Set<Shader> about = EnumSet.noneOf(Shader.class);
        for (OuterToken token : tokens) {
            OuterToken.Literal literal = token.literal();
            Shader shader =
                    literal == null ? null : shaders.of(outer.range(token.start(), token.end()), content(literal));
            about.addAll(
                    shader != null
                            ? Set.of(shader)
                            : (!variable.isEmpty() && token.is(variable))
                                    ? Set.of()
                                    : variables.getOrDefault(token.text(), Set.of()));
        }
        if (!variable.isEmpty() && !about.isEmpty()) {
            variables.put(variable, about);
        }
        String before = "";
        for (int i = 0; (about.isEmpty() || about.contains(Shader.OURS)) && i < tokens.size(); i++) {
            OuterToken.Literal literal = tokens.get(i).literal();
            if (literal != null) {
                inString(tokens, i, literal, before);
                before = content(literal);
            } else if (tokens.get(i).is(name) && owners.contains("")) {
                boolean isKey = isKey(tokens, i);
                if (isKey
                        || (textAt(tokens, i - 1).equals(".")
                                && TABLE.matcher(textAt(tokens, i - 2)).matches())) {
                    add(tokens.get(i).start(), isKey && !textAt(tokens, i + 1).equals(":"));
                }
            }
        }
    }

    /** In {@code a = ...}, {@code Type a(...)} or {@code import a from ...}; otherwise empty. */
    private static String variableSetBy(List<OuterToken> tokens) {
        for (int i = 1; i < tokens.size(); i++) {
            if (tokens.get(i).is("=")
                    || tokens.get(i).is("from")
                    || (tokens.get(i).opens() && i > 1 && tokens.get(i - 2).isWord())) {
                return tokens.get(i - 1).isWord() ? tokens.get(i - 1).text() : "";
            } else if (tokens.get(i).opens()) {
                break;
            }
        }
        return "";
    }

    private boolean isKey(List<OuterToken> tokens, int index) {
        int enclosing = tokens.get(index).enclosing();
        return enclosing >= 0
                && outer.text().charAt(enclosing) == '{'
                && TABLE.matcher(heads.getOrDefault(enclosing, "")).matches()
                && List.of("{", ",").contains(textAt(tokens, index - 1))
                && List.of(":", ",", "}").contains(textAt(tokens, index + 1));
    }

    /** {@code before} is the statement's previous string, which in {@code "lights[" + i + "].color"} has the owner. */
    private void inString(List<OuterToken> tokens, int index, OuterToken.Literal literal, String before) {
        String content = content(literal);
        int enclosing = tokens.get(index).enclosing();
        boolean isHandedOver = enclosing >= 0
                && (outer.text().charAt(enclosing) == '['
                        ? isSubscript(enclosing)
                        : CALL.matcher(callee(tokens, enclosing)).matches());
        if (!(isHandedOver || isKey(tokens, index)) || !PATH.matcher(content).matches()) {
            return;
        }
        Matcher word = Pattern.compile("(?:^|(?<=\\.))" + name + "(?=$|[.\\[])").matcher(content);
        while (word.find()) {
            String path = (content.startsWith("]") ? before : "") + content.substring(0, word.start());
            String[] parts = path.replaceAll("\\[[^]]*]", "").split("\\.");
            if (parts.length > 0 && owners.contains(parts[parts.length - 1])) {
                add(literal.start() + word.start(), false);
            }
        }
    }

    private boolean isSubscript(int bracket) {
        return heads.getOrDefault(bracket, "").matches("(?i).*(prog|shader|uniform).*");
    }

    /** Brackets that only group, as around a sum of strings, belong to the call outside them. */
    private String callee(List<OuterToken> tokens, int bracket) {
        String head = heads.getOrDefault(bracket, "");
        return head.equals(",") || head.equals("(")
                ? tokens.stream()
                        .filter(token -> token.start() == bracket)
                        .findFirst()
                        .map(token -> callee(tokens, token.enclosing()))
                        .orElse("")
                : head;
    }

    private void add(int start, boolean isShorthand) {
        found.add(new UniformMention(outer.range(start, start + name.length()), isShorthand));
    }

    private String content(OuterToken.Literal literal) {
        return outer.text().substring(literal.start(), literal.end());
    }

    private static String textAt(List<OuterToken> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
    }
}
