package swlab.feature.bench;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * One contender on one workload.
 *
 * @param timing null until it has been timed; one that was cut off or broke down never is
 */
public record Row(
        Contender algorithm,
        Workload workload,
        CountedWork work,
        ResultErrors errors,
        Risk risk,
        @Nullable TimedWork timing) {
    /** What a short run on its worst input shows that this workload may not. */
    public enum Risk implements Identified {
        NONE,
        SLOW,
        WRONG
    }

    /** Only if it was timed. */
    public TimedWork times() {
        return requireNonNull(timing);
    }

    /** Only if it was timed. */
    public Latency latency() {
        return times().latency();
    }

    public boolean agrees() {
        return !errors.wrong() && (timing == null || timing.agrees());
    }

    /** Whether it got through the whole workload. */
    public boolean finished() {
        return !work.cutOff() && errors.kind() != ResultErrors.Kind.BROKEN;
    }

    Row with(Workload other, @Nullable TimedWork measured) {
        return new Row(algorithm, other, work, errors, risk, measured);
    }
}
