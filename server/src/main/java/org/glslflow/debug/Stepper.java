package org.glslflow.debug;

import java.util.function.Consumer;
import java.util.function.Predicate;
import org.glslflow.engine.Engine;
import org.glslflow.ir.Constant;
import org.glslflow.play.RunRefusal;
import org.glslflow.replay.Pause;
import org.glslflow.replay.RecordedRun;
import org.glslflow.replay.Timeline;
import org.glslflow.runner.machine.Recording;
import org.glslflow.shadertest.TestRun;
import org.glslflow.text.Text;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Where the author is in one recorded invocation, and the moves from there. */
final class Stepper {
    /** Why a move ended. */
    enum Arrival {
        ENTRY,
        STEP,
        BREAKPOINT,
        NAN,
        /** The run could go no further than this. */
        FAULT,
        /** It ran past the last pause. */
        END
    }

    final Timeline timeline;
    final String name;
    private final Watches watches;
    private final Breakpoints breakpoints;
    private final Consumer<String> log;
    private @Nullable Pause firstNan;
    private int index = -1;

    Stepper(Engine engine, LaunchArguments launch, Breakpoints breakpoints, Consumer<String> log) {
        this.breakpoints = breakpoints;
        this.log = log;
        Workspace workspace = engine.workspace();
        launch.unsaved()
                .forEach((path, text) -> workspace.open(LaunchArguments.uriOf(path), null, Text.of(text.toString())));
        if (!launch.program().toString().endsWith("/") && workspace.text(launch.program()) == null) {
            throw new RunRefusal(null, launch.program().getPath() + " cannot be read");
        }
        Debuggee debuggee = launch.program().toString().endsWith(TestRun.SUFFIX)
                ? new TestDebuggee(workspace, launch)
                : new PixelDebuggee(engine, launch);
        name = debuggee.name();
        RecordedRun run = debuggee.record();
        Recording recording = run.recording();
        if (recording == null) {
            throw run.refusal() != null ? run.refusal() : new RunRefusal(null, "the shader does not run for " + name);
        }
        timeline = new Timeline(run, recording);
        watches = new Watches(workspace, debuggee, timeline);
    }

    void stopOnNan(boolean stops) {
        firstNan = stops ? timeline.firstNan() : null;
    }

    /** Null before the start and after the end. */
    @Nullable
    Pause pause() {
        return index >= 0 && index < timeline.size() ? timeline.get(index) : null;
    }

    Constant evaluate(Pause at, String expression) {
        return watches.valueAt(at, expression);
    }

    Arrival enter() {
        Arrival arrival = stepIn();
        return arrival == Arrival.STEP ? Arrival.ENTRY : arrival;
    }

    Arrival stepIn() {
        return move(1, pause -> true);
    }

    Arrival stepOver() {
        int depth = depth();
        return move(1, pause -> pause.depth() < depth || (pause.depth() == depth && !pause.isResumed()));
    }

    Arrival stepOut() {
        int depth = depth();
        return move(1, pause -> pause.depth() < depth);
    }

    Arrival stepBack() {
        int depth = depth();
        return move(-1, pause -> pause.depth() <= depth && !pause.isResumed());
    }

    /** In a direction, 1 or -1, until something pauses it. */
    Arrival run(int direction) {
        return move(direction, pause -> false);
    }

    private int depth() {
        Pause pause = pause();
        return pause == null ? Integer.MAX_VALUE : pause.depth();
    }

    private Arrival move(int direction, Predicate<Pause> isGoal) {
        boolean wasLast = index == timeline.size() - 1;
        for (index += direction; index >= 0 && index < timeline.size(); index += direction) {
            Pause pause = timeline.get(index);
            if (pause == firstNan) {
                return Arrival.NAN;
            } else if (breakpoints.holdAt(pause, timeline, watches, direction > 0 ? log : message -> {})) {
                return Arrival.BREAKPOINT;
            } else if (isGoal.test(pause)) {
                return Arrival.STEP;
            }
        }
        if (index < 0) {
            index = 0;
            return Arrival.ENTRY;
        } else if (timeline.run.refusal() != null && !wasLast) {
            index = timeline.size() - 1;
            return Arrival.FAULT;
        }
        return Arrival.END;
    }
}
