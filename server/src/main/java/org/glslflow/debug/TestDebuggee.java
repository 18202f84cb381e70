package org.glslflow.debug;

import java.net.URI;
import java.util.List;
import java.util.Objects;
import org.glslflow.play.RunRefusal;
import org.glslflow.play.StageText;
import org.glslflow.replay.RecordedRun;
import org.glslflow.runner.compile.StageProgram;
import org.glslflow.runner.machine.InvocationId;
import org.glslflow.runner.machine.Recorder;
import org.glslflow.shadertest.TestResult;
import org.glslflow.shadertest.TestRun;
import org.glslflow.workspace.Workspace;

/** A compute invocation of a shader test or, if a pixel is named, that pixel: in the last command that runs it. */
final class TestDebuggee implements Debuggee {
    private final Workspace workspace;
    private final URI uri;
    private final InvocationId invocation;

    TestDebuggee(Workspace workspace, LaunchArguments launch) {
        this.workspace = workspace;
        uri = launch.program();
        List<Integer> pixel = launch.pixel();
        List<Integer> id = launch.invocation();
        invocation = pixel != null
                ? InvocationId.pixel(pixel.get(0), pixel.get(1))
                : new InvocationId(StageProgram.Role.COMPUTE, id.get(0), id.get(1), id.get(2));
    }

    @Override
    public String name() {
        return invocation.toString();
    }

    @Override
    public RecordedRun record() {
        Recorder recorder = new Recorder(invocation);
        TestResult result = TestRun.run(workspace, uri, Objects.requireNonNull(workspace.text(uri)), recorder, false);
        String outcome = result.message().isEmpty() ? "The test passes." : result.message();
        StageText stage = result.stages().stream()
                .filter(each -> each.program().role() == invocation.stage())
                .findFirst()
                .orElseThrow(() -> new RunRefusal(
                        null, result.message().isEmpty() ? "no shader of the test runs for " + name() : outcome));
        return new RecordedRun(stage, recorder.recording(), null, outcome);
    }
}
