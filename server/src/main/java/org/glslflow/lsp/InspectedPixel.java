package org.glslflow.lsp;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Inlay;
import org.glslflow.ide.api.Markdown;
import org.glslflow.ide.api.Refusal;
import org.glslflow.play.Frame;
import org.glslflow.play.FrameState;
import org.glslflow.play.RunRefusal;
import org.glslflow.preview.PixelRequest;
import org.glslflow.preview.PixelValues;
import org.glslflow.preview.Preview;
import org.glslflow.preview.SceneRequest;
import org.glslflow.preview.TextPlace;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * The values at one pixel, which inlay hints, hovers and traces show. A client with a preview sends them. For any other, a
 * command names the pixel, and a thread with an engine of its own runs it again after each edit. An edit drops the old values.
 */
final class InspectedPixel {
    static final String COMMAND = "glslflow.inspectPixel";

    private static final int LONGEST_REST = 200;

    /** The command's argument. */
    private record Target(
            String uri,
            List<Integer> pixel,
            @Nullable List<Integer> size,
            double time,
            @Nullable String pass) {}

    private final Workspace workspace;
    private final Documents documents;
    private final Client client;
    private final Executor engine;
    /** Counts the runs that were asked for. Only the latest is worth finishing. */
    private final AtomicLong wanted = new AtomicLong();

    private @Nullable ExecutorService worker;
    private @Nullable Target target;
    private @Nullable PixelValues values;

    InspectedPixel(Workspace workspace, Documents documents, Client client, Executor engine) {
        this.workspace = workspace;
        this.documents = documents;
        this.client = client;
        this.engine = engine;
    }

    void received(Params params) {
        show(params.has("lines") ? params.whole(PixelValues.class) : null);
    }

    /** With no argument, it stops. */
    @Nullable
    Object execute(Params params) {
        target = params.list("arguments", Target[].class).stream().findFirst().orElse(null);
        if (target != null && (target.uri == null || target.pixel == null || target.pixel.size() != 2)) {
            target = null;
            throw new Refusal(COMMAND + " takes a `uri` and a `pixel` of two numbers.");
        }
        show(null);
        run(true);
        return null;
    }

    void edited() {
        values = null;
        run(false);
    }

    /** Half-typed code is refused all the time, so only the first run says why. */
    private void run(boolean isFirst) {
        long number = wanted.incrementAndGet();
        Target asked = target;
        if (asked == null) {
            return;
        }
        Map<String, String> unsaved = new HashMap<>();
        documents.all().forEach(uri -> unsaved.put(uri.toString(), String.valueOf(workspace.text(uri))));
        SceneRequest scene = new SceneRequest(
                asked.uri, unsaved, asked.pass, asked.size, null, null, null, workspace.confinement(), null);
        worker = worker != null ? worker : Executors.newSingleThreadExecutor(InspectedPixel::daemon);
        worker.execute(() -> {
            try {
                Preview preview = new Preview(() -> wanted.get() != number);
                if (wanted.get() == number) {
                    preview.load(scene);
                    preview.restore(new FrameState(Frame.at(0, asked.time), Map.of()));
                    PixelValues found =
                            preview.valuesAt(new PixelRequest(asked.pixel.get(0), asked.pixel.get(1), null));
                    engine.execute(() -> show(wanted.get() == number ? found : values));
                }
            } catch (RunRefusal e) {
                if (isFirst) {
                    engine.execute(() -> client.warn("The shader cannot be run: " + e.getMessage()));
                }
            } catch (CancellationException e) {
                // A later run is waiting.
            }
        });
    }

    private static Thread daemon(Runnable work) {
        Thread thread = Ide.newThread(work);
        thread.setDaemon(true);
        return thread;
    }

    private void show(@Nullable PixelValues shown) {
        values = shown;
        client.refreshInlayHints();
    }

    /** Each line's result, at its end. */
    List<Inlay> inlays(Query query) {
        return values == null
                ? List.of()
                : values.lines().stream()
                        .filter(line -> isIn(line.place(), query.uri())
                                && query.range().touches(line.place().range()))
                        .map(line -> new Inlay(
                                endOf(line.place(), query),
                                line.label()
                                        + (line.turns() > 1
                                                ? " (turn " + (line.turn() + 1) + " of " + line.turns() + ")"
                                                : ""),
                                Inlay.Role.VALUE))
                        .toList();
    }

    /** Where the statement ends, if the editor's line goes on for long, as one with a whole shader in a string does. */
    private static Position endOf(TextPlace place, Query query) {
        Position lineEnd = query.text().clamp(new Position(place.endLine(), Integer.MAX_VALUE));
        return lineEnd.column() - place.endColumn() > LONGEST_REST
                ? place.range().end()
                : lineEnd;
    }

    /** A paragraph of Markdown on the variable at a position, or nothing. */
    String hover(Query query) {
        PixelValues.ValueAt found = valueAt(new Location(query.uri(), Range.at(query.position())));
        return found == null
                ? ""
                : "\n\nAt " + Markdown.text(Objects.requireNonNull(values).title()) + ": "
                        + Markdown.span(found.value());
    }

    /** A trace's label, with the value of the variable that its place starts with. */
    String withValue(String label, Location location) {
        PixelValues.ValueAt found = valueAt(location);
        return found == null ? label : label + " (" + found.name() + " is " + found.value() + ")";
    }

    private PixelValues.@Nullable ValueAt valueAt(Location location) {
        return values == null
                ? null
                : values.mentions().stream()
                        .filter(each ->
                                each.place().range().touches(location.range().start())
                                        && isIn(each.place(), location.uri()))
                        .findFirst()
                        .orElse(null);
    }

    private boolean isIn(TextPlace place, URI uri) {
        return documents.uri(place.uri()).equals(uri);
    }
}
