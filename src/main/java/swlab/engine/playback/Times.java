package swlab.engine.playback;

import java.math.BigDecimal;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import swlab.engine.input.Durations;
import swlab.engine.picture.Pen;
import swlab.engine.scenario.Operations;

/** Writes the times of a stream, all in one unit so that they can be compared at a glance. */
public record Times(Operations operations, long unit, String suffix) {
    private static final int SAMPLED = 64;
    private static final long MILLISECOND = Durations.SECOND / 1000;

    /** The largest unit that divides a sample of the times; a stream shorter than a second counts milliseconds. */
    public static Times of(Operations operations) {
        long[] sample = sample(operations).mapToLong(operations::time).toArray();
        if (LongStream.of(sample).max().orElse(0) < Durations.SECOND) {
            return new Times(operations, MILLISECOND, "ms");
        }
        return Stream.of("d", "h", "m")
                .map(suffix -> new Times(operations, Durations.parse("1" + suffix), suffix))
                .filter(times -> LongStream.of(sample).allMatch(time -> time % times.unit == 0))
                .findFirst()
                .orElse(new Times(operations, Durations.SECOND, "s"));
    }

    public String text(int arrival) {
        long time = operations.time(arrival);
        if (unit > Durations.SECOND) {
            return time % unit == 0 ? time / unit + suffix : Durations.write(time);
        }
        return BigDecimal.valueOf(time)
                        .divide(BigDecimal.valueOf(unit))
                        .stripTrailingZeros()
                        .toPlainString()
                + suffix;
    }

    /** The width of the widest in the sample. */
    public double width(Pen pen) {
        return sample(operations)
                .mapToDouble(arrival -> pen.width(text(arrival)))
                .max()
                .orElse(0);
    }

    private static IntStream sample(Operations operations) {
        int count = operations.elements().size();
        return IntStream.iterate(count - 1, i -> i >= 0, i -> i - 1 - count / SAMPLED);
    }
}
