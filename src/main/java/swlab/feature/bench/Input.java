package swlab.feature.bench;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.InputShape;
import swlab.feature.bench.subject.Aggregate;
import swlab.feature.bench.subject.Identified;

/** The shapes of {@code generate}, and the one that is hardest on a deque. */
public enum Input implements Identified {
    RANDOM,
    ASCENDING,
    DESCENDING,
    SAWTOOTH,
    TIES,
    SPIKES,
    PRICES,
    /** Runs of one window in which nobody is beaten, each followed by a value that beats them all. */
    DEQUE_WORST;

    @Override
    public String title() {
        InputShape shape = shape();
        return shape == null ? Identified.super.title() : shape.title();
    }

    @Nullable
    InputShape shape() {
        return this == DEQUE_WORST ? null : InputShape.valueOf(name());
    }

    /** Positive whole numbers; prices are in cents. */
    long[] numbers(Plan plan, int window) {
        InputShape shape = shape();
        if (shape == null) {
            boolean lowWins = plan.aggregate() == Aggregate.MIN;
            return IntStream.range(0, plan.elements())
                    .mapToLong(i -> lowWins ? 1 + i % window : window - i % window)
                    .toArray();
        }
        int scale = this == PRICES ? 100 : 1;
        return Arrays.stream(shape.generate(plan.elements(), plan.seed()))
                .mapToLong(number -> Math.round(number * scale))
                .toArray();
    }
}
