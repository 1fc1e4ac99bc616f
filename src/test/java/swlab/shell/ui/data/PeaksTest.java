package swlab.shell.ui.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PeaksTest {
    @Property(seed = "4", tries = 100)
    void agreesWithAScanThatSkipsNan(@ForAll long seed) {
        Random random = new Random(seed);
        double gaps = random.nextDouble() * 1.2;
        double[] numbers = random.doubles(300)
                .map(x -> x < gaps ? Double.NaN : random.nextGaussian())
                .toArray();
        int from = random.nextInt(300);
        int to = from + 1 + random.nextInt(300 - from);
        double[] sorted = Arrays.stream(numbers, from, to)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        RangeExtremes peaks = new RangeExtremes(numbers);
        assertThat(List.of(numbers[peaks.lowest(from, to)], numbers[peaks.highest(from, to)]))
                .isEqualTo(
                        sorted.length == 0
                                ? List.of(Double.NaN, Double.NaN)
                                : List.of(sorted[0], sorted[sorted.length - 1]));
    }
}
