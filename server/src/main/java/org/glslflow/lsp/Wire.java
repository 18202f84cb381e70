package org.glslflow.lsp;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.SymbolKind;
import org.glslflow.ide.api.Kind;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;

/** Our values in the protocol's types, and back. Both count columns in UTF-16 units. */
final class Wire {
    private Wire() {}

    static Position from(org.eclipse.lsp4j.Position position) {
        return new Position(position.getLine(), position.getCharacter());
    }

    static Range from(org.eclipse.lsp4j.Range range) {
        return new Range(from(range.getStart()), from(range.getEnd()));
    }

    static org.eclipse.lsp4j.Position of(Position position) {
        return new org.eclipse.lsp4j.Position(position.line(), position.column());
    }

    static org.eclipse.lsp4j.Range of(Range range) {
        return new org.eclipse.lsp4j.Range(of(range.start()), of(range.end()));
    }

    static org.eclipse.lsp4j.TextEdit of(TextEdit edit) {
        return new org.eclipse.lsp4j.TextEdit(of(edit.range()), edit.text());
    }

    static <T, R> List<R> each(Collection<T> values, Function<T, R> convert) {
        List<R> converted = new ArrayList<>(values.size());
        for (T value : values) {
            converted.add(convert.apply(value));
        }
        return converted;
    }

    static SymbolKind symbolKind(Kind kind, Client client, String request) {
        SymbolKind best = switch (kind) {
            case SHADER, EXTENSION -> SymbolKind.Module;
            case FUNCTION -> SymbolKind.Function;
            case VARIABLE -> SymbolKind.Variable;
            case CONSTANT, MACRO -> SymbolKind.Constant;
            case FIELD -> SymbolKind.Field;
            case STRUCT, TYPE -> SymbolKind.Struct;
            case BLOCK -> SymbolKind.Interface;
            case KEYWORD, PROPERTY, SNIPPET -> SymbolKind.Property;
            case FILE, FOLDER -> SymbolKind.File;
        };
        return client.takesKind(request + ".symbolKind", best.getValue()) ? best : SymbolKind.Class;
    }

    static CompletionItemKind completionKind(Kind kind) {
        return switch (kind) {
            case SHADER, EXTENSION -> CompletionItemKind.Module;
            case FUNCTION -> CompletionItemKind.Function;
            case VARIABLE -> CompletionItemKind.Variable;
            case CONSTANT, MACRO -> CompletionItemKind.Constant;
            case FIELD -> CompletionItemKind.Field;
            case STRUCT -> CompletionItemKind.Struct;
            case BLOCK -> CompletionItemKind.Interface;
            case TYPE -> CompletionItemKind.Class;
            case KEYWORD -> CompletionItemKind.Keyword;
            case PROPERTY -> CompletionItemKind.Property;
            case FILE -> CompletionItemKind.File;
            case FOLDER -> CompletionItemKind.Folder;
            case SNIPPET -> CompletionItemKind.Snippet;
        };
    }
}
