package swlab.feature.bench;

import org.jspecify.annotations.Nullable;

/**
 * A published ratio beside ours. A row is null until it has been timed.
 *
 * @param deque the published design, a deque with a fifo
 * @param plainDeque the deque without a fifo, which is shown beside it
 */
public record PublishedRatio(
        Published published,
        @Nullable Row twoStack,
        @Nullable Row deque,
        @Nullable Row plainDeque) {
    /** Whether the deque won in every repeat, in none, or in some. */
    public enum Outcome implements Identified {
        HOLDS,
        UNCLEAR,
        REVERSED;

        static Outcome of(Repeats ratio) {
            return ratio.low() > 1 ? HOLDS : ratio.high() < 1 ? REVERSED : UNCLEAR;
        }
    }

    /** With fewer, all repeats agree too often by chance. */
    public static final int LEAST_REPEATS = 3;

    /** A deque's slowest pop is a pause of the machine, so one that is slower than a flip says nothing about the deque. */
    public Outcome verdict() {
        Repeats ratio = measured();
        if (ratio == null
                || twoStack == null
                || deque == null
                || twoStack.times().noisy()
                || deque.times().noisy()) {
            return Outcome.UNCLEAR;
        }
        int repeats = (published.isLatency()
                        ? deque.times().maxPop()
                        : deque.times().nanosPerElement())
                .repeats()
                .size();
        Outcome verdict = Outcome.of(ratio);
        return repeats < LEAST_REPEATS || (published.isLatency() && verdict == Outcome.REVERSED)
                ? Outcome.UNCLEAR
                : verdict;
    }

    public @Nullable Repeats measured() {
        return against(deque);
    }

    /** How many times better a deque did than two stacks. */
    public @Nullable Repeats against(@Nullable Row rival) {
        if (twoStack == null || rival == null) {
            return null;
        }
        return published.isLatency()
                ? twoStack.times().maxPop().overUnpaired(rival.times().maxPop())
                : twoStack.times().nanosPerElement().over(rival.times().nanosPerElement());
    }
}
