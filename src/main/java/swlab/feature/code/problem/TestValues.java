package swlab.feature.code.problem;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes lists of values for tests, and simpler versions of them. */
final class TestValues {
    private TestValues() {}

    /** Narrow ranges give ties. Ties far from zero catch {@code ==} on boxed integers, which works only up to 127. */
    static List<Integer> random(Random random, int size) {
        int[][] ranges = {{0, 3}, {-3, 4}, {-9, 10}, {-9, 0}, {1000, 1003}, {-1003, -1000}, {-10_000, 10_001}};
        int[] range = ranges[random.nextInt(ranges.length)];
        List<Integer> values =
                new ArrayList<>(random.ints(size, range[0], range[1]).boxed().toList());
        switch (random.nextInt(8)) {
            case 0 -> Collections.sort(values);
            case 1 -> values.sort(Collections.reverseOrder());
            default -> {}
        }
        return values;
    }

    /** The list without one stretch, for long stretches first. */
    static <T> Stream<List<T>> shorter(List<T> items) {
        return IntStream.iterate(items.size() / 2, length -> length > 0, length -> length > 4 ? length / 2 : length - 1)
                .boxed()
                .flatMap(length -> IntStream.iterate(
                                0, from -> from + length <= items.size(), from -> from + (length > 4 ? length : 1))
                        .mapToObj(from -> {
                            List<T> rest = new ArrayList<>(items);
                            rest.subList(from, from + length).clear();
                            return rest;
                        }));
    }

    /** The list with plainer numbers: their ranks, or all copies of one number changed, or one copy. */
    static Stream<List<Double>> plainer(List<Double> values) {
        List<Double> distinct = values.stream().distinct().sorted().toList();
        List<Double> ranks =
                values.stream().map(value -> distinct.indexOf(value) + 1.0).toList();
        Stream<List<Double>> together = distinct.stream()
                .flatMap(old -> plainer(old)
                        .map(plain -> values.stream()
                                .map(value -> value.equals(old) ? plain : value)
                                .toList()));
        Stream<List<Double>> alone = IntStream.range(0, values.size())
                .boxed()
                .flatMap(at -> plainer(values.get(at)).map(plain -> {
                    List<Double> changed = new ArrayList<>(values);
                    changed.set(at, plain);
                    return changed;
                }));
        return Stream.concat(Stream.of(ranks), Stream.concat(together, alone))
                .filter(candidate -> oddness(candidate) < oddness(values));
    }

    static Stream<Double> plainer(double value) {
        return Stream.of(
                        1.0,
                        2.0,
                        3.0,
                        0.0,
                        -1.0,
                        -2.0,
                        1000.0,
                        -value,
                        Math.rint(value / 2),
                        value - Math.signum(value))
                .filter(plain -> oddness(plain) < oddness(value) && (Math.abs(value) < 1e9 || Math.abs(plain) <= 1000))
                .map(plain -> plain + 0.0)
                .distinct();
    }

    private static double oddness(List<Double> values) {
        return values.stream().mapToDouble(TestValues::oddness).sum();
    }

    /** Small positive numbers read best, because they are not mistaken for an empty place. */
    private static double oddness(double value) {
        if (!(Math.abs(value) < 1e9)) {
            return 1e10;
        }
        if (Math.abs(value) == 1000) {
            return value > 0 ? 100 : 101;
        }
        return (value > 0 ? value : 3.5 - value) + (value == Math.rint(value) ? 0 : 10);
    }
}
