package swlab.feature.bench;

/**
 * What was measured of one contender on one workload, on one machine.
 *
 * @param pushPaused whether the slowest push was a pause of the machine, and not work
 * @param latency from the clocked pass whose slowest pop was the median one
 * @param bytes the heap that the window holds at its fullest
 * @param allocated bytes for each value
 * @param agrees whether every timed pass gave the expected results
 * @param noisy whether the machine was too busy for these times to be compared
 */
public record TimedWork(
        Repeats nanosPerElement,
        Repeats maxPush,
        Repeats maxPop,
        boolean pushPaused,
        Latency latency,
        long bytes,
        double allocated,
        boolean agrees,
        boolean noisy) {}
