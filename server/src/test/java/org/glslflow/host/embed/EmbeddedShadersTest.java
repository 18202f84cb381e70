package org.glslflow.host.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.Test;

class EmbeddedShadersTest {
    private static final String SHADER = "#version 330\nvoid main() {\n    f(1);\n}\n";

    /** Each spells {@link #SHADER}. */
    private static final Map<String, String> SPELLINGS = Map.ofEntries(
            Map.entry("raw.cpp", "int n = 1'000; char q = '\"'; auto s = R\"x(" + SHADER + ")x\";"),
            Map.entry("joined.c", """
                const char *s = "#version 330\\n"
                    "void main() {\\n" // "a comment"
                    "    f(" "1);\\n"
                    "}\\n\\0ignored";
                """),
            Map.entry("continued.c", "char s[] = \"#version 330\\n\\\nvoid main() {\\n\\\n    f(1);\\n\\\n}\\n\";"),
            Map.entry("macro.h", "#define S \"#version 330\\n\" \\\n \"void main() {\\n    f(1);\\n}\\n\"\nint next;"),
            Map.entry("triple.py", "# don't\ns = '''\\\n" + SHADER + "'''\n'another statement'"),
            Map.entry("formatted.py", "s = f\"\"\"" + SHADER.replace("{", "{{").replace("}", "}}") + "\"\"\""),
            Map.entry("raw.rs", "fn f<'a>(s: &'a str) { let q = '\"'; g(r##\"" + SHADER + "\"##) }"),
            Map.entry("raw.go", "var s = `" + SHADER + "` + \"\\x00\""),
            Map.entry(
                    "joined.java",
                    "String s = \"#version 330\\n\"\n + \"void main() {\\n\\s   f(1);\\n\" +\n \"}\\n\";"),
            Map.entry("margin.kt", "val s = \"\"\"" + SHADER.replace("\n", "\n  |") + "\"\"\".trimMargin()"),
            Map.entry("mark.kt", "val s = \"\"\"" + SHADER.replace("\n", "\n  >") + "\"\"\"\n  .trimMargin(\">\")"),
            Map.entry("verbatim.cs", "var p = @\"c:\\\"; var s = @\"" + SHADER + "\";"),
            Map.entry("raw.cs", "var s = \"\"\"" + SHADER + "\"\"\";"),
            Map.entry("escaped.js", "s = '#version 330\\nvoid main() {\\n\\u0020   f(1);\\n}\\n'"));

    private static List<EmbeddedShader> find(String name, Text text) {
        return EmbeddedShaders.find(URI.create("file:///" + name), text);
    }

    private static List<String> values(String name, String text) {
        return find(name, Text.of(text)).stream()
                .map(shader -> shader.source().text().toString().replace(Source.HOLE, '@'))
                .toList();
    }

    private static String edited(String name, String text, Range range, String replacement) {
        List<TextEdit> edits = find(name, Text.of(text)).get(0).source().inDocument(new TextEdit(range, replacement));
        return edits == null ? null : Text.of(text).edited(edits).toString();
    }

    @Test
    void eachKindOfLiteralHasItsValue() {
        SPELLINGS.forEach((name, text) -> assertEquals(List.of(SHADER), values(name, text), name));
    }

    @Test
    void positionsMapBothWays() {
        SPELLINGS.forEach((name, text) -> {
            Source source = find(name, Text.of(text)).get(0).source();
            Range main = Range.of(1, 5, 1, 9);
            assertEquals("main", Text.of(text).slice(source.inDocument(main)), name);
            assertEquals(main, source.inSource(source.inDocument(main)), name);
        });
    }

    @Test
    void anEditToTheValueKeepsTheLiteralValid() {
        Random random = new Random(1);
        List<String> insertions = List.of("", "x", "g();\n", "if (a) {\n}\n", "\n\n");
        SPELLINGS.forEach((name, spelled) -> {
            Text text = Text.of(spelled);
            Source source = find(name, text).get(0).source();
            for (int i = 0; i < 200; i++) {
                Position start = source.text().clamp(new Position(2, random.nextInt(10)));
                Position end = source.text().clamp(new Position(2 + random.nextInt(2), random.nextInt(2) * 9));
                Range range = new Range(start, end.isBefore(start) ? start : end);
                TextEdit edit = new TextEdit(range, insertions.get(random.nextInt(insertions.size())));
                Text after = text.edited(source.inDocument(edit));
                assertEquals(
                        List.of(source.text().edited(edit).toString()),
                        values(name, after.toString()),
                        after::toString);
            }
        });
    }

