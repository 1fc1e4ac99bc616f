package swlab.feature.bench;

import java.io.Serializable;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.ValueType;

/**
 * One algorithm with one type at one window.
 *
 * @param latency from the clocked pass whose slowest pop was the median one
 * @param agrees whether every pass arrived at the checksum of the true results
 */
public record Row(
        Contender algorithm,
        ValueType type,
        int window,
        Repeats nanosPerElement,
        Repeats maxPush,
        Repeats maxPop,
        CountedWork work,
        Latency latency,
        int cells,
        long bytes,
        boolean agrees)
        implements Serializable {}
