package swlab.feature.data.fast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.aggregation.Aggregations;
import swlab.engine.input.InputShape;
import swlab.window.MonotonicDeque;
import swlab.window.TwoStack;
import swlab.window.Window;

class FastWindowsTest {
    private static final List<String> IDS = List.of("sum", "mean", "min", "max", "variance", "stddev");
    private static final MathContext WIDE = new MathContext(60);
    private static final double[] AWKWARD = {
        0,
        -0.0,
        0.1,
        1,
        1e20,
        -1e20,
        1e40,
        0x1p53,
        0x1p-53,
        0x1p-200,
        1e-200,
        1e154,
        0x1p960,
        -Math.nextDown(0x1p960),
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        -Double.MAX_VALUE,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    private static double exact(String id, Collection<Double> window) {
        if (id.equals("min") || id.equals("max")) {
            return window.stream()
                    .reduce(id.equals("min") ? Math::min : Math::max)
                    .orElseThrow();
        }
        double nonFinite = window.stream().filter(x -> !Double.isFinite(x)).reduce(0.0, Double::sum);
        boolean linear = id.equals("sum") || id.equals("mean");
        if (nonFinite != 0) {
            return linear ? nonFinite : Double.NaN;
        }
        BigDecimal n = BigDecimal.valueOf(window.size());
        BigDecimal sum = window.stream().map(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add);
        if (linear) {
            return (id.equals("sum") ? sum : sum.divide(n, WIDE)).doubleValue();
        }
        BigDecimal squares =
                window.stream().map(x -> new BigDecimal(x).pow(2)).reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal variance =
                squares.multiply(n).subtract(sum.pow(2)).divide(n.multiply(n.subtract(BigDecimal.ONE)), WIDE);
        return (id.equals("variance") ? variance : variance.sqrt(WIDE)).doubleValue();
    }

    private static void assertRight(String id, DoubleWindow fast, Collection<Double> window) {
        assertThat(fast.size()).isEqualTo(window.size());
        if (window.size() < (id.equals("variance") || id.equals("stddev") ? 2 : 1)) {
            return;
        }
        double expected = exact(id, window);
        double actual = fast.eval();
        boolean close = !List.of("sum", "min", "max").contains(id)
                && Double.isFinite(expected)
                && Math.abs(actual - expected) <= 1e-12 * Math.abs(expected) + Double.MIN_VALUE;
        if (!close) {
            assertThat((Double) actual).as("%s of %s", id, window).isEqualTo((Double) expected);
        }
    }

    private static double last(String id, int size, double... values) {
        DoubleWindow fast = FastWindows.create(id);
        for (double x : values) {
            if (fast.size() == size) {
                fast.pop();
            }
            fast.push(x);
        }
        return fast.eval();
    }

    @Property(seed = "1", tries = 600)
    void everyResultMatchesBigDecimal(@ForAll long seed) {
        Random random = new Random(seed);
        String id = IDS.get(random.nextInt(IDS.size()));
        int from = random.nextInt(AWKWARD.length);
        DoubleSupplier source = List.<DoubleSupplier>of(
                        random::nextGaussian,
                        () -> 1e15 + random.nextInt(3),
                        () -> random.nextInt(6) == 0 ? 1e20 * random.nextGaussian() : 0.1 * random.nextInt(2),
                        () -> Math.scalb(random.nextGaussian(), random.nextInt(400) - 200),
                        () -> Double.longBitsToDouble(random.nextLong()),
                        () -> AWKWARD[random.nextInt(AWKWARD.length)],
                        () -> AWKWARD[(from + random.nextInt(4)) % AWKWARD.length])
                .get(random.nextInt(7));
        DoubleWindow fast = FastWindows.create(id);
        ArrayDeque<Double> window = new ArrayDeque<>();
        int most = random.nextInt(4) == 0 ? 40 : 2 + random.nextInt(4);
        for (int i = 0; i < 70; i++) {
            if (window.size() == most || (!window.isEmpty() && random.nextInt(4) == 0)) {
                window.removeFirst();
                fast.pop();
            } else {
                window.addLast(source.getAsDouble());
                fast.push(window.getLast());
            }
            if (random.nextInt(3) > 0) {
                assertRight(id, fast, window);
            }
        }
    }

    @Test
    void theClassicTrapsGiveExactAnswers() {
        assertThat(last("sum", 3, 0.1, 0.3, 0.9, 0, 0, 0)).isZero();
        assertThat(last("sum-kahan", 3, 1e20, 1, -1e20)).isEqualTo(1);
        assertThat(last("sum", 2, 1e40, 1e20, 1, 0)).isEqualTo(1);
        assertThat(last("sum", 3, 1, 0x1p-53, 0x1p-200)).isEqualTo(Math.nextUp(1.0));
        assertThat(last("mean", 3, 0.1, 0.1, 0.1)).isEqualTo(0.1);
        assertThat(last("variance", 3, 1e9, 0.3, 0.1, 0.1, 0.1)).isZero();
        assertThat(FastWindows.create("concat")).isNull();
    }

    @Test
    void aLongStreamAgreesWithTheTeachingClasses() {
        Window<Double, Double> max = new MonotonicDeque<>(Aggregations.max(Double::compare));
        Window<Double, Double> sum = new TwoStack<>(Aggregations.sum());
        DoubleWindow fastMax = FastWindows.create("max");
        DoubleWindow fastSum = FastWindows.create("sum");
        Random random = new Random(1);
        for (double x : InputShape.RANDOM.generate(20_000, 1)) {
            while (max.size() > 0 && random.nextInt(2000) < max.size()) {
                List.of(max, sum).forEach(Window::pop);
                List.of(fastMax, fastSum).forEach(DoubleWindow::pop);
            }
            List.of(max, sum).forEach(each -> each.push(x));
            List.of(fastMax, fastSum).forEach(each -> each.push(x));
            assertThat(List.of(fastMax.eval(), fastSum.eval())).containsExactly(max.eval(), sum.eval());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum", "mean", "max", "stddev"})
    void nothingIsAllocatedPerElement(String id) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] values = new Random(1)
                .doubles(200_000)
                .map(x -> x < 1e-4 ? Double.NaN : x < 0.01 ? 1e30 : x)
                .toArray();
        DoubleWindow fast = FastWindows.create(id);
        fast.push(1);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (double x : values) {
            if (fast.size() == 100) {
                fast.pop();
            }
            fast.push(x);
            fast.eval();
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(values.length / 4);
    }

    @Test
    void theReportedCasesComeOutToTheLastDigit() throws IOException {
        Path file = Path.of("../shared/cases/rolling.json");
        assumeTrue(Files.exists(file));
        for (Object each : JSON.std.listFrom(Files.readString(file))) {
            Map<?, ?> reported = (Map<?, ?>) each;
            List<?> values = (List<?>) reported.get("values");
            if (reported.containsKey("times") || values.contains("")) {
                continue;
            }
            double[] numbers = values.stream()
                    .mapToDouble(text -> Double.parseDouble((String) text))
                    .toArray();
            for (int row = 1; row < numbers.length; row++) {
                Double actual = last(
                        (String) reported.get("agg"),
                        Integer.parseInt((String) reported.get("window")),
                        Arrays.copyOf(numbers, row + 1));
                assertThat(actual).as("%s row %d", reported.get("id"), row).isEqualTo(Double.valueOf((String)
                        ((List<?>) reported.get("expected")).get(row)));
            }
        }
    }
}
