package swlab.feature.lesson.query;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** A playback as a page shows it. Phrases with "next", or with no moment, count from {@code now}. */
public record PageRun(Playback playback, Position now) implements Facts {
    private static final Pattern MOMENT_START = Pattern.compile("(?i) (?=(?:before|after|at|in) )");

    /** {@code [ALGORITHM] MOMENT}. */
    @Override
    public Position moment(String phrase) {
        String text = tidy(phrase);
        return new Moments(playback, Math.max(0, laneNamed(text)), now).find(withoutLane(text));
    }

    /** {@code [ALGORITHM] QUANTITY [MOMENT]}. */
    public Query query(String phrase) {
        String text = tidy(phrase);
        int lane = Math.max(0, laneNamed(text));
        // "deque" names an algorithm and its state alike; it is the state if no other quantity follows.
        boolean isState = MOMENT_START.split(text, 2)[0].equalsIgnoreCase("deque");
        String[] parts = MOMENT_START.split(isState ? text : withoutLane(text), 2);
        Position at = parts.length == 1 ? now : new Moments(playback, lane, now).find(parts[1]);
        return new Query(this, lane, parts[0].toLowerCase(Locale.ROOT).replaceFirst("^the ", ""), at);
    }

    @Override
    public List<String> items(String phrase) {
        return query(phrase).items();
    }

    @Override
    public String text(String phrase) {
        return query(phrase).text();
    }

    public LaneFrame<?> lane(int lane, Position position) {
        return playback.frame(position).lanes().get(lane);
    }

    /** The position after each step of an operation. */
    public static Stream<Position> steps(Playback playback, int operation) {
        int count = playback.steps(operation);
        return IntStream.rangeClosed(1, count)
                .mapToObj(step -> step == count ? Position.after(operation) : new Position(operation - 1, step));
    }

    /** The true result: the exact one where the aggregation may round, otherwise the window folded afresh. */
    public static @Nullable Value truth(Playback playback, int operations) {
        return playback.hasReference()
                ? playback.frame(Position.after(operations)).exact()
                : fold(playback.aggregation(), playback.operations().window(operations));
    }

    public static <A> @Nullable Value fold(LabAggregation<A> aggregation, List<Element> elements) {
        A aggregate = aggregation.empty();
        for (Element element : elements) {
            aggregate = aggregation.combine(aggregate, aggregation.unit(element));
        }
        return aggregation.finalize(aggregate);
    }

    private int laneNamed(String text) {
        return playback.scenario().algorithms().indexOf(text.split(" ", 2)[0].toLowerCase(Locale.ROOT));
    }

    private String withoutLane(String text) {
        return laneNamed(text) < 0 || !text.contains(" ") ? text : text.split(" ", 2)[1];
    }

    static String tidy(String phrase) {
        return phrase.replaceAll("[\\s\\h]+", " ").strip();
    }
}
