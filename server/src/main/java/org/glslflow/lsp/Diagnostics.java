package org.glslflow.lsp;

import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticCodeDescription;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.glslflow.findings.Finding;
import org.glslflow.findings.NearbyErrors;
import org.glslflow.ide.Ide;
import org.glslflow.rules.RulePages;
import org.glslflow.workspace.FileKind;
import org.jspecify.annotations.Nullable;

/**
 * Findings, for a client that pulls them, or else pushed whenever the server is idle. The active configuration answers first.
 * If the others then change the answer, it is pushed again, or the client is asked to pull again. A second pull of the
 * same text waits for them.
 *
 * <p>Likewise, after an edit to a {@code #define} in a long file, the errors in view come first, if the rest can follow.
 */
final class Diagnostics {
    /** How long the other configurations wait for a pause, since a keystroke cannot interrupt the reading of one. */
    private static final long PAUSE_NANOS = 100_000_000;

    private static final long POLL_NANOS = 50_000;

    private final Ide ide;
    private final Documents documents;
    private final Client client;
    private final boolean pushes;
    /** The document that was edited last comes first. */
    private final Deque<URI> outdated = new ArrayDeque<>();

    private final Map<URI, List<Diagnostic>> pushed = new HashMap<>();

    /** What was last sent for each document whose other configurations are still to be compiled. */
    private final Map<URI, List<Diagnostic>> provisional = new LinkedHashMap<>();

    private final Set<URI> pulledSinceEdit = new HashSet<>();
    /** The last answer for each document, which stands in for the lines that are out of view. */
    private final Map<URI, List<Diagnostic>> answered = new HashMap<>();

    private final Set<URI> answeredInViewOnly = new HashSet<>();
    private long answeredAt;

    Diagnostics(Ide ide, Documents documents, Client client) {
        this.ide = ide;
        this.documents = documents;
        this.client = client;
        pushes = !client.pullsDiagnostics();
    }

    Map<String, Object> pull(Query query) {
        URI uri = query.uri();
        List<Diagnostic> found =
                pulledSinceEdit.contains(uri) ? complete(uri, query.checkpoint()) : first(uri, query.checkpoint());
        pulledSinceEdit.add(uri);
        return Map.of("kind", "full", "items", found);
    }

    /** Any other open document may include this one. */
    void edited(URI uri) {
        outdateAll();
        // The client pulls the new text's findings anyway.
        provisional.remove(uri);
        if (outdated.remove(uri)) {
            outdated.addFirst(uri);
            pushed.remove(uri);
        }
    }

    void closed(URI uri) {
        outdateAll();
        pushed.remove(uri);
        answered.remove(uri);
        if (pushes) {
            client.tell(
                    "textDocument/publishDiagnostics",
                    new PublishDiagnosticsParams(documents.spelling(uri), List.of()));
        }
    }

    void outdateAll() {
        pulledSinceEdit.clear();
        if (pushes) {
            outdated.clear();
            outdated.addAll(documents.all());
        }
    }

    boolean hasOutdated() {
        return !outdated.isEmpty() || !provisional.isEmpty();
    }

    /** A document on which the analysis fails is dropped until it changes, and its old findings with it. */
    void pushNext(Runnable checkpoint) {
        if (outdated.isEmpty()) {
            completeNext(checkpoint);
            return;
        }
        URI uri = outdated.remove();
        if (!documents.all().contains(uri)) {
            return;
        }
        List<Diagnostic> found = List.of();
        try {
            found = first(uri, checkpoint);
        } catch (GaveWay e) {
            outdated.addFirst(uri);
        } finally {
            if (!outdated.contains(uri)) {
                push(uri, found);
            }
        }
    }

    private void completeNext(Runnable checkpoint) {
        URI uri = provisional.keySet().iterator().next();
        List<Diagnostic> sent = provisional.remove(uri);
        try {
            checkpoint.run();
            List<Diagnostic> found = documents.all().contains(uri) ? next(uri, checkpoint) : null;
            if (found != null && pushes) {
                push(uri, found);
            } else if (found != null && !found.equals(sent)) {
                client.refreshDiagnostics();
            }
        } catch (GaveWay e) {
            provisional.put(uri, sent);
        }
    }

    /** The answer that follows a provisional one, or null if that was complete. */
    private @Nullable List<Diagnostic> next(URI uri, Runnable checkpoint) {
        if (answeredInViewOnly.contains(uri)) {
            return soFar(uri, checkpoint);
        }
        if (!ide.features(uri).hasOtherConfigurations()) {
            return null;
        }
        while (System.nanoTime() - answeredAt < PAUSE_NANOS) {
            LockSupport.parkNanos(POLL_NANOS);
            checkpoint.run();
        }
        return complete(uri, checkpoint);
    }

    private List<Diagnostic> first(URI uri, Runnable checkpoint) {
        boolean canFollow =
                (pushes || client.refreshesDiagnostics()) && ide.workspace().kind(uri) == FileKind.GLSL;
        NearbyErrors nearby = canFollow ? NearbyErrors.of(ide.engine().document(uri)) : null;
        List<Diagnostic> earlier = answered.get(uri);
        if (nearby == null || earlier == null) {
            return soFar(uri, checkpoint);
        }
        List<Diagnostic> found = new ArrayList<>(earlier);
        found.removeIf(each -> each.getSeverity() == DiagnosticSeverity.Error
                && nearby.isInView(each.getRange().getStart().getLine()));
        found.addAll(Wire.each(nearby.errors(checkpoint), this::diagnostic));
        answeredInViewOnly.add(uri);
        provisional.put(uri, found);
        return found;
    }

    private void push(URI uri, List<Diagnostic> found) {
        if (!found.equals(pushed.put(uri, found))) {
            client.tell(
                    "textDocument/publishDiagnostics",
                    new PublishDiagnosticsParams(documents.spelling(uri), found, documents.version(uri)));
        }
    }

    private List<Diagnostic> soFar(URI uri, Runnable checkpoint) {
        List<Diagnostic> found = Wire.each(ide.features(uri).localFindingsSoFar(checkpoint), this::diagnostic);
        answeredInViewOnly.remove(uri);
        answered.put(uri, found);
        provisional.put(uri, found);
        answeredAt = System.nanoTime();
        return found;
    }

    private List<Diagnostic> complete(URI uri, Runnable checkpoint) {
        List<Diagnostic> found = Wire.each(ide.features(uri).localFindings(checkpoint), this::diagnostic);
        answered.put(uri, found);
        return found;
    }

    Diagnostic diagnostic(Finding finding) {
        DiagnosticSeverity severity = switch (finding.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case INFO -> DiagnosticSeverity.Information;
            case HINT -> DiagnosticSeverity.Hint;
        };
        Diagnostic diagnostic = new Diagnostic(
                Wire.of(finding.location().range()), finding.message(), severity, "glslflow", finding.code());
        URI page = RulePages.of(finding.code());
        if (page != null) {
            diagnostic.setCodeDescription(new DiagnosticCodeDescription(page.toString()));
        }
        if (finding.tags().contains(Finding.Tag.UNNECESSARY)) {
            diagnostic.setTags(List.of(DiagnosticTag.Unnecessary));
        }
        if (!finding.related().isEmpty()) {
            diagnostic.setRelatedInformation(Wire.each(
                    finding.related(),
                    note -> new DiagnosticRelatedInformation(documents.location(note.location()), note.message())));
        }
        return diagnostic;
    }
}
