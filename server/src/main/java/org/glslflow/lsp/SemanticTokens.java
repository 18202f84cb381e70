package org.glslflow.lsp;

import java.net.URI;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.ide.api.Revision;
import org.glslflow.ide.api.SemanticToken;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Semantic tokens, as five numbers each, with each position relative to the one before. The last whole answer for each open
 * document is kept, so that after an edit only the declarations that changed are coloured and sent again.
 */
final class SemanticTokens {
    private static final int NUMBERS = 5;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Sent(String id, int[] data, @Nullable Revision revision) {}

    private final Map<URI, Sent> sent = new HashMap<>();
    private long answers;

    static Map<String, Object> inRange(Query query) {
        return Map.of("data", encode(query.features().semanticTokens(query.range(), query.checkpoint()), 0));
    }

    /** All of them, as edits if the request names the answer that the client has. */
    Map<String, Object> all(Query query) {
        Sent old = sent.get(query.uri());
        boolean isDelta = old != null
                && query.params().has("previousResultId")
                && old.id.equals(query.params().get("previousResultId", String.class));
        Revision revision = query.features().revision();
        Text.Change change =
                old == null || old.revision == null || revision == null ? null : revision.changeSince(old.revision);
        int[] data = old != null && change != null
                ? patched(old.data, change, query)
                : encode(query.features().semanticTokens(query.text().range(), query.checkpoint()), 0);
        String id = Long.toString(++answers);
        sent.put(query.uri(), new Sent(id, data, revision));
        return old != null && isDelta
                ? Map.of("resultId", id, "edits", edits(old.data, data))
                : Map.of("resultId", id, "data", data);
    }

    void closed(URI uri) {
        sent.remove(uri);
    }

    private static int[] patched(int[] old, Text.Change change, Query query) {
        int head = 0;
        int headLine = 0;
        for (; head < old.length && headLine + old[head] < change.start(); head += NUMBERS) {
            headLine += old[head];
        }
        int tail = head;
        int tailLine = headLine;
        for (; tail < old.length && tailLine + old[tail] < change.oldEnd(); tail += NUMBERS) {
            tailLine += old[tail];
        }
        List<SemanticToken> tokens =
                query
                        .features()
                        .semanticTokens(Range.of(change.start(), 0, change.newEnd(), 0), query.checkpoint())
                        .stream()
                        .filter(token -> token.range().start().line() >= change.start()
                                && token.range().start().line() < change.newEnd())
                        .toList();
        int[] middle = encode(tokens, headLine);
        int[] data = Arrays.copyOf(old, head + middle.length + old.length - tail);
        System.arraycopy(middle, 0, data, head, middle.length);
        System.arraycopy(old, tail, data, head + middle.length, old.length - tail);
        if (tail < old.length) {
            int lineBefore = tokens.isEmpty()
                    ? headLine
                    : tokens.get(tokens.size() - 1).range().start().line();
            data[head + middle.length] = tailLine + old[tail] + change.newEnd() - change.oldEnd() - lineBefore;
        }
        return data;
    }

    /** One edit, of whole tokens. */
    private static List<Map<String, Object>> edits(int[] old, int[] data) {
        int start = Arrays.mismatch(old, data);
        if (start < 0) {
            return List.of();
        }
        start -= start % NUMBERS;
        int same = 0;
        while (same < Math.min(old.length, data.length) - start
                && old[old.length - 1 - same] == data[data.length - 1 - same]) {
            same++;
        }
        same -= same % NUMBERS;
        return List.of(Map.of(
                "start",
                start,
                "deleteCount",
                old.length - same - start,
                "data",
                Arrays.copyOfRange(data, start, data.length - same)));
    }

    private static int[] encode(List<SemanticToken> tokens, int lineBefore) {
        int[] data = new int[tokens.size() * 5];
        int size = 0;
        Position previous = new Position(lineBefore, 0);
        for (SemanticToken token : tokens) {
            Position start = token.range().start();
            data[size++] = start.line() - previous.line();
            data[size++] = start.column() - (start.line() == previous.line() ? previous.column() : 0);
            data[size++] = token.range().end().column() - start.column();
            data[size++] = token.category().ordinal();
            for (SemanticToken.Modifier modifier : token.modifiers()) {
                data[size] |= 1 << modifier.ordinal();
            }
            size++;
            previous = start;
        }
        return data;
    }
}
