package org.glslflow.engine;

import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.glslflow.text.Text;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Keeps the latest snapshot of each document. One thread uses it at a time. */
public final class Engine {
    /** A command keeps so many closed documents, since a header or another stage will want the units of one. */
    private static final int MOST_CLOSED = 2;

    /** So many documents keep the analyses of their functions. In a large pack these weigh 5 MB for each. */
    private static final int MOST_IN_FOCUS = 3;

    private record Key(URI uri, Class<?> type) {}

    private record Snapshot(Object value, long revision) {}

    private final Workspace workspace;
    /** The least recently used first. */
    private final Map<Key, Snapshot> snapshots = new LinkedHashMap<>(16, 0.75f, true);

    private final Map<URI, Choices> choices = new HashMap<>();

    private final RecentUnits recent = new RecentUnits();

    /** The documents that were last asked about, the latest last. */
    private final Set<URI> inFocus = new LinkedHashSet<>();

    public Engine(Workspace workspace) {
        this.workspace = workspace;
    }

    public Workspace workspace() {
        return workspace;
    }

    /** A file as GLSL, or the GLSL inside it. One that cannot be read is empty. */
    public GlslDocument document(URI uri) {
        return snapshot(uri, GlslDocument.class, (text, previous) -> {
            if (previous == null && !workspace.isForCommand()) {
                lendOpenUnits();
            }
            GlslDocument includer = previous == null ? includerOf(uri, text) : null;
            return new GlslDocument(workspace, uri, text, choices(uri), previous, recent, includer);
        });
    }

    /** A new document starts from the units of the open ones, so that they keep one copy of the headers that they read alike. */
    private void lendOpenUnits() {
        for (URI open : workspace.openDocuments()) {
            Snapshot known = snapshots.get(new Key(open, GlslDocument.class));
            if (known != null) {
                ((GlslDocument) known.value).leaveUnits();
            }
        }
    }

    /** In a command, a header takes its includer's units as they are, so a shader is compiled once for all its headers. */
    private @Nullable GlslDocument includerOf(URI header, Text text) {
        URI includer = workspace.isForCommand() && choices.isEmpty()
                ? workspace.includes().firstRootOf(header, text)
                : null;
        Text includerText = includer == null || includer.equals(header) ? null : workspace.text(includer);
        return includer == null
                        || includerText == null
                        || workspace.includes().firstRootOf(includer, includerText) != null
                ? null
                : document(includer);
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

    /**
     * Notes that questions about a document are to come, and frees the analyses of those that have had none for a while. Their
     * findings and summaries stay, so an open file that nobody looks at costs neither memory for them nor work.
     */
    public void focusOn(URI uri) {
        if (workspace.isForCommand()) {
            return;
        }
        inFocus.remove(uri);
        inFocus.add(uri);
        if (inFocus.size() <= MOST_IN_FOCUS) {
            return;
        }
        inFocus.remove(inFocus.iterator().next());
        snapshots.forEach((key, snapshot) -> {
            if (!inFocus.contains(key.uri) && snapshot.value instanceof GlslDocument document) {
                document.plannedUnits().forEach(Unit::forgetDetails);
            }
        });
    }

    /** Frees what is kept for the documents that are not open, but for a command's last few shaders. */
    public void forgetClosed() {
        if (!workspace.isForCommand()) {
            recent.clear();
        }
        List<Key> closed = snapshots.keySet().stream()
                .filter(key -> !workspace.isOpen(key.uri))
                .toList();
        for (int i = 0; i < closed.size(); i++) {
            Snapshot snapshot = Objects.requireNonNull(snapshots.remove(closed.get(i)));
            if (workspace.isForCommand() && snapshot.value instanceof GlslDocument document) {
                document.leaveUnits();
                if (i >= closed.size() - MOST_CLOSED && !document.isHeader()) {
                    snapshots.put(closed.get(i), snapshot);
                }
            }
        }
    }

    public Choices choices(URI uri) {
        return choices.getOrDefault(uri, Choices.NONE);
    }

    public void choose(URI uri, Choices chosen) {
        choices.put(uri, chosen);
        snapshots.replaceAll((key, snapshot) -> key.uri.equals(uri) ? new Snapshot(snapshot.value, -1) : snapshot);
    }
}
