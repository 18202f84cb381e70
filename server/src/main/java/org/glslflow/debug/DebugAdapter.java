package org.glslflow.debug;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.ContinueResponse;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ExceptionBreakpointsFilter;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.ReverseContinueArguments;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsResponse;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.Thread;
import org.eclipse.lsp4j.debug.ThreadsResponse;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.glslflow.engine.Engine;
import org.glslflow.ide.Ide;
import org.glslflow.ir.Constant;
import org.glslflow.play.RunRefusal;
import org.glslflow.replay.Pause;
import org.glslflow.replay.VisibleValues;
import org.glslflow.text.Location;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Serves the Debug Adapter Protocol. One thread reads a request, answers it, and then sends the events that it caused. */
public final class DebugAdapter implements IDebugProtocolServer {
    private static final int THREAD = 1;
    private static final String NAN_FILTER = "nan";

    private final Engine engine;
    private final Breakpoints breakpoints = new Breakpoints();
    private final ValueTree values = new ValueTree();
    private final Queue<Consumer<IDebugProtocolClient>> events = new ArrayDeque<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private @Nullable IDebugProtocolClient client;
    private @Nullable Stepper stepper;
    private @Nullable Boolean stopsOnEntry;
    private boolean isConfigured;
    private boolean isDisconnected;
    private boolean stopsOnNan;
    private int firstLine = 1;
    private int firstColumn = 1;

    private DebugAdapter(Engine engine) {
        this.engine = engine;
    }

    /** Returns once the client has disconnected, or its input has ended. */
    public static void serve(Engine engine, InputStream in, OutputStream out) {
        DebugAdapter adapter = new DebugAdapter(engine);
        ExecutorService reader = Executors.newSingleThreadExecutor(Ide::newThread);
        Launcher<IDebugProtocolClient> launcher =
                DSPLauncher.createServerLauncher(adapter, in, out, reader, adapter::sendingEventsAfter);
        adapter.client = launcher.getRemoteProxy();
        Future<?> unused = launcher.startListening();
        reader.execute(() -> adapter.ended.complete(true));
        reader.shutdown();
        adapter.ended.join();
    }

    private MessageConsumer sendingEventsAfter(MessageConsumer next) {
        return message -> {
            next.consume(message);
            while (message instanceof RequestMessage && client != null && !events.isEmpty()) {
                events.remove().accept(client);
            }
            if (message instanceof RequestMessage && isDisconnected) {
                ended.complete(true);
            }
        };
    }

    @Override
    public CompletableFuture<Capabilities> initialize(InitializeRequestArguments arguments) {
        firstLine = Boolean.FALSE.equals(arguments.getLinesStartAt1()) ? 0 : 1;
        firstColumn = Boolean.FALSE.equals(arguments.getColumnsStartAt1()) ? 0 : 1;
        ExceptionBreakpointsFilter nan = new ExceptionBreakpointsFilter();
        nan.setFilter(NAN_FILTER);
        nan.setLabel("First NaN");
        Capabilities offered = new Capabilities();
        offered.setExceptionBreakpointFilters(new ExceptionBreakpointsFilter[] {nan});
        offered.setSupportsConfigurationDoneRequest(true);
        offered.setSupportsConditionalBreakpoints(true);
        offered.setSupportsHitConditionalBreakpoints(true);
        offered.setSupportsLogPoints(true);
        offered.setSupportsStepBack(true);
        offered.setSupportsEvaluateForHovers(true);
        events.add(IDebugProtocolClient::initialized);
        return completedFuture(offered);
    }

    @Override
    public CompletableFuture<Void> launch(Map<String, Object> arguments) {
        return done(() -> {
            LaunchArguments launch = new LaunchArguments(arguments);
            stopsOnEntry = launch.stopsOnEntry();
            stepper = new Stepper(engine, launch, breakpoints, this::log);
            stepper.stopOnNan(stopsOnNan);
            startIfReady();
        });
    }

    @Override
    public CompletableFuture<Void> configurationDone(@Nullable ConfigurationDoneArguments arguments) {
        isConfigured = true;
        return done(this::startIfReady);
    }

    private void startIfReady() {
        if (isConfigured && stepper != null) {
            boolean enters = requireNonNullElse(stopsOnEntry, breakpoints.isEmpty() && !stopsOnNan);
            move(own -> enters ? own.enter() : own.run(1));
        }
    }

    @Override
    public CompletableFuture<Void> disconnect(@Nullable DisconnectArguments arguments) {
        return done(() -> isDisconnected = true);
    }

