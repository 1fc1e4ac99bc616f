package swlab.feature.lesson.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.NamedFields;
import swlab.engine.lane.State;
import swlab.engine.playback.LaneFrame;
import swlab.engine.value.Digits;
import swlab.engine.value.Value;

/**
 * What can be asked of an algorithm at one moment, whether it is the real one or a wrong variant.
 *
 * @param result one text, or none
 * @param state each variable's contents; stacks bottom to top
 * @param held the arrivals in the deque, or those that the top of {@code cum_aggs} covers
 */
public record Snapshot(
        List<String> result, int cost, boolean flipped, Map<String, List<String>> state, List<Integer> held) {

    public static Snapshot of(LaneFrame<?> lane) {
        Map<String, List<String>> state = new LinkedHashMap<>();
        lane.state().forEach((name, content) -> state.put(name.toLowerCase(Locale.ROOT), texts(content)));
        return new Snapshot(
                texts(lane.result()),
                lane.costs().work(lane.operation()),
                lane.costs().flips().get(lane.operation()),
                state,
                held(lane));
    }

    /** The items of a piece of state as the lanes give it for JSON. */
    public static List<String> texts(@Nullable Object content) {
        if (content instanceof List<?> items) {
            return items.stream().map(Snapshot::text).toList();
        }
        return content == null || text(content).isEmpty() ? List.of() : List.of(text(content));
    }

    public List<Integer> lostSince(Snapshot before) {
        Set<Integer> kept = new HashSet<>(held);
        return before.held().stream().filter(arrival -> !kept.contains(arrival)).toList();
    }

    private static String text(@Nullable Object item) {
        if (item instanceof NamedFields fields) {
            return fields.shown();
        }
        if (item instanceof Map<?, ?> fields) {
            return text(new ArrayList<>(fields.values()));
        }
        if (item instanceof List<?> fields) {
            return fields.stream().map(Snapshot::text).collect(Collectors.joining(", ", "(", ")"));
        }
        if (item instanceof Double number) {
            return Digits.of(number);
        }
        return item instanceof Value value ? value.text() : item == null ? "none" : item.toString();
    }

    private static List<Integer> held(LaneFrame<?> lane) {
        State<?> state = lane.step().state();
        if (lane.algorithm().original().id().equals("deque")) {
            return state.entries("deque").stream()
                    .map(entry -> (int) entry.arrival())
                    .toList();
        }
        if (state.has("cum_aggs")) {
            int waiting =
                    lane.step().at("FLIP_MOVE") ? 0 : state.values("values").size();
            int boundary = lane.step().end() - waiting;
            return IntStream.range(boundary - state.aggregates("cum_aggs").size(), boundary)
                    .boxed()
                    .toList();
        }
        return List.of();
    }
}
