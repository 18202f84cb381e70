package org.glslflow.debug;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.ir.Constant;
import org.glslflow.play.RunRefusal;
import org.glslflow.play.ShownExpression;
import org.glslflow.replay.Pause;
import org.glslflow.replay.RecordedRun;
import org.glslflow.replay.SourceStatement;
import org.glslflow.replay.Timeline;
import org.glslflow.replay.VisibleValues;
import org.glslflow.runner.compile.ProbePoint;
import org.glslflow.runner.machine.RecordedStep;
import org.glslflow.runner.machine.Recording;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Workspace;

/**
 * Evaluates any expression at a pause. It is written into the shader before the pause's statement, and the invocation is
 * recorded again, which gives its value for every turn of that statement at once.
 */
final class Watches {
    private record Watch(SourceStatement statement, String expression) {}

    private final Workspace workspace;
    private final Debuggee debuggee;
    private final Timeline timeline;
    private final Map<Watch, List<Constant>> known = new HashMap<>();

    Watches(Workspace workspace, Debuggee debuggee, Timeline timeline) {
        this.workspace = workspace;
        this.debuggee = debuggee;
        this.timeline = timeline;
    }

    /** Throws a {@link RunRefusal} that says why if it has no value there. */
    Constant valueAt(Pause pause, String expression) {
        Constant variable = new VisibleValues(timeline, pause).named(expression.strip());
        if (variable != null) {
            return variable;
        }
        List<Constant> turns = known.computeIfAbsent(new Watch(pause.statement(), expression), this::evaluate);
        if (pause.turn() >= turns.size()) {
            throw new RunRefusal(null, "`" + expression + "` has no value here");
        }
        return turns.get(pause.turn());
    }

    private List<Constant> evaluate(Watch watch) {
        URI uri = watch.statement.source().uri();
        List<TextEdit> edits = new ArrayList<>();
        for (TextEdit edit : watch.statement.inserting(ShownExpression.marked(watch.expression))) {
            List<TextEdit> spelled = watch.statement.source().inDocument(edit);
            if (spelled == null) {
                throw new RunRefusal(null, "`" + watch.expression + "` cannot be written in this literal");
            }
            edits.addAll(spelled);
        }
        Text own = Objects.requireNonNull(workspace.text(uri));
        workspace.change(uri, own.edited(edits));
        try {
            return valuesIn(debuggee.record(), watch.expression);
        } catch (RunRefusal e) {
            // Its place is in text that the author never sees.
            throw new RunRefusal(null, String.valueOf(e.getMessage()));
        } finally {
            workspace.change(uri, own);
        }
    }

    private List<Constant> valuesIn(RecordedRun run, String expression) {
        Recording recording = run.recording();
        if (recording == null || (run.refusal() == null && !storesAsBefore(recording))) {
            throw new RunRefusal(null, "`" + expression + "` would change what the shader computes");
        }
        List<Constant> values = new ArrayList<>();
        List<RecordedStep> steps = recording.steps();
        for (int i = 1; i < steps.size(); i++) {
            Constant value = steps.get(i).value();
            if (steps.get(i).event() == ProbePoint.Event.EVALUATION
                    && value != null
                    && ShownExpression.isMarked(run.stage(), steps.get(i - 1).site())) {
                values.add(value);
            }
        }
        return values;
    }

    /** Whether it has all the stores of the plain run, in order. The watch's own calls may add more. */
    private boolean storesAsBefore(Recording watched) {
        Iterator<RecordedStep> candidates = watched.steps().iterator();
        for (RecordedStep store : timeline.recording.steps()) {
            boolean isFound = store.event() != ProbePoint.Event.ASSIGNMENT;
            while (!isFound && candidates.hasNext()) {
                RecordedStep other = candidates.next();
                isFound = other.event() == store.event()
                        && other.name().equals(store.name())
                        && String.valueOf(other.value()).equals(String.valueOf(store.value()));
            }
            if (!isFound) {
                return false;
            }
        }
        return true;
    }
}
