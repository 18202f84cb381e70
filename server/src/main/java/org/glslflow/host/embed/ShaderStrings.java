package org.glslflow.host.embed;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.glslflow.host.embed.Concatenation.Operand;
import org.glslflow.text.Source;
import org.glslflow.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Picks the shaders among a program's strings: those that are marked as GLSL, those that start with {@code #version}, and
 * whole shaders that are given to a name or a call that says so. Anything else is left alone.
 */
final class ShaderStrings {
    private static final Set<String> TAGS = Set.of("glsl", "glslify", "vert", "frag");
    private static final Set<String> SHADER_WORDS = Set.of(
            "vertex",
            "vert",
            "vs",
            "vsh",
            "fragment",
            "frag",
            "fs",
            "fsh",
            "geometry",
            "geom",
            "gs",
            "compute",
            "tess",
            "tcs",
            "tes");
    /** After these, a line break does not end a statement. */
    private static final Set<String> CONTINUING = Set.of("=", "(", ",", ":", "[", "{", "+=", "<<");

    private static final Set<String> APPENDING =
            Set.of("+", "+=", "<<", "append", "Append", "push", "push_str", "concat");
    private static final int LONGEST_LEAD = 16;

    /** A line that only states a version is a setting, and no shader. */
    private static final Pattern VERSIONED =
            Pattern.compile("[\\s\uFFFC]*+#[ \t]*+version[ \t][^\r\n]*+[\\s\uFFFC]++\\S");

    private static final Pattern WHOLE = Pattern.compile("\\bvoid\\s++main(?:Image)?\\s*+\\([^)]*+\\)\\s*+\\{");
    /** Prose that quotes a shader, as a docstring may, does not start as one does. */
    private static final Pattern START = Pattern.compile(
            "\\s*+(?:[#/\uFFFC]|(?:precision|uniform|attribute|varying|in|out|layout|const|struct|void|float|int|vec\\d|\\w+p)\\b)");

    private static final Pattern GLSL = Pattern.compile("\\bgl_[A-Z]|\\b(?:[iub]?vec[234]|mat[234]|sampler2D)\\b");
    private static final Pattern OTHER_LANGUAGE =
            Pattern.compile("\\bSV_\\w|\\[numthreads|\\bcbuffer\\b|\\$input\\b|\\bshader_type\\b");

    private final OuterText outer;
    private final List<OuterToken> tokens;
    private final SearchedTexts searched;
    private @Nullable Set<String> extendedNames;

    private ShaderStrings(OuterText outer, List<OuterToken> tokens) {
        this.outer = outer;
        this.tokens = tokens;
        searched = new SearchedTexts(outer.text(), tokens);
    }

    static List<EmbeddedShader> find(OuterText outer, OuterLanguage language, int start, int end) {
        List<EmbeddedShader> found = new ArrayList<>();
        for (List<OuterToken> tokens : OuterScanner.scan(language, outer.text(), start, end)) {
            ShaderStrings strings = new ShaderStrings(outer, tokens);
            for (int i = 0; i < tokens.size(); ) {
                Concatenation string = tokens.get(i).literal() != null
                        ? Concatenation.at(tokens, i, language)
                        : tokens.get(i).is("[") ? Concatenation.ofLines(tokens, i, outer.text(), language) : null;
                EmbeddedShader shader = string == null ? null : strings.shaderOf(string);
                if (shader != null) {
                    found.add(shader);
                }
                i = string == null ? i + 1 : string.end();
            }
        }
        return found;
    }

    private @Nullable EmbeddedShader shaderOf(Concatenation string) {
        List<OuterToken> lead = leadOf(string);
        boolean isMarked = isMarked(string, lead);
        String spelled = outer.text()
                .substring(
                        tokens.get(string.first()).start(),
                        tokens.get(string.end() - 1).end());
        if (!isMarked && !spelled.contains("version") && !spelled.contains("main")) {
            return null;
        }
        Source source = LiteralDecoder.decode(outer, string.operands(), searched);
        String text = source.text().toString();
        String name = nameOf(lead);
        boolean isAssembled = isAssembled(string, lead, name);
        boolean isShader = VERSIONED.matcher(text).lookingAt()
                || (lead.stream().anyMatch(ShaderStrings::saysShader) && isWhole(text));
        return isMarked || (isShader && !(isAssembled && isCutOff(text)))
                ? new EmbeddedShader(source, name, tokens.get(string.first()).enclosing(), isAssembled)
                : null;
    }

    private static boolean isWhole(String text) {
        return START.matcher(text).lookingAt()
                && WHOLE.matcher(text).find()
                && GLSL.matcher(text).find()
                && !OTHER_LANGUAGE.matcher(text).find();
    }

    static boolean isCutOff(String text) {
        return text.chars()
                        .map(c -> c == '{' || c == '(' ? 1 : c == '}' || c == ')' ? -1 : 0)
                        .sum()
                != 0;
    }