    @Override
    public CompletableFuture<SetBreakpointsResponse> setBreakpoints(SetBreakpointsArguments arguments) {
        URI uri = LaunchArguments.uriOf(requireNonNullElse(arguments.getSource().getPath(), ""));
        List<Breakpoints.Request> requests = Stream.of(
                        requireNonNullElse(arguments.getBreakpoints(), new SourceBreakpoint[0]))
                .map(given -> new Breakpoints.Request(
                        given.getLine() - firstLine,
                        requireNonNullElse(given.getCondition(), ""),
                        requireNonNullElse(given.getHitCondition(), ""),
                        requireNonNullElse(given.getLogMessage(), "")))
                .toList();
        breakpoints.set(uri, requests);
        SetBreakpointsResponse response = new SetBreakpointsResponse();
        response.setBreakpoints(
                requests.stream().map(request -> placed(uri, request)).toArray(Breakpoint[]::new));
        return completedFuture(response);
    }

    private Breakpoint placed(URI uri, Breakpoints.Request request) {
        Integer line =
                stepper == null ? Integer.valueOf(request.line()) : Breakpoints.lineOf(uri, request, stepper.timeline);
        boolean hasValidTurn = request.turn().matches("\\s*\\d*\\s*");
        Breakpoint breakpoint = new Breakpoint();
        breakpoint.setVerified(line != null && hasValidTurn);
        breakpoint.setLine(requireNonNullElse(line, request.line()) + firstLine);
        breakpoint.setMessage(
                line == null
                        ? "This shader has no statement here."
                        : hasValidTurn ? null : "A hit count must be a number.");
        return breakpoint;
    }

    @Override
    public CompletableFuture<SetExceptionBreakpointsResponse> setExceptionBreakpoints(
            SetExceptionBreakpointsArguments arguments) {
        stopsOnNan = Arrays.asList(arguments.getFilters()).contains(NAN_FILTER);
        if (stepper != null) {
            stepper.stopOnNan(stopsOnNan);
        }
        return completedFuture(new SetExceptionBreakpointsResponse());
    }

    @Override
    public CompletableFuture<ContinueResponse> continue_(ContinueArguments arguments) {
        return done(() -> move(own -> own.run(1))).thenApply(nothing -> new ContinueResponse());
    }

    @Override
    public CompletableFuture<Void> reverseContinue(ReverseContinueArguments arguments) {
        return done(() -> move(own -> own.run(-1)));
    }

    @Override
    public CompletableFuture<Void> next(NextArguments arguments) {
        return done(() -> move(Stepper::stepOver));
    }

    @Override
    public CompletableFuture<Void> stepIn(StepInArguments arguments) {
        return done(() -> move(Stepper::stepIn));
    }

    @Override
    public CompletableFuture<Void> stepOut(StepOutArguments arguments) {
        return done(() -> move(Stepper::stepOut));
    }

    @Override
    public CompletableFuture<Void> stepBack(StepBackArguments arguments) {
        return done(() -> move(Stepper::stepBack));
    }

    private void move(Function<Stepper, Stepper.Arrival> move) {
        values.clear();
        Stepper.Arrival arrival = move.apply(stepper());
        RunRefusal refusal = stepper().timeline.run.refusal();
        if (arrival == Stepper.Arrival.END) {
            log(refusal != null ? explain(refusal) : stepper().timeline.run.outcome());
            events.add(to -> to.terminated(new TerminatedEventArguments()));
            return;
        }
        StoppedEventArguments stopped = new StoppedEventArguments();
        stopped.setThreadId(THREAD);
        stopped.setAllThreadsStopped(true);
        stopped.setReason(
                switch (arrival) {
                    case ENTRY -> "entry";
                    case BREAKPOINT -> "breakpoint";
                    case NAN, FAULT -> "exception";
                    default -> "step";
                });
        if (arrival == Stepper.Arrival.NAN || arrival == Stepper.Arrival.FAULT) {
            stopped.setDescription(
                    refusal == null || arrival == Stepper.Arrival.NAN
                            ? "This statement makes the first NaN"
                            : explain(refusal));
            stopped.setText(stopped.getDescription());
        }
        events.add(to -> to.stopped(stopped));
    }

    @Override
    public CompletableFuture<ThreadsResponse> threads() {
        Thread thread = new Thread();
        thread.setId(THREAD);
        thread.setName(stepper == null ? "shader" : stepper.name);
        ThreadsResponse response = new ThreadsResponse();
        response.setThreads(new Thread[] {thread});
        return completedFuture(response);
    }

