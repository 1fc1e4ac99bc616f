package swlab.feature.code.problem;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Orders of values on which different solutions do their most work. */
public enum ValuePattern {
    FALLING,
    RISING,
    EQUAL,
    RANDOM,
    SAWTOOTH;

    /** For the middle of a sentence: "falling values". */
    public String title() {
        return Problem.TEXT.get("pattern." + name().toLowerCase(Locale.ROOT));
    }

    /** Values from 1 to count. */
    List<Integer> values(int count, int window) {
        Random random = new Random(count);
        return IntStream.range(0, count)
                .mapToObj(i -> switch (this) {
                    case FALLING -> count - i;
                    case RISING -> i + 1;
                    case EQUAL -> 1;
                    case RANDOM -> 1 + random.nextInt(count);
                    case SAWTOOTH -> window - i % window;
                })
                .toList();
    }
}
