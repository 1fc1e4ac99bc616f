package swlab.feature.bench;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import swlab.engine.input.Numbers;
import swlab.feature.bench.subject.Aggregate;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Subject;
import swlab.feature.bench.subject.ValueType;

/**
 * What to measure: every algorithm with every type at every window.
 *
 * @param latencyRepeats how many passes read the clock after every step; those are the slow ones
 * @param rate elements arriving per second, or 0 for about half of what the slowest algorithm can take
 */
public record Plan(
        Preset preset,
        List<Contender> algorithms,
        Aggregate aggregate,
        List<ValueType> types,
        List<Integer> windows,
        Input input,
        int elements,
        int repeats,
        int latencyRepeats,
        boolean deepCopy,
        int rate,
        long seed)
        implements Serializable {
    public static final int MOST_ELEMENTS = 500_000_000;
    public static final int MOST_REPEATS = 100;
    public static final int HIGHEST_RATE = 1_000_000_000;

    public Plan {
        algorithms = algorithms.stream().distinct().toList();
        types = types.stream().distinct().toList();
        windows = windows.stream().distinct().sorted().toList();
    }

    /** Reads "100, 1000 1e5". A comma before exactly three digits that start with 0 marks thousands, as in 1,000. */
    public static List<Integer> parseWindows(String typed) {
        return Stream.of(typed.replaceAll("(?<=\\d),(?=0\\d\\d(?!\\d))", "").split("[,;\\s]+", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Numbers.count(word, MOST_ELEMENTS))
                .toList();
    }

    public int rowCount() {
        return algorithms.size() * types.size() * windows.size();
    }

    Subject subject(Contender algorithm, ValueType type) {
        return new Subject(algorithm, aggregate, type, deepCopy);
    }

    public Builder edit() {
        return new Builder(this);
    }

    /** A plan being changed. */
    public static final class Builder {
        private final Plan from;
        public List<Contender> algorithms;
        public Aggregate aggregate;
        public List<ValueType> types;
        public List<Integer> windows;
        public Input input;
        public int elements;
        public int repeats;
        public boolean deepCopy;
        public int rate;
        public long seed;

        private Builder(Plan from) {
            this.from = from;
            algorithms = from.algorithms;
            aggregate = from.aggregate;
            types = from.types;
            windows = from.windows;
            input = from.input;
            elements = from.elements;
            repeats = from.repeats;
            deepCopy = from.deepCopy;
            rate = from.rate;
            seed = from.seed;
        }

        /** Swaps out the algorithms that cannot compute it and, if asked, the types. */
        public void setAggregate(Aggregate chosen, boolean adjustTypes) {
            aggregate = chosen;
            if (adjustTypes && !chosen.selects()) {
                List<ValueType> adding = types.stream().filter(ValueType::adds).toList();
                types = adding.isEmpty() ? List.of(ValueType.LONG) : adding;
            }
            Contender specialist = chosen.selects() ? Contender.DEQUE : Contender.RUNNING;
            algorithms = algorithms.stream()
                    .map(each -> types.stream().allMatch(type -> each.fits(chosen, type)) ? each : specialist)
                    .distinct()
                    .toList();
        }

        /** A changed number of repeats holds for both kinds of pass. */
        public Plan build() {
            int clocked = repeats == from.repeats ? from.latencyRepeats : repeats;
            return new Plan(
                    from.preset,
                    algorithms,
                    aggregate,
                    types,
                    windows,
                    input,
                    elements,
                    repeats,
                    clocked,
                    deepCopy,
                    rate,
                    seed);
        }
    }
}
