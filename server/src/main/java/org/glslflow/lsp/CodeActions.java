package org.glslflow.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.glslflow.edit.Fix;
import org.glslflow.ide.api.Refusal;
import org.glslflow.text.TextEdit;

/**
 * Code actions. For a client that can resolve them, an edit is built only once it is chosen: the action carries the
 * request that it answered, which is then asked again.
 */
final class CodeActions {
    private final Documents documents;
    private final Contexts contexts;
    private final boolean isLazy;

    CodeActions(Documents documents, Client client, Contexts contexts) {
        this.contexts = contexts;
        this.documents = documents;
        isLazy = client.lists("textDocument.codeAction.resolveSupport.properties", "edit");
    }

    List<CodeAction> offer(Query query) {
        List<String> only = query.params().list("context.only", String[].class);
        // A source action reads the whole file, so it is not built each time that the cursor moves.
        boolean wantsSource = only.stream().anyMatch(kind -> isWithin(kind, "source"));
        List<Fix> fixes = new ArrayList<>();
        if (only.isEmpty() || !only.stream().allMatch(kind -> isWithin(kind, "source"))) {
            fixes.addAll(query.features().fixes(query.range()));
        }
        if (wantsSource || (only.isEmpty() && !isAutomatic(query))) {
            fixes.addAll(query.features().fileFixes());
        }
        List<CodeAction> actions = new ArrayList<>(contexts.actions(query));
        for (Fix fix : fixes) {
            boolean isWanted = only.isEmpty() || only.stream().anyMatch(kind -> isWithin(fix.kind().id, kind));
            if (isWanted && (isLazy || !fix.edits().isEmpty())) {
                actions.add(action(query, fix, fixes));
            }
        }
        return actions;
    }

    private static boolean isAutomatic(Query query) {
        return Integer.valueOf(2).equals(query.params().optional("context.triggerKind", Integer.class));
    }

    private static boolean isWithin(String kind, String family) {
        return family.isEmpty() || kind.equals(family) || kind.startsWith(family + ".");
    }

    private CodeAction action(Query query, Fix fix, List<Fix> all) {
        CodeAction action = new CodeAction(fix.title());
        action.setKind(fix.kind().id);
        if (isLazy) {
            action.setData(Map.of(
                    "uri", documents.spelling(query.uri()),
                    "version", String.valueOf(documents.version(query.uri())),
                    "range", Wire.of(query.range()),
                    "namesake", titled(all, fix.title()).indexOf(fix)));
        } else {
            action.setEdit(documents.edit(Map.of(query.uri(), fix.edits()), null));
        }
        return action;
    }

    CodeAction resolve(Query query) {
        Params params = query.params();
        CodeAction action = params.whole(CodeAction.class);
        if (!params.get("data.version", String.class).equals(String.valueOf(documents.version(query.uri())))) {
            throw Server.error(ResponseErrorCode.ContentModified, "The document has changed.");
        }
        List<Fix> fixes = isWithin(params.get("kind", String.class), "source")
                ? query.features().fileFixes()
                : query.features().fixes(query.range("data.range"));
        List<Fix> namesakes = titled(fixes, action.getTitle());
        int index = params.get("data.namesake", Integer.class);
        List<TextEdit> edits =
                index >= 0 && index < namesakes.size() ? namesakes.get(index).edits() : List.of();
        if (edits.isEmpty() && !isWithin(action.getKind(), "source")) {
            throw new Refusal("This cannot be done here without changing what the shader computes.");
        }
        action.setEdit(documents.edit(edits.isEmpty() ? Map.of() : Map.of(query.uri(), edits), null));
        return action;
    }

    private static List<Fix> titled(List<Fix> fixes, String title) {
        return fixes.stream().filter(fix -> fix.title().equals(title)).toList();
    }
}
