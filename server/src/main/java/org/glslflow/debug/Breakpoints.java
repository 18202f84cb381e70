package org.glslflow.debug;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Type;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.play.RunRefusal;
import org.glslflow.replay.Pause;
import org.glslflow.replay.SourceStatement;
import org.glslflow.replay.Timeline;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** The author's breakpoints, and whether one of them holds at a pause. */
final class Breakpoints {
    private static final Pattern LOGGED = Pattern.compile("\\{([^{}]+)}");

    /**
     * A breakpoint as the author set it. Text that was left out is empty.
     *
     * @param turn a number: only that time that its line runs counts, from 1
     * @param message if there is one, it is logged in place of a pause, with the value of each expression in braces
     */
    record Request(int line, String condition, String turn, String message) {}

    private final Map<URI, List<Request>> requests = new HashMap<>();
    private final Map<URI, Map<Integer, List<Request>>> byStatementLine = new HashMap<>();

    void set(URI uri, List<Request> all) {
        requests.put(uri, all);
        byStatementLine.remove(uri);
    }

    boolean isEmpty() {
        return requests.values().stream().allMatch(List::isEmpty);
    }

    /** The line of the statement that a breakpoint belongs to, or null if none follows it in its function. */
    static @Nullable Integer lineOf(URI uri, Request request, Timeline timeline) {
        SourceStatement statement = timeline.statements.firstFrom(uri, request.line);
        return statement == null ? null : statement.location().range().start().line();
    }

    /** A condition that cannot be evaluated is logged, and pauses, so that the author sees why. */
    boolean holdAt(Pause pause, Timeline timeline, Watches watches, Consumer<String> log) {
        if (!pause.startsLine()) {
            return false;
        }
        Location at = pause.statement().location();
        boolean holds = false;
        for (Request request :
                placed(at.uri(), timeline).getOrDefault(at.range().start().line(), List.of())) {
            try {
                boolean isHit =
                        (request.turn.isBlank() || request.turn.strip().equals(String.valueOf(pause.turn() + 1)))
                                && (request.condition.isBlank()
                                        || isTrue(watches.valueAt(pause, request.condition), request.condition));
                if (isHit && !request.message.isEmpty()) {
                    log.accept(LOGGED.matcher(request.message)
                            .replaceAll(found -> Matcher.quoteReplacement(
                                    Spelling.ofValue(watches.valueAt(pause, found.group(1))))));
                }
                holds |= isHit && request.message.isEmpty();
            } catch (RunRefusal e) {
                log.accept("Breakpoint at line " + (request.line + 1) + ": " + e.getMessage());
                holds = true;
            }
        }
        return holds;
    }

    private static boolean isTrue(Constant value, String condition) {
        if (value instanceof Constant.Components truth && truth.type().equals(Type.BOOL)) {
            return truth.bits(0) != 0;
        }
        throw new RunRefusal(
                null, "`" + condition + "` is of type `" + value.type() + "`, and a condition must be a `bool`");
    }

    private Map<Integer, List<Request>> placed(URI uri, Timeline timeline) {
        return byStatementLine.computeIfAbsent(uri, key -> {
            Map<Integer, List<Request>> placed = new HashMap<>();
            for (Request request : requests.getOrDefault(uri, List.of())) {
                Integer line = lineOf(uri, request, timeline);
                if (line != null) {
                    placed.computeIfAbsent(line, first -> new ArrayList<>()).add(request);
                }
            }
            return placed;
        });
    }
}
