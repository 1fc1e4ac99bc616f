package swlab.feature.bench;

import java.util.ArrayList;
import java.util.List;

/**
 * What the measured service times mean when elements arrive at a fixed rate and wait their turn. A benchmark that sends
 * the next element only when the last is done never sees this waiting: coordinated omission.
 *
 * @param response from an element's arrival to its result
 * @param behind the operation with the most combines
 * @param queue how many elements wait, from the start of that operation, which finds the queue empty, until it is empty again
 * @param delayed how many elements had to wait in that time
 * @param overloaded whether serving all elements took longer than their arrival
 */
public record Backlog(
        int rate,
        Percentiles service,
        Percentiles response,
        Spike behind,
        List<Sample> queue,
        int delayed,
        boolean overloaded) {
    private static final int SAMPLES = 100;

    public record Sample(double nanos, int waiting) {}

    static Backlog of(Steps steps, Spike behind, int rate) {
        double gap = 1e9 / rate;
        Percentiles.Recorder service = new Percentiles.Recorder();
        Percentiles.Recorder response = new Percentiles.Recorder();
        double wait = 0;
        long busy = 0;
        for (int i = 0; i < steps.elements; i++) {
            long nanos = steps.service(i);
            service.add(nanos);
            busy += nanos;
            response.add(Math.round(wait) + nanos);
            wait = Math.max(0, wait + nanos - gap);
        }
        int delayed = delayed(steps, behind.element(), gap);
        return new Backlog(
                rate,
                service.finish(),
                response.finish(),
                behind,
                queue(steps, behind.element(), gap, delayed),
                delayed,
                busy > steps.elements * gap);
    }

    /** Half of what takes so long an element can manage, rounded down to 1, 2 or 5 with zeros. */
    static int halfLoad(double nanosPerElement) {
        double rate = Math.max(1, 0.5e9 / nanosPerElement);
        double decade = Math.pow(10, Math.floor(Math.log10(rate)));
        return (int) (decade * (rate >= 5 * decade ? 5 : rate >= 2 * decade ? 2 : 1));
    }

    public int longestQueue() {
        return queue.stream().mapToInt(Sample::waiting).max().orElse(0);
    }

    private static int delayed(Steps steps, int first, double gap) {
        long clock = steps.service(first);
        int delayed = 0;
        while (first + delayed + 1 < steps.elements && (delayed + 1) * gap < clock) {
            delayed++;
            clock += steps.service(first + delayed);
        }
        return delayed;
    }

    /** Sampled just before elements finish, keeping the longest queue of each stretch. */
    private static List<Sample> queue(Steps steps, int first, double gap, int delayed) {
        List<Sample> samples = new ArrayList<>(List.of(new Sample(0, 0)));
        int stretch = delayed / SAMPLES + 1;
        long clock = 0;
        for (int done = 0; done <= delayed; done++) {
            clock += steps.service(first + done);
            int arrived = (int) Math.max(done, Math.min(delayed, Math.ceil(clock / gap) - 1));
            Sample sample = new Sample((double) clock, arrived - done);
            int last = samples.size() - 1;
            if (done % stretch == 0 || done == delayed) {
                samples.add(sample);
            } else if (sample.waiting > samples.get(last).waiting) {
                samples.set(last, sample);
            }
        }
        return List.copyOf(samples);
    }
}
