package org.glslflow.lsp;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.glslflow.edit.Fix;
import org.glslflow.findings.Finding;
import org.glslflow.ide.api.Refusal;
import org.glslflow.ide.context.Ignoring;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Code actions. For a client that can resolve them, an edit is built only once it is chosen: the action carries the
 * request that it answered, which is then asked again. Other clients get the edit at once, or a command.
 */
final class CodeActions {
    static final String APPLY = "glslflow.applyEdit";

    private final Workspace workspace;
    private final Documents documents;
    private final Client client;
    private final Contexts contexts;
    private final Diagnostics diagnostics;
    private final boolean takesLiterals;
    private final boolean isLazy;

    CodeActions(Workspace workspace, Documents documents, Client client, Contexts contexts, Diagnostics diagnostics) {
        this.workspace = workspace;
        this.documents = documents;
        this.client = client;
        this.contexts = contexts;
        this.diagnostics = diagnostics;
        takesLiterals = client.has("textDocument.codeAction.codeActionLiteralSupport");
        isLazy = takesLiterals && client.lists("textDocument.codeAction.resolveSupport.properties", "edit");
    }

    List<Object> offer(Query query) {
        List<String> only = query.params().list("context.only", String[].class);
        Predicate<Fix.Kind> isWanted =
                kind -> only.isEmpty() || only.stream().anyMatch(each -> isWithin(kind.id, each));
        List<Fix> fixes = new ArrayList<>();
        List<Finding> findings = new ArrayList<>();
        if (only.isEmpty() || !only.stream().allMatch(kind -> isWithin(kind, "source"))) {
            query.features().localFindingsSoFar(query.checkpoint()).stream()
                    .filter(finding -> finding.location().range().touches(query.range()))
                    .forEach(findings::add);
            fixes.addAll(query.features().fixes(query.range(), query.checkpoint()));
        }
        // A source action reads the whole file, so it is not built each time that the cursor moves.
        if (only.stream().anyMatch(kind -> isWithin(kind, "source")) || (only.isEmpty() && !isAutomatic(query))) {
            fixes.addAll(query.features().fileFixes(query.checkpoint()));
        }
        List<Object> actions = new ArrayList<>();
        contexts.actions(query).forEach(action -> actions.add(takesLiterals ? action : action.getCommand()));
        Set<Finding> uncured = new HashSet<>(findings);
        for (Fix fix : fixes) {
            // Unless it is asked for by name, the fix of a whole file is not worth building for a menu.
            boolean isCommand = !isLazy && only.isEmpty() && isWithin(fix.kind().id, "source");
            if (isWanted.test(fix.kind())
                    && (isLazy || isCommand || !fix.edits().isEmpty())) {
                List<Finding> cured =
                        findings.stream().filter(finding -> cures(fix, finding)).toList();
                Map<String, Object> action = action(fix.title(), fix.kind(), cured);
                // The first cure of a finding is the likeliest.
                if (uncured.removeAll(cured)) {
                    action.put("isPreferred", true);
                }
                if (isLazy || isCommand) {
                    addData(action, query, titled(fixes, fix.title()).indexOf(fix));
                } else {
                    action.put("edit", edit(query, fix.edits()));
                }
                actions.add(forClient(action));
            }
        }
        if (isWanted.test(Fix.Kind.QUICK_FIX)) {
            addIgnoring(findings, actions);
        }
        return actions;
    }

    private static boolean cures(Fix fix, Finding finding) {
        return finding.code().equals(fix.cures())
                || !titled(finding.fixes(), fix.title()).isEmpty();
    }

    private void addIgnoring(List<Finding> findings, List<Object> actions) {
        Set<String> titles = new HashSet<>();
        for (Finding finding : findings) {
            for (Ignoring.Edit way : Ignoring.of(finding, workspace)) {
                Object edit = workspace.text(way.file()) == null
                        ? documents.creation(way.file(), way.edit())
                        : documents.edit(Map.of(way.file(), List.of(way.edit())), null);
                if (edit != null && titles.add(way.title())) {
                    Map<String, Object> action = action(way.title(), Fix.Kind.QUICK_FIX, List.of(finding));
                    action.put("edit", edit);
                    actions.add(forClient(action));
                }
            }
        }
    }

    private static boolean isAutomatic(Query query) {
        return Integer.valueOf(2).equals(query.params().optional("context.triggerKind", Integer.class));
    }

    private static boolean isWithin(String kind, String family) {
        return family.isEmpty() || kind.equals(family) || kind.startsWith(family + ".");
    }

    private Map<String, Object> action(String title, Fix.Kind kind, List<Finding> findings) {
        Map<String, Object> action = new HashMap<>(Map.of("title", title, "kind", kind.id));
        if (!findings.isEmpty()) {
            action.put("diagnostics", Wire.each(findings, diagnostics::diagnostic));
        }
        return action;
    }

    private void addData(Map<String, Object> action, Query query, int namesake) {
        action.put(
                "data",
                Map.of(
                        "uri", documents.spelling(query.uri()),
                        "version", String.valueOf(documents.version(query.uri())),
                        "range", Wire.of(query.range()),
                        "namesake", namesake));
    }

    /** What a client cannot take as it is becomes a command, whose argument is the action. */
    private Object forClient(Map<String, Object> action) {
        if (takesLiterals && (isLazy || action.containsKey("edit"))) {
            return action;
        }
        Object title = Objects.requireNonNull(action.get("title"));
        Map<String, Object> command = Map.of("title", title, "command", APPLY, "arguments", List.of(action));
        return takesLiterals
                ? Map.of("title", title, "kind", Objects.requireNonNull(action.get("kind")), "command", command)
                : command;
    }

    private Object edit(Query query, List<TextEdit> edits) {
        return documents.edit(edits.isEmpty() ? Map.of() : Map.of(query.uri(), edits), null);
    }

    @Nullable
    Object apply(Params action, Supplier<Query> query) {
        Object edit = action.has("edit")
                ? action.get("edit", JsonObject.class)
                : resolve(query.get()).get("edit");
        client.ask("workspace/applyEdit", Map.of("edit", Objects.requireNonNull(edit)));
        return null;
    }

    Map<String, Object> resolve(Query query) {
        Params params = query.params();
        if (!params.get("data.version", String.class).equals(String.valueOf(documents.version(query.uri())))) {
            throw Server.error(ResponseErrorCode.ContentModified, "The document has changed.");
        }
        boolean isSource = isWithin(params.get("kind", String.class), "source");
        List<Fix> fixes = isSource
                ? query.features().fileFixes(query.checkpoint())
                : query.features().fixes(query.range("data.range"), query.checkpoint());
        List<Fix> namesakes = titled(fixes, params.get("title", String.class));
        int index = params.get("data.namesake", Integer.class);
        List<TextEdit> edits =
                index >= 0 && index < namesakes.size() ? namesakes.get(index).edits() : List.of();
        if (edits.isEmpty() && !isSource) {
            throw new Refusal("This cannot be done here without changing what the shader computes.");
        }
        Map<String, Object> action =
                new HashMap<>(params.whole(JsonObject.class).asMap());
        action.put("edit", edit(query, edits));
        return action;
    }

    private static List<Fix> titled(List<Fix> fixes, String title) {
        return fixes.stream().filter(fix -> fix.title().equals(title)).toList();
    }
}
