package swlab.feature.bench;

import org.jspecify.annotations.Nullable;
import swlab.feature.bench.subject.Identified;

/** A published ratio beside ours, which is null until both algorithms have run. */
public record PublishedRatio(
        Published published,
        @Nullable Row twoStack,
        @Nullable Row deque) {
    /** Whether the deque won in every repeat, in none, or in some. */
    public enum Verdict implements Identified {
        HOLDS,
        UNCLEAR,
        REVERSED;

        static Verdict of(Repeats ratio) {
            return ratio.low() > 1 ? HOLDS : ratio.high() < 1 ? REVERSED : UNCLEAR;
        }
    }

    /** With fewer, all repeats agree too often by chance. */
    static final int LEAST_REPEATS = 3;

    /** A deque's slowest pop is a pause of the machine, so one that is slower than a flip says nothing about the deque. */
    public Verdict verdict() {
        Repeats ratio = measured();
        if (ratio == null || deque == null) {
            return Verdict.UNCLEAR;
        }
        int repeats = (published.isLatency() ? deque.maxPop() : deque.nanosPerElement())
                .repeats()
                .size();
        Verdict verdict = Verdict.of(ratio);
        return repeats < LEAST_REPEATS || (published.isLatency() && verdict == Verdict.REVERSED)
                ? Verdict.UNCLEAR
                : verdict;
    }

    public @Nullable Repeats measured() {
        if (twoStack == null || deque == null) {
            return null;
        }
        return published.isLatency()
                ? twoStack.maxPop().overUnpaired(deque.maxPop())
                : twoStack.nanosPerElement().over(deque.nanosPerElement());
    }
}
