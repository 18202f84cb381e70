package org.glslflow.assist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;

import java.net.URI;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glslflow.edit.Fix;
import org.glslflow.ide.Ide;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BulkFixTest {
    private static final URI SHADER = URI.create("untitled:a.frag");
    private static final String SOURCE = """
        #version 450
        layout(location = 0) in float level;
        layout(location = 0) out float result;
        void main() {
            float a = level * 2.0;
            float b = a * 3.0;
            float c = b * 4.0;
            float d = c * 5.0;
            float kept = level + 1.0;
            float copy = kept;
            result = copy;
        }
        """;

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aFixThatKeepsGivingWayStillEndsWithTheSameEdits(int fix) {
        assertEndsAlike(
                SOURCE,
                3,
                (ide, checkpoint) ->
                        ide.features(SHADER).fileFixes(checkpoint).get(fix).edits());
    }

    @Test
    void soDoesTheSearchOfOtherConfigurationsForAFixAtTheCursor() {
        String options = IntStream.range(0, 3)
                .mapToObj(i -> "#ifdef OPTION" + i + "\n    result *= 2.0;\n#endif\n")
                .collect(Collectors.joining());
        String source = SOURCE.replace("result = copy;\n", "result = copy;\n" + options);
        assertEndsAlike(
                source,
                2,
                (ide, checkpoint) -> new Fixes(ide.engine().document(SHADER), checkpoint)
                        .at(Range.of(10, 14, 10, 14)).stream().map(Fix::title).toList());
    }

    /** Each try may pass only one in {@code parts} of the checkpoints that the whole work has. */
    private static void assertEndsAlike(String source, int parts, BiFunction<Ide, Runnable, List<?>> work) {
        AtomicInteger checkpoints = new AtomicInteger();
        List<?> undisturbed = work.apply(open(source), checkpoints::incrementAndGet);
        assertFalse(undisturbed.isEmpty());

        Ide ide = open(source);
        for (int tries = 0; tries < 10; tries++) {
            AtomicInteger left = new AtomicInteger(checkpoints.get() / parts);
            try {
                assertEquals(undisturbed, work.apply(ide, () -> {
                    if (left.decrementAndGet() < 0) {
                        throw new CancellationException();
                    }
                }));
                return;
            } catch (CancellationException e) {
                // It is asked for again, as the server would.
            }
        }
        fail("each try started from the beginning");
    }

    private static Ide open(String source) {
        Ide ide = new Ide(Options.NONE, new Disk());
        ide.workspace().open(SHADER, "glsl", Text.of(source));
        return ide;
    }
}
