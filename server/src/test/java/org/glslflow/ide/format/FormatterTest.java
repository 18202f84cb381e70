package org.glslflow.ide.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Anchor;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.FormatSettings.Braces;
import org.junit.jupiter.api.Test;

class FormatterTest {
    private static final URI FILE = URI.create("file:///a.glsl");
    private static final Style NARROW = new Style("    ", Braces.SAME_LINE, 80);

    @Test
    void laysOutAMessyFile() throws IOException {
        assertEquals(resource("tidy.glsl"), format(resource("messy.glsl"), NARROW));
    }

    @Test
    void placesBracesAsAsked() {
        String code = "void f() {\nif (a)\n{\nb();\n} else {\nc();\n}\n}\n";
        assertEquals(
                "void f()\n{\n\tif (a)\n\t{\n\t\tb();\n\t}\n\telse\n\t{\n\t\tc();\n\t}\n}\n",
                format(code, new Style("\t", Braces.NEXT_LINE, 80)));
        assertEquals(
                "void f() {\n if (a)\n {\n  b();\n } else {\n  c();\n }\n}\n",
                format(code, new Style(" ", Braces.PRESERVE, 80)));
    }

    @Test
    void keepsLineEndsAndTheByteOrderMark() {
        assertEquals("\uFEFFint a;\r\nint b;\r\n", format("\uFEFF int a; int b; \r\n\r\n", NARROW));
    }

    @Test
    void keepsAFunctionLikeMacroOne() {
        assertEquals("#define F\\\n(x) x\n", format("#define F\\\n(x) x\n", NARROW));
    }

    @Test
    void changesOnlyTheLinesInARange() {
        Text text = Text.of("void f(){\na=1;\nb=2;\nc=3;\n}");
        List<TextEdit> edits = Formatter.ofFile(new Source(FILE, text), Range.of(2, 1, 3, 0), NARROW);
        assertEquals("void f(){\na=1;\n    b = 2;\nc=3;\n}", text.edited(edits).toString());
    }

    @Test
    void leavesTheHostOfAnEmbeddedShaderAlone() {
        Text host = Text.of("x={\n  fs:glsl`\n${ a } b=1;\nvoid f(){\nc=${ d }.x*${e};}\n  `,y:1}");
        Text shader = Text.of("          \n###### b=1;\nvoid f(){\nc=######.x*####;}\n  ".replace('#', Source.HOLE));
        List<TextEdit> edits = Formatter.ofEmbedded(
                host, new Source(FILE, shader, 1), all(host), new Style("  ", Braces.SAME_LINE, 80));
        assertEquals(
                "x={\n  fs:glsl`\n    ${ a } b=1;\n    void f() {\n      c = ${ d }.x * ${e};\n    }\n  `,y:1}",
                host.edited(edits).toString());
    }

    @Property(seed = "1", tries = 1500)
    void keepsTokensAndSettlesOnAnyText(@ForAll("soups") String code, @ForAll Braces braces) {
        Style style = new Style("  ", braces, 30);
        String formatted = format(code, style);
        assertEquals(tokens(code), tokens(formatted));
        assertEquals(formatted, format(formatted, style));
        if (!code.contains("\\")) {
            assertEquals(formatted, format(code.replace("\n", "\n\t "), style));
        }
    }

    @Provide
    Arbitrary<String> soups() {
        String words =
                "if else for do while switch case default return struct x longerName 1 2. 0x1e { } { } ( ) ( ) [ ] ; ;"
                        + " ; , . : ? = + - ++ ! * / < > & # @ \\ \" // /*c*/ #if #else #endif #define";
        Arbitrary<String> gaps = Arbitraries.of("", "", " ", " ", "  ", "\n", "\n\n");
        return Arbitraries.of(words.split(" "))
                .flatMap(word -> gaps.map(gap -> word + (word.equals("/") ? " " : "") + gap))
                .list()
                .ofMaxSize(50)
                .map(parts -> String.join("", parts));
    }

    /** With the bounds of each directive. */
    private static List<String> tokens(String code) {
        List<String> tokens = new ArrayList<>();
        for (Scanner scanner = new Scanner(Text.of(code), 0, new Anchor()); scanner.hasNext(); ) {
            List<Token> line = scanner.next();
            List<String> texts = line.stream().map(Token::text).toList();
            boolean isDirective = line.stream()
                    .filter(token -> token.kind() != Token.Kind.COMMENT)
                    .limit(1)
                    .anyMatch(token -> token.is("#"));
            tokens.addAll(isDirective ? List.of(texts.toString()) : texts);
        }
        return tokens;
    }

    private static String format(String code, Style style) {
        Text text = Text.of(code);
        return text.edited(Formatter.ofFile(new Source(FILE, text), all(text), style))
                .toString();
    }

    private static Range all(Text text) {
        return new Range(new Position(0, 0), text.end());
    }

    private static String resource(String name) throws IOException {
        try (InputStream stream = FormatterTest.class.getResourceAsStream(name)) {
            return new String(stream.readAllBytes(), UTF_8);
        }
    }
}
