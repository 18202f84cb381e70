package org.glslflow.lsp;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.Locale;
import java.util.StringJoiner;
import org.glslflow.edit.Fix;
import org.glslflow.ide.api.SemanticToken;

/** What the server offers. It is written as JSON, because LSP4J's type for it would load a hundred classes at start-up. */
final class Capabilities {
    private static final String COMMON = """
        {
          "positionEncoding": "utf-16",
          "textDocumentSync": {"openClose": true, "change": 2, "save": true},
          "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
          "executeCommandProvider": {"commands": ["glslflow.applyEdit", "glslflow.enableBranch", "glslflow.resetBranches", "glslflow.inspectPixel"]},
          "hoverProvider": true,
          "completionProvider": {"triggerCharacters": [".", "#", "\\"", "<", "/"], "resolveProvider": true},
          "signatureHelpProvider": {"triggerCharacters": ["(", ","], "retriggerCharacters": [")"]},
          "definitionProvider": true,
          "declarationProvider": true,
          "typeDefinitionProvider": true,
          "referencesProvider": true,
          "documentHighlightProvider": true,
          "callHierarchyProvider": true,
          "documentSymbolProvider": true,
          "workspaceSymbolProvider": true,
          "documentLinkProvider": {},
          "renameProvider": {"prepareProvider": true},
          "codeActionProvider": {"codeActionKinds": KINDS, "resolveProvider": true},
          "semanticTokensProvider": {
            "legend": {"tokenTypes": TYPES, "tokenModifiers": MODIFIERS}, "full": {"delta": true}, "range": true
          },
          "inlayHintProvider": true,
          "foldingRangeProvider": true,
          "selectionRangeProvider": true,
          "colorProvider": true,
          "documentFormattingProvider": true,
          "documentRangeFormattingProvider": true,
          "diagnosticProvider": {"interFileDependencies": true, "workspaceDiagnostics": false}
        }
        """;

    private Capabilities() {}

    static JsonObject offeredTo(Client client) {
        StringJoiner kinds = new StringJoiner("\", \"", "[\"", "\"]");
        for (Fix.Kind kind : Fix.Kind.values()) {
            kinds.add(kind.id);
        }
        String json = COMMON.replace("KINDS", kinds.toString())
                .replace("TYPES", legend(SemanticToken.Category.values()))
                .replace("MODIFIERS", legend(SemanticToken.Modifier.values()));
        JsonObject capabilities = JsonParser.parseString(json).getAsJsonObject();
        if (!client.pullsDiagnostics()) {
            capabilities.remove("diagnosticProvider");
        }
        if (!client.can("textDocument.rename.prepareSupport")) {
            capabilities.addProperty("renameProvider", true);
        }
        if (!client.has("textDocument.codeAction.codeActionLiteralSupport")) {
            capabilities.addProperty("codeActionProvider", true);
        }
        return capabilities;
    }

    /** An array of the constants' names in camel case, in the order of their ordinals. */
    private static String legend(Enum<?>[] constants) {
        StringJoiner names = new StringJoiner("\", \"", "[\"", "\"]");
        for (Enum<?> constant : constants) {
            String[] words = constant.name().split("_");
            StringBuilder name = new StringBuilder(words[0].toLowerCase(Locale.ROOT));
            for (int i = 1; i < words.length; i++) {
                name.append(words[i].charAt(0)).append(words[i].substring(1).toLowerCase(Locale.ROOT));
            }
            names.add(name);
        }
        return names.toString();
    }
}