    @Test
    void linesComeAndGoWithTheirQuotes() {
        String joined = "s = \"#version 330\\n\"\n    \"int a;\\n\"\n    \"int b;\\n\";";
        assertEquals("s = \"#version 330\\n\"\n    \"int b;\\n\";", edited("a.c", joined, Range.of(1, 0, 2, 0), ""));
        assertEquals(
                joined.replace("\"int b", "\"int c;\\n\"\n    \"int b"),
                edited("a.c", joined, Range.of(2, 0, 2, 0), "int c;\n"));
        assertTrue(edited("a.c", joined.replace("a;\\n\"", "a;\\n\" /* kept */"), Range.of(1, 0, 2, 3), "")
                .contains("/* kept */"));
    }

    @Test
    void whatCannotBeSpelledIsRefused() {
        assertNull(edited("a.js", "glsl`a + ${b}`", Range.of(0, 0, 0, 5), "c"));
        assertNull(edited("a.go", "s := `#version 330\nint a;`", Range.of(1, 0, 1, 0), "// `"));
    }

    @Test
    void whatTheProgramFillsInIsAHole() {
        assertEquals(List.of("@.0 + v@.x + @;"), values("a.js", "glsl`${n}.0 + v${i}.x + ${\n{}};`"));
        assertEquals(List.of("a[@] = @;"), values("a.js", "glsl`a[%SIZE%] = @value@;`"));
        assertEquals(List.of("a = @u * @;"), values("a.js", "glsl`a = {N}u * {{b}};`"));
        assertEquals(
                List.of("#version 330\nint a = @ + 1;"),
                values("a.java", "s = \"#version 330\\nint a = \" + n.get(\"k\") + \" + 1;\";"));
        assertEquals(
                List.of("#version 330\nint a[@], b = c % @;"),
                values("a.py", "s = '#version 330\\nint a[%d], b = c %% %(m)s;' % v"));
        assertEquals(
                List.of("#version 330\nint d, a = i%d;"), values("a.c", "s = \"#version 330\\nint d, a = i%d;\";"));
        assertEquals(
                List.of("#version 330\nvoid f() { @; }"),
                values("a.rs", "format!(\"#version 330\nvoid f() {{ {:?}; }}\", x)"));
        assertEquals(
                List.of("#version 330\nint a = @ + @;"),
                values("a.kt", "val s = \"#version 330\\nint a = $b + ${c(\"}\")};\""));
        assertEquals(
                List.of("@\nvoid main() { gl_FragDepth = @; }"),
                values("a.c", "fs = HEADER \"void main() { gl_FragDepth = \" STR(DEPTH) \"; }\";"));
        assertEquals(
                List.of("#version 330\n@\nint a;"),
                values("a.c", "s = \"#version 330\\n\"\n#ifdef ES\n\"int a;\"\n#endif\n\"int a;\";"));
    }

    private static void assertValue(String expected, String name, String before, String content, String after) {
        String start = "#version 330\n";
        assertEquals(List.of(start + expected), values(name, before + start + content + after), content);
    }

    @Test
    void everyConversionOfAFormatIsAHole() {
        for (String conversion : List.of("%lu", "%[1]v", "%1$s", "%2$.2f", "%t", "%.*f", "%03d")) {
            assertValue("a = f(@);", "a.go", "s := `", "a = f(" + conversion + ");", "`");
        }
        assertValue("a = @f;", "a.go", "s := `", "a = %.2ff;", "`");
        assertValue("int light@;", "a.go", "s := `", "int light%d;", "`");
        assertValue("a = b%2u + c % d; // 50%", "a.go", "s := `", "a = b%2u + c % d; // 50%", "`");
    }

    @Test
    void doubledBracesAroundAStatementMakeAFormat() {
        assertValue("void f() // g\n{ a = @; }", "a.rs", "format!(\"", "void f() // g\n{{ a = {}; }}", "\", x)");
        assertValue("struct S { int a; };", "a.rs", "format!(\"", "struct S {{ int a; }};", "\")");
        assertValue("vec2 a[] = {{1, 2}};", "a.rs", "f(\"", "vec2 a[] = {{1, 2}};", "\")");
    }

