package org.glslflow.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** Asks the server what a marker is about, and puts the answer in the form that markers use. */
final class Probe {
    private final TestClient client;
    private final Map<Location, String> labels;
    private final Marker marker;
    private final URI uri;

    Probe(TestClient client, Map<Location, String> labels, Marker marker) {
        this.client = client;
        this.labels = labels;
        this.marker = marker;
        uri = marker.place().uri();
    }

    /** Text, a list of items, or null. A place is given by its label, or else as {@code file:line:column}. */
    @Nullable
    Object answer() {
        return switch (marker.kind()) {
            case "hover" -> text(ask("hover"), "contents", "value");
            // The code after the first action whose title starts with the argument, without its comments.
            case "fix" -> fix();
            case "completion" -> each(completions(), item -> text(item, "label"));
            // Of the completion that the argument names: its detail, what it inserts, and its documentation.
            case "item" -> item();
            // The active overload, with the active parameter in brackets.
            case "signature" -> signature();
            case "definition", "declaration" -> places(ask(marker.kind()));
            case "type definition" -> places(ask("typeDefinition"));
            case "references" -> places(ask("references", "context", Map.of("includeDeclaration", true)));
            // Each place is followed by nothing, `read` or `write`.
            case "highlights" ->
                each(
                        ask("documentHighlight"),
                        found -> place(new Location(uri, client.range(found, "range")))
                                + List.of("", "", " read", " write").get(number(found, "kind")));
            case "callers" -> calls("incomingCalls", "from");
            case "callees" -> calls("outgoingCalls", "to");
            // The code of each edited file, after `confirm: REASON` if there is one; or `refused: REASON`.
            case "rename" -> rename();
            // Children follow their parent in braces.
            case "outline" -> outline(ask("documentSymbol"));
            case "symbols" ->
                each(
                        client.request("workspace/symbol", Map.of("query", marker.argument())),
                        found -> text(found, "name"));
            case "link" -> first(here(ask("documentLink")), link -> name(URI.create(text(link, "target"))));
            // The type and the modifiers, such as `variable readonly uniform`.
            case "token" -> token();
            case "inlay" -> inlay();
            // The last line that is hidden, or its label.
            case "fold" -> fold();
            // From the smallest to the largest, with `|` between them.
            case "selection" -> selection();
            // `#rrggbbaa`, or with such an argument, what picking that colour writes.
            case "color" -> first(here(ask("documentColor")), this::color);
            default -> throw new IllegalArgumentException("bad marker: " + marker.source());
        };
    }

    private JsonElement ask(String method, Object... more) {
        return client.request("textDocument/" + method, TestClient.at(uri, marker.position(), more));
    }

    private @Nullable String fix() {
        JsonElement actions = ask(
                "codeAction", "range", Wire.of(marker.place().range()), "context", Map.of("diagnostics", List.of()));
        return first(
                elements(actions)
                        .filter(action -> !text(action, "kind").startsWith("source"))
                        .filter(action -> text(action, "title").startsWith(marker.argument())),
                action -> code(action.getAsJsonObject().getAsJsonObject("edit")));
    }

    private String code(JsonObject edit) {
        return client.edited(edit).values().stream()
                .map(text -> text.toString().replaceAll("(?m)//.*|^;.*", ""))
                .collect(Collectors.joining());
    }

    private JsonElement completions() {
        return ask("completion").getAsJsonObject().get("items");
    }

