package org.glslflow.lsp;

import com.google.gson.JsonElement;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Command;
import org.glslflow.engine.Choices;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.InactiveBranch;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Refusal;
import org.glslflow.ide.context.ShaderContext;
import org.glslflow.text.Position;
import org.glslflow.workspace.FileKind;
import org.jspecify.annotations.Nullable;

/** The messages that show and change how a document is compiled. None of them edits a file. */
final class Contexts {
    static final String ENABLE_BRANCH = "glslflow.enableBranch";

    private final Ide ide;
    private final Documents documents;
    private final Runnable onChange;

    Contexts(Ide ide, Documents documents, Runnable onChange) {
        this.ide = ide;
        this.documents = documents;
        this.onChange = onChange;
    }

    @Nullable
    Map<String, Object> describe(Params params) {
        GlslDocument document = shader(documents.uri(params));
        ShaderContext context = document == null ? null : ShaderContext.of(document);
        if (context == null) {
            return null;
        }
        Map<String, Object> answer = new LinkedHashMap<>(context.current());
        answer.put("choices", context.choices());
        answer.put("inactive", Wire.each(context.inactive(), Wire::of));
        return answer;
    }

    void choose(Params params) {
        URI uri = documents.uri(params);
        choose(
                uri,
                ShaderContext.choose(
                        ide.engine().choices(uri),
                        params.get("key", String.class),
                        params.optional("value", String.class)));
    }

    /** "Enable this branch", in inactive code that a host's defines could switch on. */
    List<CodeAction> actions(Query query) {
        Position position = query.range().start();
        InactiveBranch branch = branchAt(query.uri(), position);
        boolean isWanted =
                query.params().list("context.only", String[].class).stream().allMatch("quickfix"::equals);
        if (branch == null || !isWanted || branch.switches().isEmpty()) {
            return List.of();
        }
        CodeAction action = new CodeAction("Enable this branch");
        action.setKind("quickfix");
        action.setCommand(new Command(
                action.getTitle(), ENABLE_BRANCH, List.of(documents.spelling(query.uri()), position.line())));
        return List.of(action);
    }

    @Nullable
    Object enableBranch(Params params) {
        List<JsonElement> arguments = params.list("arguments", JsonElement[].class);
        if (!params.get("command", String.class).equals(ENABLE_BRANCH) || arguments.size() != 2) {
            throw new Refusal("There is no such command.");
        }
        URI uri = documents.uri(arguments.get(0).getAsString());
        InactiveBranch branch =
                branchAt(uri, ide.text(uri).clamp(new Position(arguments.get(1).getAsInt(), 0)));
        if (branch != null) {
            Choices enabling = branch.enabling();
            if (enabling == null) {
                throw new Refusal("No setting of " + String.join(", ", branch.switches())
                        + " was found that enables this branch.");
            }
            choose(uri, enabling);
        }
        return null;
    }

    private void choose(URI uri, Choices choices) {
        ide.engine().choose(uri, choices);
        onChange.run();
    }

    private @Nullable InactiveBranch branchAt(URI uri, Position position) {
        GlslDocument document = shader(uri);
        return document == null ? null : InactiveBranch.at(document, position);
    }

    private @Nullable GlslDocument shader(URI uri) {
        FileKind kind = ide.workspace().kind(uri);
        return kind == FileKind.GLSL || kind == FileKind.HOST ? ide.engine().document(uri) : null;
    }
}