    @Test
    void eachLanguageHasItsOwnEscapes() {
        assertValue("// \"a\"\nint b;", "a.cs", "s = @\"", "// \"\"a\"\"\nint b;", "\";");
        assertValue("int b = @;", "a.cs", "s = $@\"", "int b = {(c ? \"1\" : \"2\")};", "\";");
        assertValue("// a\\nb \\` c", "a.js", "s = String.raw`", "// a\\nb \\` c", "`;");
        assertValue("void f() { a = @; }", "a.cs", "s = $$\"\"\"", "void f() { a = {{b.C:F2}}; }", "\"\"\";");
        assertValue("int ab;", "a.rs", "s = \"", "int a\\\n    b;", "\";");
    }

    @Test
    void whatTheProgramSearchesForIsKept() {
        assertValue("int a;\n@\n", "a.js", "s = `", "int a;\n// more\n", "`.replace('// more', code);");
        assertValue("void f() { @ }", "a.go", "s := `", "void f() { a=1; }", "`\ns = strings.Replace(s, \"a=1;\", b)");
        String script = "s = `#version 330\nvoid main(){\n}`.replace('main(){', start);";
        assertNull(edited("a.js", script, Range.of(1, 11, 1, 11), " "));
        assertEquals(script.replace("\n}", "\n }"), edited("a.js", script, Range.of(2, 0, 2, 0), " "));
    }

    @Test
    void aStringIsAShaderOnlyIfSomethingSaysSo() {
        String whole = "void main() { gl_Position = p; }";
        assertEquals(List.of("one", "two", "three", "four"), values("a.js", """
            const quote = '`', pattern = /[/`]/, half = a / 2; // glsl`no`
            const html = `<p>${glsl`one`}</p>`, a = /* glsl */ `two`, b = glsl(`three`), c = `#version 300 es`;
            // language=GLSL
            export const d = `four`, e = `no`;
            """));
        for (String lead :
                List.of("vertexSource = ", "glShaderSource(id, ", "make(GL_VERTEX_SHADER,\n", "p = program(vs=")) {
            assertEquals(List.of(whole), values("a.py", lead + "'" + whole + "'"), lead);
        }
        assertEquals(List.of(), values("a.py", "class Shader:\n    'Takes code such as " + whole + "'"));
        for (String lead : List.of("help = ", "shader = 1\nhelp = ", "make(shader=1, help=")) {
            assertEquals(List.of(), values("a.py", lead + "'" + whole + "'"), lead);
        }
        assertEquals(
                List.of(), values("a.cpp", "auto shader = R\"(void main(out float4 p : SV_Position) { vec4 q; })\";"));
    }

    @Test
    void anArrayOfLinesIsOneShader() {
        String lines =
                "m = { vertexShader: [\n'#define N ' + n, // count\nchunks['fog'],\n'void main() {', 'gl_Position = p; }',\n]";
        assertEquals(
                List.of("#define N @\n@\n\nvoid main() {\ngl_Position = p; }"),
                values("a.js", lines + ".join('\\n') }"));
        assertEquals(List.of(), values("a.js", lines + ".join(' ') }"));
        assertEquals(
                "vertexShader",
                find("a.js", Text.of(lines + ".join('\\n') }")).get(0).name());
    }

    @Test
    void theFirstPieceOfAShaderIsLeftAlone() {
        String half = "\"#version 330\\nvoid main() {\\n\"";
        for (String use : List.of(
                "out << " + half + " << body;", "s = " + half + "; s += body;", "a[] = {" + half + ", \"}\"};")) {
            assertEquals(List.of(), values("a.cpp", use), use);
        }
        assertEquals(1, values("a.cpp", "s = " + half + ";").size());
    }

    @Test
    void aShaderKnowsItsNameAndItsObject() {
        List<EmbeddedShader> found = find("a.ts", Text.of("""
            const blur: string = glsl`a`, m = { vertexShader: glsl`b`, "fragment": glsl`c`.replace(x, y) };
            """));
        assertEquals(
                List.of("blur", "vertexShader", "fragment"),
                found.stream().map(EmbeddedShader::name).toList());
        assertEquals(
                List.of(-1, 34, 34),
                found.stream().map(EmbeddedShader::enclosing).toList());
        assertEquals(
                List.of(false, false, true),
                found.stream().map(EmbeddedShader::isAssembled).toList());
    }

    @Test
    void jsonStringsAreReadExactly() {
        Text json = Text.of("{\"name\": \"code\", \"code\": \"a = b %d;\\r\\n{c} \\/\\/ \\u00e9\"}");
        Source source = EmbeddedShaders.jsonStrings(URI.create("file:///a.json"), json, "code")
                .get(0);
        assertEquals("a = b %d;\r\n{c} // é", source.text().toString());
        assertEquals("{c}", json.slice(source.inDocument(Range.of(1, 0, 1, 3))));
    }
}
