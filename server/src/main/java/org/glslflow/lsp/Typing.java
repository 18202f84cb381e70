package org.glslflow.lsp;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemDefaults;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Tuple;
import org.glslflow.ide.api.CallHelp;
import org.glslflow.ide.api.Completions;
import org.glslflow.ide.api.Hover;
import org.glslflow.ide.api.Kind;
import org.jspecify.annotations.Nullable;

/** The requests that follow the cursor and the keyboard: hover, completion, signature help and formatting. */
final class Typing {
    private final Client client;
    private final Map<Kind, CompletionItemKind> kinds = new EnumMap<>(Kind.class);
    private final boolean takesSnippets;
    private final boolean takesDefaultRange;
    private final boolean takesLabelOffsets;
    /** The last list, since the client asks for an item's documentation only when it shows it. */
    private List<Completions.Item> offered = List.of();

    Typing(Client client) {
        this.client = client;
        for (Kind kind : Kind.values()) {
            CompletionItemKind best = Wire.completionKind(kind);
            CompletionItemKind older = switch (kind) {
                case STRUCT -> CompletionItemKind.Class;
                case FOLDER -> CompletionItemKind.File;
                default -> CompletionItemKind.Value;
            };
            kinds.put(
                    kind,
                    client.takesKind("textDocument.completion.completionItemKind", best.getValue()) ? best : older);
        }
        takesSnippets = client.can("textDocument.completion.completionItem.snippetSupport");
        takesDefaultRange = client.lists("textDocument.completion.completionList.itemDefaults", "editRange");
        takesLabelOffsets =
                client.can("textDocument.signatureHelp.signatureInformation.parameterInformation.labelOffsetSupport");
    }

    org.eclipse.lsp4j.@Nullable Hover hover(Query query, InspectedPixel pixel) {
        Hover hover = query.features().hover(query.position());
        return hover == null
                ? null
                : new org.eclipse.lsp4j.Hover(
                        client.markup("textDocument.hover.contentFormat", hover.markdown() + pixel.hover(query)),
                        Wire.of(hover.range()));
    }

    CompletionList completion(Query query) {
        Completions completions = query.features().completions(query.position());
        org.eclipse.lsp4j.Range replaced = Wire.of(completions.replaced());
        // These characters start a list in the path of an #include, and are operators anywhere else.
        String trigger = query.params().optional("context.triggerCharacter", String.class);
        boolean wantsPath = trigger != null && "\"</".contains(trigger);
        offered = wantsPath
                ? completions.items().stream()
                        .filter(item -> item.kind() == Kind.FILE || item.kind() == Kind.FOLDER)
                        .toList()
                : completions.items();
        List<CompletionItem> items = new ArrayList<>(offered.size());
        for (int i = 0; i < offered.size(); i++) {
            items.add(item(i, replaced));
        }
        CompletionList list = new CompletionList(completions.isIncomplete() && !(wantsPath && items.isEmpty()), items);
        if (takesDefaultRange && !items.isEmpty()) {
            list.setItemDefaults(new CompletionItemDefaults());
            list.getItemDefaults().setEditRange(Either.forLeft(replaced));
        }
        return list;
    }

    private CompletionItem item(int index, org.eclipse.lsp4j.Range replaced) {
        Completions.Item proposal = offered.get(index);
        CompletionItem item = new CompletionItem(proposal.label());
        item.setKind(kinds.get(proposal.kind()));
        item.setDetail(proposal.detail().isEmpty() ? null : proposal.detail());
        item.setSortText(Integer.toString(10_000 + index));
        item.setData(index);
        String snippet = proposal.snippet();
        if (snippet != null && takesSnippets) {
            item.setInsertTextFormat(InsertTextFormat.Snippet);
        } else if (snippet != null) {
            // Of a choice, the first stays; a tab stop goes.
            snippet = snippet.replaceAll("\\$\\{\\d\\|(\\w+)[^}]*}|\\$\\d", "$1");
        }
        if (takesDefaultRange) {
            item.setTextEditText(snippet);
        } else {
            item.setTextEdit(Either.forLeft(
                    new org.eclipse.lsp4j.TextEdit(replaced, snippet != null ? snippet : proposal.label())));
        }
        return item;
    }

    CompletionItem resolve(Params params) {
        CompletionItem item = params.whole(CompletionItem.class);
        Integer index = params.optional("data", Integer.class);
        if (index != null
                && index >= 0
                && index < offered.size()
                && offered.get(index).label().equals(item.getLabel())) {
            String documentation = offered.get(index).documentation().get();
            if (!documentation.isEmpty()) {
                item.setDocumentation(
                        client.markup("textDocument.completion.completionItem.documentationFormat", documentation));
            }
        }
        return item;
    }

    @Nullable
    SignatureHelp signatureHelp(Query query) {
        CallHelp help = query.features().signatureHelp(query.position());
        return help == null
                ? null
                : new SignatureHelp(Wire.each(help.overloads(), this::signature), help.active(), help.argument());
    }

    private SignatureInformation signature(CallHelp.Overload overload) {
        StringBuilder label = new StringBuilder(overload.head()).append('(');
        List<ParameterInformation> parameters = new ArrayList<>();
        for (String parameter : overload.parameters()) {
            label.append(parameters.isEmpty() ? "" : ", ");
            ParameterInformation information = new ParameterInformation(parameter);
            if (takesLabelOffsets) {
                information.setLabel(Tuple.two(label.length(), label.length() + parameter.length()));
            }
            parameters.add(information);
            label.append(parameter);
        }
        SignatureInformation signature =
                new SignatureInformation(label.append(')').toString());
        signature.setParameters(parameters);
        if (!overload.documentation().isEmpty()) {
            signature.setDocumentation(client.markup(
                    "textDocument.signatureHelp.signatureInformation.documentationFormat", overload.documentation()));
        }
        return signature;
    }

    static List<?> format(Query query) {
        Integer size = query.params().optional("options.tabSize", Integer.class);
        String indent = size == null
                ? null
                : query.params().isTrue("options.insertSpaces") ? " ".repeat(Math.max(1, Math.min(size, 16))) : "\t";
        return Wire.each(query.features().format(query.range(), indent), Wire::of);
    }
}
