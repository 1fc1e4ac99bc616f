package swlab.engine.playback.floats;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.value.Value;

/** Finds the float additions and subtractions that a lane has made in the operation under way. */
public final class Additions {
    private static final int REACH = 30;

    private Additions() {}

    /** Oldest first; of a long flip, only the last {@code most}. */
    public static <A> List<Addition> of(LaneFrame<A> lane, int most) {
        if (lane.algorithm().isCompensated()) {
            return CompensatedAdditions.of(lane.step());
        }
        List<Event<A>> events = lane.step().events();
        Deque<Addition> found = new ArrayDeque<>();
        for (int i = events.size() - 1; i >= 0 && found.size() < most; i--) {
            CountingAggregation.Call<A> call = events.get(i).call();
            List<Value> addends = call == null
                    ? List.of()
                    : lane.step().aggregation().addends(call.left(), call.right(), call.subtracts());
            if (call != null && !addends.isEmpty() && !(addends.get(0) instanceof Value.Whole)) {
                found.addFirst(new Addition(addends.get(0), addends.get(1), call.subtracts()));
            }
        }
        return List.copyOf(found);
    }

    /** The operation nearest to one, and within reach of it, in which a lane rounds. A large run is not searched. */
    public static Optional<Integer> nearestRounding(Playback playback, int lane, int operation) {
        int reach = playback.isLarge() ? 0 : REACH;
        return IntStream.rangeClosed(
                        Math.max(1, operation - reach),
                        Math.min(playback.operations().count(), operation + reach))
                .boxed()
                .sorted(Comparator.comparingInt(other -> Math.abs(other - operation)))
                .filter(other -> of(
                                playback.frame(Position.after(other)).lanes().get(lane), REACH)
                        .stream()
                        .anyMatch(Addition::rounds))
                .findFirst();
    }

    /** The one most worth a look: the last that rounded, or else the last that did more than add zero. */
    public static Optional<Addition> telling(List<Addition> additions) {
        Stream<Predicate<Addition>> wishes = Stream.of(
                Addition::rounds,
                each -> each.left().asDouble() != 0 && each.right().asDouble() != 0,
                each -> true);
        return wishes.flatMap(wish -> additions.stream().filter(wish).reduce((earlier, later) -> later).stream())
                .findFirst();
    }
}
