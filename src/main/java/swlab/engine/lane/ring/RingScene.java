package swlab.engine.lane.ring;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.State;
import swlab.engine.picture.Role;

/**
 * A ring after one step, by arrival number. Its older slots are becoming a staircase that ends at {@code goal}.
 *
 * @param regions oldest first, together the whole ring; some may be empty
 * @param back the aggregate of the newer values; null while it is out of date
 * @param mid the piece that the first unfinished slot lacks or the last has just been given, if there is one
 * @param touched the slots that the current step writes or reads
 */
public record RingScene<A>(
        IntFunction<A> slot,
        List<Region> regions,
        List<Marker> markers,
        int goal,
        @Nullable Part<A> back,
        @Nullable Part<A> mid,
        List<Integer> touched) {

    /** Neighbouring slots that each hold the aggregate from their own value up to {@code reach}, or a single value. */
    public record Region(int from, int to, int reach, Role role, String name) {
        private static final int RAW = -1;

        public static Region raw(int from, int to, Role role, String name) {
            return new Region(from, to, RAW, role, name);
        }

        boolean isRaw() {
            return reach == RAW;
        }

        int reachOf(int arrival) {
            return isRaw() ? arrival + 1 : reach;
        }
    }

    /** A letter for the border just before an arrival, and what the letter stands for. */
    public record Marker(String name, String meaning, int at, Role role) {}

    /** An aggregate kept beside the ring. */
    public record Part<A>(A aggregate, int from, int to, boolean touched) {}

    int front() {
        return regions.get(0).from();
    }

    int end() {
        return regions.get(regions.size() - 1).to();
    }

    Region regionOf(int arrival) {
        return regions.stream()
                .filter(region -> arrival < region.to())
                .findFirst()
                .orElseThrow();
    }

    /** The slots in a range, as a cell of the table. */
    public String list(AggregateFormatter<A> words, int from, int to, boolean expressions) {
        return words.items(
                to - from,
                i -> words.label(
                        slot.apply(from + i), from + i, regionOf(from + i).reachOf(from + i), expressions));
    }

    /** The slots of a state that names its {@code ring} and its front {@code f}, by arrival number. */
    public static <A> IntFunction<A> slots(State<A> state) {
        return arrival -> state.aggregates("ring").get(arrival - state.index("f"));
    }
}
