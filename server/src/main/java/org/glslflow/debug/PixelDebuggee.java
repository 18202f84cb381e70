package org.glslflow.debug;

import java.net.URI;
import java.util.List;
import java.util.Objects;
import org.glslflow.engine.Engine;
import org.glslflow.play.Frame;
import org.glslflow.play.FrameState;
import org.glslflow.play.Player;
import org.glslflow.play.RunRefusal;
import org.glslflow.play.Scene;
import org.glslflow.play.StageText;
import org.glslflow.replay.RecordedRun;
import org.glslflow.runner.machine.InvocationId;
import org.glslflow.runner.machine.Recorder;

/** A pixel of the last of some frames. The frames are drawn once, and their buffers serve every later recording. */
final class PixelDebuggee implements Debuggee {
    private final Engine engine;
    private final URI uri;
    private final LaunchArguments launch;
    private final Scene scene;
    private final Player player;
    private final List<Integer> pixel;

    PixelDebuggee(Engine engine, LaunchArguments launch) {
        this.engine = engine;
        this.launch = launch;
        uri = launch.program();
        engine.choose(uri, launch.choices());
        scene = new Scene(engine, uri, launch.inputs(), launch.pass());
        List<Integer> size = scene.size();
        pixel = Objects.requireNonNullElse(launch.pixel(), List.of(size.get(0) / 2, size.get(1) / 2));
        player = new Player(scene, size.get(0), size.get(1), false, () -> false, share -> {});
        FrameState snapshot = launch.snapshot();
        if (snapshot != null) {
            player.startingFrom(snapshot.rasters()).advance(snapshot.frame());
            return;
        }
        scene.requireAllGiven(launch.pass());
        for (int number = 0; number < launch.frames(); number++) {
            player.advance(Frame.inRun(number, launch.frames(), scene.settings().time()));
        }
    }

    @Override
    public String name() {
        return "pixel " + pixel.get(0) + "," + pixel.get(1);
    }

    @Override
    public RecordedRun record() {
        Scene now = new Scene(engine, uri, launch.inputs(), launch.pass());
        StageText stage = now.shown().stages().get(0);
        Recorder recorder = new Recorder(new InvocationId(stage.program().role(), pixel.get(0), pixel.get(1), 0));
        try {
            String outcome = player.record(scene.shown(), stage, recorder).outcome();
            return new RecordedRun(stage, recorder.recording(), null, outcome);
        } catch (RunRefusal e) {
            return new RecordedRun(stage, recorder.recording(), e, "");
        }
    }
}