    /** The tokens that lead up to a string in its statement, member or call, the nearest first. */
    private List<OuterToken> leadOf(Concatenation string) {
        List<OuterToken> lead = new ArrayList<>();
        boolean isNamed = false;
        for (int i = string.first() - 1; i >= 0 && lead.size() < LONGEST_LEAD; i--) {
            OuterToken token = tokens.get(i);
            boolean isInitializer = token.is("{") && i > 0 && tokens.get(i - 1).is("=") && !isNamed;
            if (token.is(";")
                    || token.is("}")
                    || (token.is("{") && !isInitializer)
                    || (token.literal() != null && !tokens.get(i + 1).is(":"))
                    || (isNamed && (token.is(",") || token.is("(")))
                    || (tokens.get(i + 1).startsLine() && !CONTINUING.contains(token.text()))) {
                break;
            }
            isNamed |= token.is("=") || token.is(":");
            lead.add(token);
        }
        return lead;
    }

    private boolean isMarked(Concatenation string, List<OuterToken> lead) {
        OuterToken first = tokens.get(string.first());
        OuterToken.Literal literal = first.literal();
        if (literal == null) {
            return false;
        }
        boolean isCall = lead.size() > 1 && lead.get(0).is("(");
        String tag = lead.isEmpty() ? "" : lead.get(isCall ? 1 : 0).text();
        return literal.form().opening().toLowerCase(Locale.ROOT).contains("glsl")
                || "glsl".equals(first.comment())
                || (literal.form().isMultiline() && TAGS.contains(tag) && (!isCall || tag.startsWith("glsl")))
                || announces(first)
                || lead.stream().anyMatch(ShaderStrings::announces);
    }

    /** JetBrains editors take this comment before the literal or before its whole statement. */
    private static boolean announces(OuterToken token) {
        return "language=glsl".equals(token.comment());
    }

    /** The nearest word that tells of a stage, or else the name that is given the string. */
    private String nameOf(List<OuterToken> lead) {
        String assigned = "";
        boolean isBeforeSign = false;
        for (OuterToken token : lead) {
            if (isInScopeOperator(token)) {
                continue;
            }
            OuterToken.Literal key = token.literal();
            String word = key != null ? outer.text().substring(key.start(), key.end()) : token.text();
            if (!TAGS.contains(word) || isBeforeSign || !word.startsWith("glsl")) {
                if (Words.pieces(word).stream().anyMatch(SHADER_WORDS::contains)) {
                    return word;
                }
            }
            if (isBeforeSign && (token.isWord() || key != null)) {
                assigned = word;
                isBeforeSign = false;
            }
            isBeforeSign |= token.is(":") || token.is("+=") || (token.is("=") && assigned.isEmpty());
        }
        return assigned;
    }

    /** The colons of {@code std::string} follow neither a key nor the name of a variable. */
    private boolean isInScopeOperator(OuterToken token) {
        return token.is(":")
                && (outer.text().startsWith("::", token.start()) || outer.text().startsWith("::", token.start() - 1));
    }

    private static boolean saysShader(OuterToken token) {
        String lower = token.text().toLowerCase(Locale.ROOT);
        return lower.contains("shader")
                || lower.contains("glsl")
                || Words.pieces(token.text()).stream().anyMatch(SHADER_WORDS::contains);
    }

    /** Whether the program adds to the string, or replaces parts of it, before it is compiled. */
    private boolean isAssembled(Concatenation string, List<OuterToken> lead, String name) {
        List<Operand> operands = string.operands();
        int end = string.end();
        boolean isListed = textAt(end).equals(",")
                && end + 1 < tokens.size()
                && tokens.get(end + 1).literal() != null
                && !textAt(end + 2).equals(":")
                && outer.text().charAt(Math.max(0, tokens.get(end).enclosing())) != '(';
        return operands.get(0).first().literal() == null
                || operands.get(operands.size() - 1).first().literal() == null
                || isListed
                || isExtendedAt(end)
                || lead.stream().anyMatch(token -> APPENDING.contains(token.text()))
                || extendedNames().contains(name);
    }

    private Set<String> extendedNames() {
        if (extendedNames == null) {
            extendedNames = new HashSet<>();
            for (int i = 0; i < tokens.size(); i++) {
                if (tokens.get(i).isWord()
                        && (isExtendedAt(i + 1) || textAt(i - 1).equals("+"))) {
                    extendedNames.add(textAt(i));
                }
            }
        }
        return extendedNames;
    }

    private boolean isExtendedAt(int index) {
        String method = textAt(index).equals(".") ? textAt(index + 1) : "";
        return APPENDING.contains(textAt(index))
                || APPENDING.contains(method)
                || method.toLowerCase(Locale.ROOT).startsWith("replace");
    }

    private String textAt(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
    }
}
