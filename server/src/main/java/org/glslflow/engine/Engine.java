package org.glslflow.engine;

import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.glslflow.text.Text;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Keeps the latest snapshot of each document. One thread uses it at a time. */
public final class Engine {
    private record Key(URI uri, Class<?> type) {}

    private record Snapshot(Object value, long revision) {}

    private final Workspace workspace;
    private final Map<Key, Snapshot> snapshots = new HashMap<>();
    private final Map<URI, Choices> choices = new HashMap<>();

    private final RecentUnits leftovers = new RecentUnits();

    public Engine(Workspace workspace) {
        this.workspace = workspace;
    }

    public Workspace workspace() {
        return workspace;
    }

    /** A file as GLSL, or the GLSL inside it. One that cannot be read is empty. */
    public GlslDocument document(URI uri) {
        return snapshot(
                uri,
                GlslDocument.class,
                (text, previous) -> new GlslDocument(workspace, uri, text, choices(uri), previous, leftovers));
    }

    /** How to derive a snapshot from a document's text and the snapshot before. */
    @FunctionalInterface
    public interface Derivation<T> {
        T from(Text text, @Nullable T previous);
    }

    /** A document's snapshot of some type, derived anew if anything in the workspace has changed. */
    public <T> T snapshot(URI uri, Class<T> type, Derivation<T> derivation) {
        Key key = new Key(uri, type);
        Snapshot known = snapshots.get(key);
        if (known == null || known.revision != workspace.revision()) {
            Text text = Objects.requireNonNullElseGet(workspace.text(uri), () -> Text.of(""));
            known = new Snapshot(
                    derivation.from(text, known == null ? null : type.cast(known.value)), workspace.revision());
            snapshots.put(key, known);
        }
        return type.cast(known.value);
    }

    /** Frees what is kept for the documents that are not open. */
    public void forgetClosed() {
        if (workspace.isForCommand()) {
            snapshots.values().stream()
                    .map(Snapshot::value)
                    .filter(GlslDocument.class::isInstance)
                    .forEach(document -> ((GlslDocument) document).leaveUnits());
        }
        snapshots.keySet().removeIf(key -> !workspace.isOpen(key.uri));
    }

    public Choices choices(URI uri) {
        return choices.getOrDefault(uri, Choices.NONE);
    }

    public void choose(URI uri, Choices chosen) {
        choices.put(uri, chosen);
        snapshots.replaceAll((key, snapshot) -> key.uri.equals(uri) ? new Snapshot(snapshot.value, -1) : snapshot);
    }
}