    /** A frame's id is its place in this list, from 1. */
    private List<Pause> calls() {
        return Stream.iterate(stepper().pause(), Objects::nonNull, Pause::caller)
                .toList();
    }

    private Pause call(@Nullable Integer id) {
        List<Pause> calls = calls();
        int index = id == null ? 0 : id - 1;
        if (index < 0 || index >= calls.size()) {
            throw new RunRefusal(null, "the shader is not paused there");
        }
        return calls.get(index);
    }

    @Override
    public CompletableFuture<StackTraceResponse> stackTrace(StackTraceArguments arguments) {
        return answer(() -> {
            List<StackFrame> frames = new ArrayList<>();
            calls().forEach(pause -> frames.add(frame(pause, frames.size() + 1)));
            StackTraceResponse response = new StackTraceResponse();
            response.setTotalFrames(frames.size());
            int levels = requireNonNullElse(arguments.getLevels(), 0);
            response.setStackFrames(frames.stream()
                    .skip(requireNonNullElse(arguments.getStartFrame(), 0))
                    .limit(levels > 0 ? levels : frames.size())
                    .toArray(StackFrame[]::new));
            return response;
        });
    }

    private StackFrame frame(Pause pause, int id) {
        Location location = pause.statement().location();
        Source source = new Source();
        source.setName(FileKind.name(location.uri()));
        source.setPath(String.valueOf(Workspace.path(location.uri())));
        StackFrame frame = new StackFrame();
        frame.setId(id);
        frame.setName(pause.stack().routine().name());
        frame.setSource(source);
        frame.setLine(location.range().start().line() + firstLine);
        frame.setColumn(location.range().start().column() + firstColumn);
        return frame;
    }

    @Override
    public CompletableFuture<ScopesResponse> scopes(ScopesArguments arguments) {
        return answer(() -> {
            VisibleValues own = new VisibleValues(stepper().timeline, call(arguments.getFrameId()));
            VisibleValues now = new VisibleValues(stepper().timeline, call(null));
            ScopesResponse response = new ScopesResponse();
            response.setScopes(new Scope[] {
                scope("Locals", own::locals),
                scope("Outputs and globals", now::globals),
                scope("Inputs and uniforms", now::inputs)
            });
            return response;
        });
    }

    private Scope scope(String name, Supplier<Map<String, @Nullable Constant>> variables) {
        Scope scope = new Scope();
        scope.setName(name);
        scope.setVariablesReference(values.add(variables));
        return scope;
    }

    @Override
    public CompletableFuture<VariablesResponse> variables(VariablesArguments arguments) {
        VariablesResponse response = new VariablesResponse();
        response.setVariables(values.childrenOf(arguments.getVariablesReference()));
        return completedFuture(response);
    }

    @Override
    public CompletableFuture<EvaluateResponse> evaluate(EvaluateArguments arguments) {
        return answer(() -> {
            String expression = arguments.getExpression();
            Variable value = values.describe(expression, stepper().evaluate(call(arguments.getFrameId()), expression));
            EvaluateResponse response = new EvaluateResponse();
            response.setResult(value.getValue());
            response.setType(value.getType());
            response.setVariablesReference(value.getVariablesReference());
            return response;
        });
    }

    private Stepper stepper() {
        if (stepper == null) {
            throw new RunRefusal(null, "no shader has been launched");
        }
        return stepper;
    }

    private void log(String line) {
        OutputEventArguments output = new OutputEventArguments();
        output.setCategory("console");
        output.setOutput(line + "\n");
        events.add(to -> to.output(output));
    }

    private static String explain(RunRefusal refusal) {
        Location at = refusal.location();
        return (at == null
                        ? ""
                        : FileKind.name(at.uri()) + ":" + (at.range().start().line() + 1) + ": ")
                + refusal.getMessage();
    }

    private static CompletableFuture<Void> done(Runnable work) {
        return answer(() -> {
                    work.run();
                    return true;
                })
                .thenAccept(ignored -> {});
    }

    private static <T> CompletableFuture<T> answer(Supplier<T> work) {
        try {
            return completedFuture(work.get());
        } catch (RunRefusal e) {
            return CompletableFuture.failedFuture(
                    new ResponseErrorException(new ResponseError(ResponseErrorCode.RequestFailed, explain(e), null)));
        }
    }
}
