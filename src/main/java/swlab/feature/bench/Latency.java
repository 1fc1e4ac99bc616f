package swlab.feature.bench;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import swlab.feature.bench.subject.Passes;

/**
 * One pass with the clock read after every step.
 *
 * @param timeline the slowest push or pop of each stretch of the input
 * @param spikes in order: of each stretch, the slowest step that the counts explain, and the slowest if it stands out
 */
public record Latency(
        Percentiles push, Percentiles pop, Percentiles eval, List<Spike> timeline, List<Spike> spikes, Backlog backlog)
        implements Serializable {
    private static final int STRETCHES = 500;
    /** The machine's pauses count as spikes from this many times the usual slowest step of a stretch. */
    private static final int STANDS_OUT = 5;

    static Latency of(Steps steps, CountedWork work, int rate) {
        Percentiles.Recorder push = new Percentiles.Recorder();
        Percentiles.Recorder pop = new Percentiles.Recorder();
        Percentiles.Recorder eval = new Percentiles.Recorder();
        for (int i = 0; i < steps.elements; i++) {
            if (i >= steps.window) {
                pop.add(steps.nanos[Passes.STEPS * i + Passes.POP]);
            }
            push.add(steps.nanos[Passes.STEPS * i + Passes.PUSH]);
            eval.add(steps.nanos[Passes.STEPS * i + Passes.EVAL]);
        }
        List<Spike> timeline = slowest(steps, false);
        List<Spike> explained = slowest(steps, true);
        int usual = timeline.stream().map(Spike::nanos).sorted().toList().get(timeline.size() / 2);
        Stream<Spike> pauses = timeline.stream()
                .filter(spike -> spike.cause() == Spike.Cause.MACHINE && spike.nanos() > (long) STANDS_OUT * usual);
        List<Spike> spikes = Stream.concat(explained.stream(), pauses)
                .sorted(Comparator.comparingLong(spike -> spike.operation(steps.window)))
                .toList();
        return new Latency(
                push.finish(),
                pop.finish(),
                eval.finish(),
                timeline,
                spikes,
                Backlog.of(steps, steps.costliest(work), rate));
    }

    private static List<Spike> slowest(Steps steps, boolean onlyWork) {
        List<Spike> found = new ArrayList<>();
        int stretch = (steps.elements + STRETCHES - 1) / STRETCHES;
        for (int from = 0; from < steps.elements; from += stretch) {
            int best = -1;
            for (int i = from; i < Math.min(steps.elements, from + stretch); i++) {
                int push = Passes.STEPS * i + Passes.PUSH;
                for (int step = i < steps.window ? push : Passes.STEPS * i + Passes.POP; step <= push; step++) {
                    if ((best < 0 || steps.nanos[step] > steps.nanos[best]) && (!onlyWork || steps.isWork(step))) {
                        best = step;
                    }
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
