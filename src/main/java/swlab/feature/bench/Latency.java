package swlab.feature.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * One pass with the clock read after every step.
 *
 * @param pushPaused whether the counts fail to explain the slowest push, which was then a pause of the machine
 * @param timeline the slowest push or pop of each stretch of the input
 * @param spikes in order: of each stretch, the slowest step that the counts explain, and the slowest if it stands out
 */
public record Latency(
        Percentiles push,
        Percentiles pop,
        Percentiles eval,
        boolean pushPaused,
        boolean popPaused,
        List<Spike> timeline,
        List<Spike> spikes,
        Backlog backlog) {
    private static final int STRETCHES = 500;

    /** The machine's pauses count as spikes from this many times the usual slowest step of a stretch. */
    private static final int STANDS_OUT = 5;

    static Latency of(Steps steps, CountedWork work, int rate) {
        List<Percentiles.Recorder> kinds =
                Stream.generate(Percentiles.Recorder::new).limit(3).toList();
        int[] slowest = {-1, -1, -1};
        for (int step = 0; step < steps.nanos.length; step++) {
            byte kind = steps.schedule.steps[step];
            kinds.get(kind).add(steps.nanos[step]);
            if (slowest[kind] < 0 || steps.nanos[step] > steps.nanos[slowest[kind]]) {
                slowest[kind] = step;
            }
        }
        List<Spike> timeline = slowest(steps, false);
        int usual = timeline.stream().map(Spike::nanos).sorted().toList().get(timeline.size() / 2);
        Stream<Spike> pauses = timeline.stream()
                .filter(spike -> spike.cause() == Spike.Cause.MACHINE && spike.nanos() > (long) STANDS_OUT * usual);
        return new Latency(
                kinds.get(Passes.PUSH).finish(),
                kinds.get(Passes.POP).finish(),
                kinds.get(Passes.EVAL).finish(),
                !steps.isWork(slowest[Passes.PUSH]),
                slowest[Passes.POP] >= 0 && !steps.isWork(slowest[Passes.POP]),
                timeline,
                Stream.concat(slowest(steps, true).stream(), pauses)
                        .sorted(Comparator.comparingInt(Spike::operation))
                        .toList(),
                Backlog.of(steps, steps.costliest(work), rate));
    }

    private static List<Spike> slowest(Steps steps, boolean onlyWork) {
        List<Spike> found = new ArrayList<>();
        int stretch = (steps.elements + STRETCHES - 1) / STRETCHES;
        for (int from = 0; from < steps.elements; from += stretch) {
            int best = -1;
            int end = steps.start(Math.min(steps.elements, from + stretch));
            for (int step = steps.start(from); step < end; step++) {
                if (steps.schedule.steps[step] != Passes.EVAL
                        && (best < 0 || steps.nanos[step] > steps.nanos[best])
                        && (!onlyWork || steps.isWork(step))) {
                    best = step;
                }
            }
            if (best >= 0) {
                found.add(steps.spike(best));
            }
        }
        return List.copyOf(found);
    }

    /** Slowest first. */
    public List<Spike> worstSpikes(int count) {
        return spikes.stream()
                .sorted(Comparator.comparingInt(Spike::nanos).reversed())
                .limit(count)
                .toList();
    }
}
