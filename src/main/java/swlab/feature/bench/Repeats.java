package swlab.feature.bench;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** One measurement, repeated. */
public record Repeats(List<Double> repeats) {
    public Repeats {
        repeats = List.copyOf(repeats);
    }

    /** Of an even number the lower middle one, so that it is a figure that was measured. */
    public double median() {
        return repeats.stream().sorted().toList().get((repeats.size() - 1) / 2);
    }

    public double low() {
        return Collections.min(repeats);
    }

    public double high() {
        return Collections.max(repeats);
    }

    /** For repeats that did not take turns: median over median, between the two most extreme pairings. */
    Repeats overUnpaired(Repeats other) {
        return new Repeats(List.of(low(), median(), high()))
                .over(new Repeats(List.of(other.high(), other.median(), other.low())));
    }

    /** Repeat by repeat. A time below the clock's resolution counts as one nanosecond. */
    Repeats over(Repeats other) {
        return new Repeats(IntStream.range(0, repeats.size())
                .mapToObj(i -> repeats.get(i) / (other.repeats.get(i) > 0 ? other.repeats.get(i) : 1))
                .toList());
    }
}
