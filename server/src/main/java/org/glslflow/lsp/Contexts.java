package org.glslflow.lsp;

import com.google.gson.JsonElement;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Command;
import org.glslflow.engine.Choices;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Refusal;
import org.glslflow.ide.context.ChosenContext;
import org.glslflow.ide.context.ShaderContext;
import org.glslflow.play.Scene;
import org.glslflow.source.Items;
import org.glslflow.text.Position;
import org.glslflow.workspace.FileKind;
import org.jspecify.annotations.Nullable;

/** The messages that show and change how a document is compiled. None of them edits a file. */
final class Contexts {
    private static final String ENABLE_BRANCH = "glslflow.enableBranch";
    private static final String RESET_BRANCHES = "glslflow.resetBranches";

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
        answer.put("chosen", ChosenContext.of(ide.engine().choices(documents.uri(params))));
        answer.put("inactive", Wire.each(context.inactive(), Wire::of));
        answer.put("hasEnabledBranches", hasEnabledBranches(documents.uri(params)));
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

    /** Whether a position is in a shader, as opposed to the code of another language around it. */
    boolean isInShader(Query query) {
        GlslDocument document = shader(query.uri());
        return document != null
                && document.units().stream()
                        .filter(unit -> unit.covers(query.uri(), query.position()))
                        .map(unit -> Items.sourceAt(unit, query.uri(), query.position()))
                        .anyMatch(source -> source == null || !source.isInHole(query.position()));
    }

    @Nullable
    String shaderName(Query query) {
        return shader(query.uri()) == null ? null : Scene.nameAt(ide.engine(), query.uri(), query.position());
    }

    /** "Enable this branch", in inactive code that a host's defines could switch on; and the way back from it. */
    List<CodeAction> actions(Query query) {
        List<CodeAction> actions = new ArrayList<>();
        if (!query.params().list("context.only", String[].class).stream().allMatch("quickfix"::equals)) {
            return actions;
        }
        String uri = documents.spelling(query.uri());
        Position position = query.range().start();
        if (enabling(query.uri(), position) != null) {
            actions.add(action(new Command("Enable this branch", ENABLE_BRANCH, List.of(uri, position.line()))));
        }
        // On a finding, its own fixes come first.
        if (hasEnabledBranches(query.uri())
                && query.params()
                        .list("context.diagnostics", JsonElement[].class)
                        .isEmpty()) {
            actions.add(action(new Command("Reset the enabled branches", RESET_BRANCHES, List.of(uri))));
        }
        return actions;
    }

    private static CodeAction action(Command command) {
        CodeAction action = new CodeAction(command.getTitle());
        action.setKind("quickfix");
        action.setCommand(command);
        return action;
    }

    @Nullable
    Object execute(Params params) {
        String command = params.get("command", String.class);
        List<JsonElement> arguments = params.list("arguments", JsonElement[].class);
        if (command.equals(ENABLE_BRANCH) && arguments.size() == 2) {
            enableBranch(
                    documents.uri(arguments.get(0).getAsString()),
                    arguments.get(1).getAsInt());
        } else if (command.equals(RESET_BRANCHES) && arguments.size() == 1) {
            URI uri = documents.uri(arguments.get(0).getAsString());
            Choices choices = ide.engine().choices(uri);
            // Picking a variant drops the defines.
            choose(uri, ShaderContext.choose(choices, "variant", choices.variant()));
        } else {
            throw new Refusal("There is no such command.");
        }
        return null;
    }

    private void enableBranch(URI uri, int line) {
        Configuration changes = enabling(uri, ide.text(uri).clamp(new Position(line, Integer.MAX_VALUE)));
        if (changes != null) {
            choose(uri, ide.engine().choices(uri).with(changes));
        }
    }

    private boolean hasEnabledBranches(URI uri) {
        return !ide.engine().choices(uri).defines().isEmpty();
    }

    private void choose(URI uri, Choices choices) {
        String before = ide.engine().choices(uri).variant();
        ide.engine().choose(uri, choices);
        if (!Objects.equals(before, choices.variant())) {
            for (URI header : ide.workspace().includes().reachedFrom(uri)) {
                ide.engine()
                        .choose(
                                header,
                                ShaderContext.choose(ide.engine().choices(header), "variant", choices.variant()));
            }
        }
        onChange.run();
    }

    private @Nullable Configuration enabling(URI uri, Position position) {
        GlslDocument document = shader(uri);
        return document == null ? null : document.enabling(position);
    }

    private @Nullable GlslDocument shader(URI uri) {
        FileKind kind = ide.workspace().kind(uri);
        return kind == FileKind.GLSL || kind == FileKind.HOST ? ide.engine().document(uri) : null;
    }
}
