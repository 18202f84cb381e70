package org.glslflow.runner;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.ProbePoint;
import org.glslflow.runner.compile.StageProgram;
import org.glslflow.runner.draw.Device;
import org.glslflow.runner.machine.InvocationId;
import org.glslflow.runner.machine.OperationCounter;
import org.glslflow.runner.machine.RecordedStep;
import org.glslflow.runner.machine.Recorder;
import org.glslflow.runner.machine.Recording;
import org.glslflow.runner.machine.Sanitizer;
import org.glslflow.runner.texture.Raster;
import org.junit.jupiter.api.Test;

class ExecutionTest {
    /** Lanes part at every kind of jump, and stay in the loops for very different times. */
    private static final String COLLATZ = """
            out vec4 color;
            int counts[40];
            int next(int n, inout int odd) {
                if (n %% 2 == 0) return n / 2;
                odd++;
                return 3 * n + 1;
            }
            void main() {
                int n = int(gl_FragCoord.x) + 64 * int(gl_FragCoord.y) + 1, odd = 0, turns = 0, a = 1, b = 2;
                for (int i = 0; i < 40; i++) counts[i] = 0;
                while (true) {
                    if (n == 1) break;
                    n = next(n, odd);
                    int t = a; a = b; b = t;
                    switch (n %% 5) {
                        case 0: continue;
                        case 1: counts[n %% 40]++;
                        default: turns++; break;
                        case 3: turns += 2;
                    }
                }
                if (odd == 7) discard;
                color = vec4(odd, turns, counts[1] + 100 * counts[16], a + %s);
            }
            """;

    private static float[] collatz(int start) {
        int odd = 0;
        int turns = 0;
        int a = 1;
        int[] counts = new int[40];
        for (int n = start; n != 1; a = 3 - a) {
            odd += n % 2;
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
            counts[n % 40] += n % 5 == 1 ? 1 : 0;
            turns += n % 5 == 0 ? 0 : n % 5 == 3 ? 2 : 1;
        }
        return odd == 7 ? new float[4] : new float[] {odd, turns, counts[1] + 100f * counts[16], a};
    }

    @Test
    void divergedLanesComputeWhatEachWouldAlone() {
        for (Raster picture : List.of(
                Compiled.draw(COLLATZ.formatted("0.0"), 64, null),
                Compiled.draw(COLLATZ.formatted("dFdx(gl_FragCoord.x) - 1.0"), 64, null),
                Compiled.draw(COLLATZ.formatted("0.0"), 64, new Sanitizer()))) {
            for (int i = 0; i < 64 * 64; i++) {
                assertArrayEquals(collatz(i + 1), picture.get(i % 64, i / 64), "start " + (i + 1));
            }
        }
    }

    @Test
    void aRecordingHasEachStepWithItsCallsAndValues() {
        Recorder recorder = new Recorder(InvocationId.pixel(1, 2));
        Compiled.draw("""
                out vec4 color;
                float twice(float x) { float y = x + x; return y; }
                void main() {
                    vec2 p[2];
                    for (int i = 0; i < 2; i++) p[i].yx = vec2(twice(gl_FragCoord[i]), i);
                    color = vec4(p[0], p[1]);
                }
                """, 4, recorder);
        Recording recording = recorder.recording();
        List<RecordedStep> stores = recording.steps().stream()
                .filter(step -> step.event() == ProbePoint.Event.ASSIGNMENT)
                .toList();
        assertEquals(
                "1 i=0, 2 y=3.0, 1 p[0].yx=vec2(3.0, 0.0), 1 i=1, 2 y=5.0, 1 p[1].yx=vec2(5.0, 1.0), 1 i=2, 1 color=vec4(0.0, 3.0, 1.0, 5.0)",
                stores.stream()
                        .map(step -> step.stack().depth() + " " + step.name() + "=" + Spelling.ofValue(step.value()))
                        .collect(Collectors.joining(", ")));
        assertEquals(
                "vec2[2](vec2(0.0, 3.0), vec2(1.0, 5.0))",
                Spelling.ofValue(recording.valueAfter(
                        stores.get(2).variable(), recording.steps().size())));
    }

    @Test
    void operationsAreCountedForEachPixel() {
        Map<Integer, Long> byColumn = new TreeMap<>();
        OperationCounter counter = new OperationCounter((pixel, count) -> byColumn.put(pixel.x(), count));
        Compiled.draw(
                "out float color; void main() { color = 0.0; for (float x = gl_FragCoord.x; x > 1.0; x--) color += x; }",
                3,
                counter);
        assertEquals(List.of(1L, 4L, 7L), List.copyOf(byColumn.values()));
        assertEquals(
                3 * 12,
                counter.bySite().values().stream().mapToLong(count -> count).sum());
    }

    @Test
    void anEndlessLoopCanBeCancelled() {
        AtomicInteger asked = new AtomicInteger();
        Device device = new Device(null, () -> asked.incrementAndGet() > 100, share -> {});
        CompiledStage stage = Compiled.stage(
                "out float color; void main() { color = 1.0; while (color > 0.0) color++; }",
                StageProgram.Role.FRAGMENT,
                null);
        assertThrows(CancellationException.class, () -> Compiled.draw(device, stage, 2));
    }

    @Test
    void callsThatMultiplyAreRefused() {
        StringBuilder source = new StringBuilder("out float color; float f0(float x) { return x * x + 1.0; }\n");
        IntStream.range(0, 40)
                .forEach(i -> source.append("float f%d(float x) { return f%d(f%d(x)); }\n".formatted(i + 1, i, i)));
        source.append("void main() { color = f40(gl_FragCoord.x); }");
        assertTrue(assertThrows(CannotRun.class, () -> Compiled.draw(source.toString(), 1, null))
                .getMessage()
                .contains("limit"));
    }
}
