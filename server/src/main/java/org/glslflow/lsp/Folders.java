package org.glslflow.lsp;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.glslflow.ide.Ide;
import org.glslflow.workspace.Index;
import org.glslflow.workspace.Uris;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** The workspace's folders, their index, and the changes on disk. */
final class Folders {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    /** Diagnostics wait this long for the index, so that in all but huge projects the first ones are already right. */
    private static final long BRIEF_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** After a checkout or a build, searching again in the background beats following each change. */
    private static final int MOST_SINGLE_CHANGES = 100;

    /** A look at the files in use that takes no longer than this is made before every request. */
    private static final long UNFELT_NANOS = TimeUnit.MICROSECONDS.toNanos(500);
    /** Looks that nothing asks for take one part in this many of the time. */
    private static final int POLL_RATIO = 50;

    private final Workspace workspace;
    private final Client client;
    private final Executor engine;
    private final Runnable onChange;
    private final boolean isTrusted;
    private final Set<Path> roots = new LinkedHashSet<>();
    private final Set<URI> changedMeanwhile = new LinkedHashSet<>();
    private @Nullable CompletableFuture<Index> indexing;
    private long indexingSince;
    private boolean hasIndex;
    private long polledAt;
    private long pollCost;

    Folders(Workspace workspace, Client client, Params initialize, Executor engine, Runnable onChange) {
        this.workspace = workspace;
        this.client = client;
        this.engine = engine;
        this.onChange = onChange;
        isTrusted =
                !initialize.has("initializationOptions.trusted") || initialize.isTrue("initializationOptions.trusted");
        roots.addAll(paths(initialize, "workspaceFolders"));
        String root = initialize.optional("rootUri", String.class);
        if (roots.isEmpty() && root != null) {
            roots.addAll(paths(Stream.of(root)));
        }
        workspace.setRoots(List.copyOf(roots), isTrusted);
    }

    /** Every file is watched, since an include may have any name and a folder's deletion is reported only as such. */
    void start() {
        if (isWatched()) {
            Map<String, Object> registration = Map.of(
                    "id", "files",
                    "method", "workspace/didChangeWatchedFiles",
                    "registerOptions", Map.of("watchers", List.of(Map.of("globPattern", "**/*"))));
            client.ask("client/registerCapability", Map.of("registrations", List.of(registration)));
        }
        index();
    }

    boolean isWatched() {
        return client.can("workspace.didChangeWatchedFiles.dynamicRegistration");
    }

    /** Looks at the files in use. No client watches those outside its folders or behind links, and some watch none. */
    void poll() {
        long start = System.nanoTime();
        boolean hasChanged = workspace.refresh();
        polledAt = System.nanoTime();
        pollCost = hasChanged ? pollCost : polledAt - start;
        if (hasChanged) {
            onChange.run();
        }
    }

    void pollIfQuick() {
        if (pollCost < UNFELT_NANOS) {
            poll();
        }
    }

    void pollIfDue() {
        if (System.nanoTime() - polledAt > POLL_RATIO * pollCost) {
            poll();
        }
    }

    /** A client that watches nothing does not tell of new files either. */
    void saved() {
        poll();
        if (!isWatched() && indexing == null) {
            index();
        }
    }

    /** Starts to look at the whole disk again, new files included, for an answer that must be complete. */
    void searchAgain() {
        poll();
        index();
    }

    void filesChanged(Params params) {
        List<URI> changed = new ArrayList<>();
        for (FileEvent event : params.list("changes", FileEvent[].class)) {
            URI uri = Uris.canonical(event.getUri());
            if (!event.getUri().contains("/.git/")
                    && (event.getType() != FileChangeType.Changed || workspace.dependsOnContentOf(uri))) {
                changed.add(uri);
            }
        }
        if (changed.size() > MOST_SINGLE_CHANGES) {
            searchAgain();
            return;
        }
        changed.forEach(workspace::changedOnDisk);
        changedMeanwhile.addAll(indexing != null ? changed : List.of());
        if (!changed.stream().allMatch(workspace::isOpen)) {
            onChange.run();
        }
    }

    void foldersChanged(Params params) {
        paths(params, "event.removed").forEach(roots::remove);
        roots.addAll(paths(params, "event.added"));
        workspace.setRoots(List.copyOf(roots), isTrusted);
        hasIndex = false;
        index();
    }

    private void index() {
        List<Path> searched = List.copyOf(roots);
        Index previous = workspace.index();
        CompletableFuture<Index> result = new CompletableFuture<>();
        indexing = result;
        indexingSince = System.nanoTime();
        Progress progress = Progress.ofIndexing(client);
        Thread thread = Ide.newThread(() -> {
            try (progress) {
                result.complete(previous.searchAgain(searched, progress::report));
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
            }
            engine.execute(this::adoptIndex);
        });
        thread.setDaemon(true);
        thread.start();
    }

    private void adoptIndex() {
        CompletableFuture<Index> result = indexing;
        if (result != null && result.isDone()) {
            indexing = null;
            hasIndex = true;
            boolean hasChanged = workspace.setIndex(result.join());
            changedMeanwhile.forEach(workspace::changedOnDisk);
            changedMeanwhile.clear();
            if (hasChanged) {
                onChange.run();
            }
        }
    }

    /** For the requests whose answer would be incomplete without it. */
    void awaitIndex(Runnable checkpoint) {
        awaitIndex(Long.MAX_VALUE, checkpoint);
    }

    void awaitIndexBriefly(Runnable checkpoint) {
        awaitIndex(hasIndex ? 0 : BRIEF_NANOS, checkpoint);
    }

    private void awaitIndex(long patience, Runnable checkpoint) {
        while (indexing != null && !indexing.isDone() && System.nanoTime() - indexingSince < patience) {
            checkpoint.run();
            LockSupport.parkNanos(POLL_NANOS);
        }
        adoptIndex();
    }

    private static List<Path> paths(Params params, String path) {
        return paths(params.list(path, WorkspaceFolder[].class).stream().map(WorkspaceFolder::getUri));
    }

    private static List<Path> paths(Stream<String> uris) {
        return uris.map(uri -> Workspace.path(Uris.canonical(uri)))
                .filter(Objects::nonNull)
                .toList();
    }
}