    private @Nullable String item() {
        return first(elements(completions()).filter(item -> text(item, "label").equals(marker.argument())), item -> {
            JsonElement resolved = client.request("completionItem/resolve", item);
            return Stream.of(
                            text(resolved, "detail"),
                            text(resolved, "textEdit", "newText"),
                            text(resolved, "documentation", "value"))
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining("\n"));
        });
    }

    private @Nullable String signature() {
        if (!(ask("signatureHelp") instanceof JsonObject help)) {
            return null;
        }
        JsonObject active = help.getAsJsonArray("signatures")
                .get(number(help, "activeSignature"))
                .getAsJsonObject();
        List<String> parameters =
                new ArrayList<>(each(active.get("parameters"), parameter -> text(parameter, "label")));
        int index = number(help, "activeParameter");
        if (index < parameters.size()) {
            parameters.set(index, "[" + parameters.get(index) + "]");
        }
        return text(active, "label").split("\\(")[0] + "(" + String.join(", ", parameters) + ")"
                + Objects.toString(text(active, "documentation", "value"), "");
    }

    private @Nullable List<String> calls(String method, String side) {
        return first(
                elements(ask("prepareCallHierarchy")),
                item -> each(
                        client.request("callHierarchy/" + method, Map.of("item", item)),
                        call -> text(call, side, "name") + " x"
                                + call.getAsJsonObject()
                                        .getAsJsonArray("fromRanges")
                                        .size()));
    }

    private @Nullable String rename() {
        try {
            if (ask("prepareRename").isJsonNull()) {
                return null;
            }
            JsonObject edit = ask("rename", "newName", marker.argument()).getAsJsonObject();
            String caution = text(edit, "changeAnnotations", "confirm", "label");
            return (caution == null ? "" : "confirm: " + caution) + code(edit);
        } catch (ResponseErrorException e) {
            return "refused: " + e.getMessage();
        }
    }

    private static String outline(JsonElement entries) {
        return String.join(", ", each(entries, entry -> {
            String children = outline(entry.getAsJsonObject().get("children"));
            return text(entry, "name") + (children.isEmpty() ? "" : " {" + children + "}");
        }));
    }

    private @Nullable String token() {
        JsonObject legend =
                client.capabilities.getAsJsonObject("semanticTokensProvider").getAsJsonObject("legend");
        int[] data = elements(ask("semanticTokens/full").getAsJsonObject().get("data"))
                .mapToInt(JsonElement::getAsInt)
                .toArray();
        Position start = new Position(0, 0);
        for (int i = 0; i < data.length; i += 5) {
            start = new Position(start.line() + data[i], (data[i] == 0 ? start.column() : 0) + data[i + 1]);
            if (start.equals(marker.position())) {
                JsonArray modifiers = legend.getAsJsonArray("tokenModifiers");
                return legend.getAsJsonArray("tokenTypes").get(data[i + 3]).getAsString()
                        + BitSet.valueOf(new long[] {data[i + 4]}).stream()
                                .mapToObj(bit -> " " + modifiers.get(bit).getAsString())
                                .collect(Collectors.joining());
            }
        }
        return null;
    }

    private @Nullable String inlay() {
        int line = marker.position().line();
        return first(
                elements(ask("inlayHint", "range", Wire.of(Range.of(line, 0, line + 1, 0))))
                        .filter(hint -> {
                            JsonElement position = hint.getAsJsonObject().get("position");
                            return marker.position()
                                    .equals(new Position(number(position, "line"), number(position, "character")));
                        }),
                hint -> text(hint, "label"));
    }

    private @Nullable String fold() {
        return first(
                elements(ask("foldingRange"))
                        .filter(fold ->
                                number(fold, "startLine") == marker.position().line()),
                fold -> {
                    int last = number(fold, "endLine");
                    return labels.getOrDefault(
                            new Location(uri, Range.of(last, 0, last, 0)),
                            client.text(uri).line(last));
                });
    }

    private String selection() {
        JsonElement smallest = ask("selectionRange", "positions", List.of(Wire.of(marker.position())))
                .getAsJsonArray()
                .get(0);
        return Stream.iterate(
                        smallest,
                        Objects::nonNull,
                        range -> range.getAsJsonObject().get("parent"))
                .map(range -> client.text(uri).slice(client.range(range, "range")))
                .collect(Collectors.joining(" | "));
    }

    private @Nullable String color(JsonElement swatch) {
        List<String> channels = List.of("red", "green", "blue", "alpha");
        if (marker.argument().isEmpty()) {
            return channels.stream()
                    .map(channel ->
                            String.format("%02x", Math.round(255 * Double.parseDouble(text(swatch, "color", channel)))))
                    .collect(Collectors.joining("", "#", ""));
        }
        Map<String, Double> picked = new HashMap<>();
        for (int i = 0; i < channels.size(); i++) {
            picked.put(channels.get(i), Integer.parseInt(marker.argument(), 1 + 2 * i, 3 + 2 * i, 16) / 255.0);
        }
        return first(
                elements(ask(
                        "colorPresentation",
                        "color",
                        picked,
                        "range",
                        swatch.getAsJsonObject().get("range"))),
                found -> text(found, "textEdit", "newText"));
    }

    private List<String> places(JsonElement locations) {
        return each(locations, location -> place(client.location(location)));
    }

    private String place(Location location) {
        Position start = location.range().start();
        return labels.getOrDefault(
                new Location(location.uri(), Range.at(start)),
                name(location.uri()) + ":" + (start.line() + 1) + ":" + (start.column() + 1));
    }

    private static String name(URI file) {
        return Path.of(file).getFileName().toString();
    }

    private Stream<JsonElement> here(JsonElement ranged) {
        return elements(ranged).filter(element -> client.range(element, "range").touches(marker.position()));
    }

    private static Stream<JsonElement> elements(@Nullable JsonElement array) {
        return array instanceof JsonArray known ? known.asList().stream() : Stream.empty();
    }

    private static List<String> each(JsonElement array, Function<JsonElement, String> render) {
        return elements(array).map(render).toList();
    }

    private static <T> @Nullable T first(Stream<JsonElement> elements, Function<JsonElement, T> render) {
        return elements.findFirst().map(render).orElse(null);
    }

    static @Nullable String text(JsonElement json, String... path) {
        for (String key : path) {
            json = json instanceof JsonObject object ? object.get(key) : null;
        }
        return json == null || json.isJsonNull() ? null : json.getAsString();
    }

    static int number(JsonElement json, String key) {
        return json.getAsJsonObject().get(key).getAsInt();
    }
}
