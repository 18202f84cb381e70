package org.glslflow.benchmark;

import java.net.URI;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.glslflow.engine.Unit;
import org.glslflow.ide.Ide;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One edit, taken as far as each phase in turn, on a warm JVM with no protocol. Each figure includes those before it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
public class Phases {
    private static final URI SHADER = URI.create("untitled:ocean.frag");

    @Param({"300", "30000"})
    public int lines;

    private final Ide ide = new Ide(Options.NONE, new Disk());
    private Position edit = new Position(0, 0);
    private int keystrokes;

    @Setup
    public void open() {
        String shader = Shaders.ocean(lines);
        edit = Text.of(shader.substring(0, shader.indexOf(Shaders.EDIT))).end();
        ide.workspace().open(SHADER, "glsl", Text.of(shader));
    }

    private Unit type() {
        Range rest = new Range(edit, new Position(edit.line(), Integer.MAX_VALUE));
        ide.workspace().change(SHADER, ide.text(SHADER).edited(new TextEdit(rest, " foam += " + keystrokes++ + ".0;")));
        return ide.engine().document(SHADER).units().get(0);
    }

    @Benchmark
    public Object step1Preprocess() {
        return type().preprocessed();
    }

    @Benchmark
    public Object step2Parse() {
        return type().checked();
    }

    @Benchmark
    public @Nullable Object step3CheckAndLower() {
        return Objects.requireNonNull(type().itemAt(SHADER, edit)).routine();
    }

    @Benchmark
    public @Nullable Object step4Hover() {
        type();
        return ide.features(SHADER).hover(new Position(edit.line(), edit.column() + 2));
    }

    @Benchmark
    public Object step5Findings() {
        type();
        return ide.features(SHADER).findings(() -> {});
    }
}
