package org.glslflow.glsl.pp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectiveTreeTest {
    /** For each line, the line that opens the branch which it is in. */
    private static String branches(Text text) {
        return IntStream.range(0, text.lineCount())
                .mapToObj(DirectiveTree.of(text)::branchAt)
                .map(branch -> branch == null ? "-" : "" + branch.opening().first())
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
        a¶#if A¶b¶#ifdef B¶c¶#endif¶#elif C¶d¶#else¶e¶#endif¶f → --1131-6-8--
        a¶#if A¶/*¶#endif¶*/¶b¶#endif → --1111-
        a¶#if A¶// no \\¶#endif¶b¶#endif → --111-
        a¶/* c */ # if A \\¶ && B¶b¶#endif → ---1-
        a¶/* half typed¶#if A¶b¶#endif → ---2-
        a¶#endif¶#else¶#if A¶b → ----3
        """)
    void findsGroups(String text, String expected) {
        assertEquals(expected, branches(Text.of(text.replace("¶", "\n"))));
    }

    @Test
    void findsIncludesInEveryBranchAndInNoComment() {
        Text text = Text.of("""
                #if 0
                #include <a/b.h> // "c.h"
                #endif
                /*
                #include "d.h"
                */
                #include_optional "e f.h"
                """);
        assertEquals(
                List.of("a/b.h", "e f.h"),
                DirectiveTree.of(text).lines().stream()
                        .map(DirectiveTree.Line::directive)
                        .filter(directive -> directive.name().text().startsWith("include"))
                        .map(Directive::path)
                        .toList());
    }

    @Test
    void scansOnlyWhatAnEditChanged() {
        Text before = Text.of("#if A\na\nb\n#endif\n");
        Directive last = DirectiveTree.of(before).lines().get(1).directive();
        Text after = before.edited(new TextEdit(Range.of(2, 0, 2, 0), "c\n"));
        assertEquals(
                new DirectiveTree.Line(4, 4, last),
                DirectiveTree.of(after).lines().get(1));
        assertSame(DirectiveTree.of(after), DirectiveTree.of(after));
    }

    @Test
    void editsGiveWhatAFreshScanGives() {
        List<String> pieces =
                List.of("\n#if A\n", "\n#else\n", "\n#endif\n", "/*", "*/", "*/", "//", "\\", "\n", "x", "#", "");
        Random random = new Random(1);
        for (int run = 0; run < 200; run++) {
            Text text = Text.of("");
            for (int step = 0; step < 40; step++) {
                Position start = text.clamp(new Position(random.nextInt(text.lineCount()), random.nextInt(7)));
                Position end = random.nextInt(4) > 0 ? start : new Position(start.line() + random.nextInt(2), 9);
                text = text.edited(new TextEdit(new Range(start, end), pieces.get(random.nextInt(pieces.size()))));
                assertEquals(branches(Text.of(text.toString())), branches(text), text.toString());
            }
        }
    }
}
