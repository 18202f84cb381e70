package org.glslflow.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.ref.WeakReference;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Features;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.Test;

/** An edit costs what it affects, and gives what a fresh start would. */
class IncrementalTest {
    private static final URI SHADER = URI.create("untitled:a.frag");
    private static final String SOURCE = """
        #version 450
        #define GAIN 2.0
        layout(location = 0) in vec2 uv;
        layout(location = 0) out vec4 color;
        struct Light { vec3 dir; float power; };
        float level;
        float leaf(float x) {
            float y = x;
            return y * GAIN;
        }
        void split(vec2 v, out float low, inout float high) {
            low = v.x;
            if (v.y > 0.5) {
                high += v.y;
            }
        }
        float middle(Light sun) {
            float t = level;
            float sum = leaf(sun.power);
        #ifdef FOG
            sum += t;
        #endif
            for (int i = 0; i < 4; i++) {
                sum += pow(sin(t), 2.0);
            }
            return sum + t;
        }
        float other(float x) {
            return x + 1.0;
        }
        void main() {
            float a;
            float b = uv.y;
            level = uv.x;
            split(uv, a, b);
            color = vec4(middle(Light(vec3(a), b)) + other(b));
        }
        """;

    private static Ide open(Text text) {
        Ide ide = new Ide(Options.NONE, new Disk());
        ide.workspace().open(SHADER, "glsl", text);
        return ide;
    }

    private static Unit analysed(Ide ide) {
        ide.features(SHADER).findings(() -> {});
        return ide.engine().document(SHADER).units().get(0);
    }

    private static List<String> messages(Ide ide) {
        return ide.features(SHADER).findings(() -> {}).stream()
                .map(finding -> finding.location() + finding.message())
                .toList();
    }

    /** What is parsed, checked and analysed again after a replacement. */
    private static String workAfter(String old, String replacement) {
        Ide ide = open(Text.of(SOURCE));
        Unit before = analysed(ide);
        ide.workspace().change(SHADER, Text.of(SOURCE.replace(old, replacement)));
        Unit after = analysed(ide);
        return "parsed " + names(after, item -> before.items().stream().noneMatch(known -> known.tree() == item.tree()))
                + ", checked " + names(after, item -> !before.items().contains(item))
                + ", analysed "
                + names(after, item -> after.program().analysed().contains(item.signature()));
    }

    private static List<String> names(Unit unit, Predicate<Item> isCounted) {
        return unit.items().stream()
                .filter(isCounted)
                .map(item -> item.chunk().token(1).text())
                .toList();
    }

    @Test
    void releasedItemsGiveTheSameFindingsAndAreKeptAcrossEdits() {
        Ide ide = open(Text.of(SOURCE));
        Unit before = analysed(ide);
        before.program().forgetDetails();
        before.items().forEach(Item::release);

        Text edited =
                Text.of(SOURCE.replace("float level;", "float level, spare;").replace("float y = x;", "float y;"));
        ide.workspace().change(SHADER, edited);

        assertEquals(messages(open(edited)), messages(ide));
        assertEquals(
                List.of("split", "other"),
                names(
                        analysed(ide),
                        item -> item.signature() != null && before.items().contains(item)));
    }

    @Test
    void anEditInsideAFunctionStaysThere() {
        assertEquals(
                "parsed [leaf], checked [leaf], analysed [leaf]",
                workAfter("float y = x;", "float z = x;\n\nfloat y = z;"));
    }

    @Test
    void aChangedSummaryReachesTheCallersAlone() {
        assertEquals(
                "parsed [leaf], checked [leaf], analysed [leaf, middle, main]",
                workAfter("float y = x;", "float y = x; color.a = x;"));
    }

    @Test
    void aChangedMacroReachesItsUsersAlone() {
        assertEquals("parsed [leaf], checked [leaf], analysed [leaf]", workAfter("GAIN 2.0", "GAIN  2.0"));
    }

    @Test
    void aChangedSignatureIsCheckedAgainInItsCallersAlone() {
        assertEquals(
                "parsed [other], checked [other, main], analysed [other, main]",
                workAfter("other(float x)", "other(const float x)"));
    }

    @Test
    void aCommentBetweenFunctionsCostsNothing() {
        assertEquals("parsed [], checked [], analysed []", workAfter("float other", "// Plus one.\nfloat other"));
    }

    @Test
    void earlierSnapshotsAreLetGo() {
        Ide ide = open(Text.of(SOURCE));
        List<WeakReference<Object>> earlier = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            ide.workspace()
                    .change(
                            SHADER,
                            Text.of(SOURCE.replace("x + 1.0", "x + " + i / 2)
                                    .replace("y * GAIN", "y * " + (i + 1) / 2)));
            Unit unit = analysed(ide);
            ide.features(SHADER).hover(new Position(8, 11));
            if (i > 0 && i < 30) {
                Stream.of(ide.text(SHADER), unit.program(), unit.checked())
                        .forEach(part -> earlier.add(new WeakReference<>(part)));
            }
        }
        System.gc();
        assertEquals(
                List.of(),
                earlier.stream()
                        .map(WeakReference::get)
                        .filter(Objects::nonNull)
                        .map(Object::getClass)
                        .toList());
        assertEquals(9, analysed(ide).items().size());
    }

    @Test
    void randomEditsGiveTheAnswersOfAFreshStart() {
        List<String> pieces = new ArrayList<>(List.of(
                "",
                "{",
                "}",
                "(",
                ";",
                "\n",
                "/*",
                "*/",
                "level",
                " level = 1.0;",
                " discard;",
                " leaf(level);",
                " main();",
                " return;",
                "out ",
                "\n#define FOG\n",
                "\n#define level uv.x\n"));
        SOURCE.lines().forEach(line -> pieces.add(line + "\n"));
        Random random = new Random(1);
        for (int round = 0; round < Integer.getInteger("rounds", 25); round++) {
            Ide ide = open(Text.of(SOURCE));
            Deque<Text> undo = new ArrayDeque<>();
            for (int step = 0; step < 20; step++) {
                Text text = ide.text(SHADER);
                boolean undoes = !undo.isEmpty() && random.nextInt(5) < 2;
                Text next = undoes
                        ? undo.pop()
                        : text.edited(
                                new TextEdit(randomRange(text, random), pieces.get(random.nextInt(pieces.size()))));
                if (!undoes) {
                    undo.push(text);
                }
                ide.workspace().change(SHADER, next);
                // Not every snapshot is asked everything, so some results are carried over several edits.
                int depth = random.nextInt(3);
                Position position = next.clamp(new Position(random.nextInt(next.lineCount()), 4 + random.nextInt(12)));
                assertEquals(answers(open(next), position, depth), answers(ide, position, depth), next::toString);
            }
        }
    }

    private static Range randomRange(Text text, Random random) {
        int line = random.nextInt(text.lineCount());
        return switch (random.nextInt(4)) {
            case 0 -> Range.of(line, 0, line + 1, 0);
            case 1 -> Range.at(new Position(line, 0));
            case 2 -> Range.at(new Position(line, text.line(line).length()));
            default -> Range.at(new Position(line, random.nextInt(30)));
        };
    }

    private static List<String> answers(Ide ide, Position position, int depth) {
        Features features = ide.features(SHADER);
        List<String> answers = new ArrayList<>();
        if (depth > 0) {
            answers.add(String.valueOf(features.hover(position)));
        }
        if (depth > 1) {
            features.findings(() -> {})
                    .forEach(finding -> answers.add(finding.location() + finding.message() + finding.related()));
        }
        return answers;
    }
}
