package org.glslflow.ide.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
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
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.FormatSettings;
import org.glslflow.workspace.FormatSettings.Braces;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatterTest {
    private static final Function<Habits, Style> NARROW = style("    ", Braces.SAME_LINE, 80);

    @Test
    void laysOutAMessyFile() throws IOException {
        assertEquals(resource("tidy.glsl"), format(resource("messy.glsl"), NARROW));
    }

    @Test
    void placesBracesAsAsked() {
        String code = "void f() {\nif (a)\n{\nb();\n} else {\nc();\n}\n}\n";
        assertEquals(
                "void f()\n{\n\tif (a)\n\t{\n\t\tb();\n\t}\n\telse\n\t{\n\t\tc();\n\t}\n}\n",
                format(code, style("\t", Braces.NEXT_LINE, 80)));
        assertEquals(
                "void f() {\n if (a)\n {\n  b();\n } else {\n  c();\n }\n}\n",
                format(code, style(" ", Braces.PRESERVE, 80)));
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
        List<TextEdit> edits = Formatter.ofFile(text, text.range(), Range.of(2, 1, 3, 0), NARROW);
        assertEquals("void f(){\na=1;\n    b = 2;\nc=3;\n}", text.edited(edits).toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void f()\n{\n\tif (a)\n\t{\n\t\tb();\n\t}\n\telse\n\t{\n\t\tc();\n\t}\n}\n",
                "struct S {\n  int a;\n};\nvoid f()\n{\n  if (a) {\n    b();\n  }\n  else {\n    c();\n  }\n}\n",
                "#ifndef G\n#ifdef A\n  // Why.\n  #if B\n    #define C\n    int c;\n  #endif\n  int d;\n#endif\nint e;\n#endif\n",
                "void f() {\n    #if A\n        #if B\n            b();\n        #else\n        c();\n        #endif\n    #endif\n    d();\n}\n",
                "void f() {\n#if A\n #if B\n    b();\n #endif\n#  define C\n#endif\n}\n",
                "void f() {\n    // if (a)\n        // b()\n    c();\n}",
                "  #if A\n    #if B\n    #endif\n  #endif\nint a;\n",
                "layout (location = 0) in vec2 a;\nlayout(location = 1) in vec2 b;\n"
            })
    void followsTheFilesOwnHabits(String code) {
        assertEquals(code, format(code, FormatterTest::own));
        assertEquals(code, format(code.replace(";", " ;"), FormatterTest::own));
    }

    @Test
    void newBlocksFollowTheOldOnes() {
        assertEquals(
                "void f()\n{\n\ta;\n}\nvoid g()\n{\n\tb;\n\tc;\n}\n",
                format("void f()\n{\n\ta;\n}\nvoid g(){b;c;}\n", FormatterTest::own));
    }

    @Test
    void nestedConditionalsTakeTheNewIndent() {
        assertEquals(
                "void f() {\n    a;\n    #if A\n        #if B\n            b;\n        #endif\n    #endif\n}\n",
                format("void f() {\n  a;\n  #if A\n    #if B\n      b;\n    #endif\n  #endif\n}\n", NARROW));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{% if a>1 %}",
                "{%- set x=[1,\n2] -%}",
                "{{ n//2|int }}",
                "{{#fog}}",
                "{{{raw}}}",
                "{{ f({'a':1}) }}",
                "{# a;b #}",
                "<%= a-b %>",
                "<% if (a) {\nb;c } %>",
                "<?php echo $a;?>",
                "${a-b}",
                "${f({a:1})}",
                "#{a+b}",
                "{name}",
                "{0:.2f}",
                "%(name)s",
                "%d",
                "%NAME%",
                "@NAME@",
                "{{\nif(a){{b;}}\n}}"
            })
    void leavesTemplateTagsAlone(String tag) {
        String formatted = format("void f(){\n" + tag + "\nx=g(" + tag + ");\ny=1;\n}\n", FormatterTest::own);
        assertEquals(3, formatted.split(Pattern.quote(tag), -1).length, formatted);
        assertTrue(formatted.endsWith("\n    y = 1;\n}\n"), formatted);
    }

    @Property(seed = "1", tries = 1500)
    void keepsTokensAndSettlesOnAnyText(@ForAll("soups") String code, @ForAll Braces braces) {
        Function<Habits, Style> style = style("  ", braces, 30);
        String formatted = format(code, style);
        assertEquals(tokens(code), tokens(formatted));
        assertEquals(formatted, format(formatted, style));
        // Directives keep their indentation.
        if (!code.contains("\\") && !code.contains("#") && !code.isBlank()) {
            assertEquals(formatted, format("\t " + code.replace("\n", "\n\t "), style));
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

    private static String format(String code, Function<Habits, Style> style) {
        Text text = Text.of(code);
        return text.edited(Formatter.ofFile(text, all(text), all(text), style)).toString();
    }

    private static Function<Habits, Style> style(String indent, Braces braces, int width) {
        return habits -> Style.of(new FormatSettings(indent, braces, width), habits, FormatSettings.DEFAULT, false);
    }

    private static Style own(Habits habits) {
        return Style.of(FormatSettings.DEFAULT, habits, FormatSettings.DEFAULT, false);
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
