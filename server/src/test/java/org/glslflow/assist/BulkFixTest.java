package org.glslflow.assist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;

import java.net.URI;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.glslflow.ide.Ide;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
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
        AtomicInteger checkpoints = new AtomicInteger();
        List<TextEdit> undisturbed = edits(open(), fix, checkpoints::incrementAndGet);
        assertFalse(undisturbed.isEmpty());

        Ide ide = open();
        for (int tries = 0; tries < 10; tries++) {
            AtomicInteger left = new AtomicInteger(checkpoints.get() / 3);
            try {
                assertEquals(undisturbed, edits(ide, fix, () -> {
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

    private static Ide open() {
        Ide ide = new Ide(Options.NONE, new Disk());
        ide.workspace().open(SHADER, "glsl", Text.of(SOURCE));
        return ide;
    }

    private static List<TextEdit> edits(Ide ide, int fix, Runnable checkpoint) {
        return ide.features(SHADER).fileFixes(checkpoint).get(fix).edits();
    }
}
