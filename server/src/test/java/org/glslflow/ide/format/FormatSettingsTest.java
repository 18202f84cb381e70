package org.glslflow.ide.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.glslflow.workspace.Settings;
import org.glslflow.workspace.SettingsReader;
import org.glslflow.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatSettingsTest {
    @TempDir
    Path folder;

    @Test
    void theEditorIndentsUnlessTheSettingsDo() throws IOException {
        assertEquals("void f() {\n  a;\n}\n", format("{}", "a.glsl", "void f(){\na;}\n"));
        assertEquals(
                "void f()\n{\n\ta;\n}\n",
                format("{\"format\": {\"indent\": \"tab\", \"braces\": \"next-line\"}}", "a.glsl", "void f(){\na;}\n"));
    }

    @Test
    void onlyWholeShadersInAScriptAreFormatted() throws IOException {
        assertEquals(
                "f(glsl`\n float x = ${glsl`a+1`};\n`,glsl`b+2`)",
                format("{}", "a.js", "f(glsl`\n float x=${glsl`a+1`};\n`,glsl`b+2`)"));
    }

    @Test
    void anEmbeddedShaderKeepsItsIndentation() throws IOException {
        assertEquals(
                "x={\n  fs:glsl`\n#define A\n\t${ a } b=1;\n\tvoid f() {\n\t\tc = ${ d }.x * ${e};\n\t}\n  `,y:1}",
                format(
                        "{}",
                        "a.js",
                        "x={\n  fs:glsl`\n#define A\n\t${ a } b=1;\n\tvoid f(){\n\t\tc=${ d }.x*${e};}\n  `,y:1}"));
    }

    @Test
    void joinedLiteralsKeepTheirLines() throws IOException {
        String script = "s =\n  '#version 300 es\\n' +\n  'void main()%s{\\n' +\n  '%s\\n' +\n  '}\\n';\n";
        assertEquals(script.formatted(" ", "  a = 1; b;"), format("{}", "a.js", script.formatted("", "a=1;b;")));
    }

    @Test
    void theFilesOwnIndentationComesBeforeTheEditors() throws IOException {
        assertEquals("void f() {\n\ta;\n\tb;\n}\n", format("{}", "a.glsl", "void f(){\n\ta;b;}\n"));
    }

    @Test
    void styleFilesComeBeforeHabitsAndAfterTheSettings() throws IOException {
        String code = "void f(){\n\ta;}\n";
        Files.writeString(
                folder.resolve(".clang-format"),
                "BasedOnStyle: Microsoft\n---\nLanguage: Cpp\nIndentWidth: 3 # odd\n---\nLanguage: Java\nIndentWidth: 8\n");
        assertEquals("void f()\n{\n   a;\n}\n", format("{}", "a.glsl", code));
        Files.writeString(folder.resolve(".editorconfig"), "root = true\n[*.{frag,vert}]\nindent_size = 1\n");
        assertEquals("void f()\n{\n a;\n}\n", format("{}", "a.frag", code));
        assertEquals("void f()\n{\n   a;\n}\n", format("{}", "a.glsl", code));
        assertEquals("void f()\n{\n  a;\n}\n", format("{\"format\": {\"indent\": 2}}", "a.frag", code));
        Files.writeString(folder.resolve(".clang-format"), "{[: not YAML");
        assertEquals("void f() {\n\ta;\n}\n", format("{}", "a.glsl", code));
    }

    @Test
    void lineNumbersStayWhereTheyAreRead() throws IOException {
        Files.writeString(folder.resolve("here.glsl"), "#define HERE __LINE__\n");
        assertEquals(
                "\n#include \"here.glsl\"\nvoid f() {\n\n\n  a; b = HERE; }\n",
                format("{}", "a.frag", "\n#include \"here.glsl\"\nvoid f(){\n\n\na;b=HERE;}\n"));
        String inactive = "#ifdef DEBUG\n#include \"here.glsl\"\n#endif\n";
        assertEquals(
                inactive + "void f() {\n  a; b = HERE; }\n",
                format("{}", "a.frag", inactive + "void f(){\na;b=HERE;}\n"));
    }

    @Test
    void aRangeIsLaidOutAsInTheWholeFile() throws IOException {
        String code = """
            int a;// a
            float bb;// b

            #if 1
              void f(){
                x=1;y=2;
              }

              int c ;
            #endif

            #if 1
            void h(){
            #else
            void h(int a){
            #endif
            z;}
            // Why.
            void g()
            {
            #if A
            if(a){
            #else
            if(b){
            #endif
            z;}
            }




            """.repeat(3);
        GlslDocument document = open("{}", "a.frag", code);
        List<TextEdit> all = Formatter.edits(document, document.text().range(), null);
        for (int i = 0; i < document.text().lineCount(); i++) {
            int line = i;
            assertEquals(
                    all.stream()
                            .filter(edit -> edit.range().end().line() == line)
                            .toList(),
                    Formatter.edits(document, Range.of(line, 0, line, 1), null));
        }
    }

    @Test
    void mistakesAreNamed() {
        Text settings = Text.of("{\"format\": {\"indent\": 0, \"colour\": 1}}");
        assertEquals(
                List.of("expected a whole number from 1 to 16, or `tab`", "there is no format setting `colour`"),
                SettingsReader.read(settings, folder).mistakes().stream()
                        .map(Settings.Mistake::message)
                        .toList());
    }

    private GlslDocument open(String settings, String name, String code) throws IOException {
        Files.writeString(folder.resolve(Settings.FILE_NAME), settings);
        Engine engine = new Engine(new Workspace(Options.NONE, new Disk()));
        return engine.document(Files.writeString(folder.resolve(name), code).toUri());
    }

    private String format(String settings, String name, String code) throws IOException {
        GlslDocument document = open(settings, name, code);
        Text text = document.text();
        return text.edited(Formatter.edits(document, new Range(new Position(0, 0), text.end()), "  "))
                .toString();
    }
}
