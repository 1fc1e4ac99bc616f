package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** The default results of {@code swlab run} against each window computed afresh in decimal arithmetic. */
class RunOracleTest {
    private static final MathContext PLENTY = new MathContext(60);

    record Row(int pause, String value) {}

    @Provide
    Arbitrary<List<Row>> rows() {
        Arbitrary<String> values = Arbitraries.oneOf(
                Arbitraries.of("0", "0", "0.1", "0.3", "0.9", "-0.1", "1e20", "-1e20", "1e10", "3e18", "1e-200", ""),
                Arbitraries.of("1.5e308", "1.7e308", "-1.6e308", "NaN", "Infinity", "-Infinity", "", "1", "2"),
                Arbitraries.longs().between(0, 9).map(n -> Long.toString(1_000_000_000_000_000L + n)),
                Arbitraries.doubles().between(-100, 100).map(String::valueOf));
        return Combinators.combine(Arbitraries.of(0, 1, 1, 1, 2, 50), values)
                .as(Row::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(30);
    }

    @Provide
    Arbitrary<String> aggregations() {
        return Arbitraries.of(
                "sum", "sum-kahan", "mean", "min", "max", "count", "variance", "stddev", "median", "first", "last");
    }

    @Property(tries = 250, seed = "4")
    void everyWindowIsRight(
            @ForAll("rows") List<Row> rows,
            @ForAll("aggregations") String aggregation,
            @ForAll @IntRange(min = 1, max = 5) int span,
            @ForAll boolean timed) {
        int[] times = new int[rows.size()];
        StringBuilder csv = new StringBuilder("time,value\n");
        for (int row = 0; row < times.length; row++) {
            times[row] =
                    !timed || row == 0 ? row : times[row - 1] + rows.get(row).pause();
            csv.append(times[row]).append(',').append(rows.get(row).value()).append('\n');
        }
        List<String> results = RunCasesTest.results(
                Cli.withInput(csv.toString(), "run", "-", "--agg", aggregation, "--window", span + (timed ? "s" : "")));
        assertThat(results).hasSameSizeAs(rows);
        for (int row = 0; row < times.length; row++) {
            int now = times[row];
            double[] window = IntStream.rangeClosed(0, row)
                    .filter(i -> times[i] > now - span && !rows.get(i).value().isEmpty())
                    .mapToDouble(i -> Double.parseDouble(rows.get(i).value()))
                    .toArray();
            boolean tooFew = window.length < (List.of("variance", "stddev").contains(aggregation) ? 2 : 1);
            RunCasesTest.assertClose(results.get(row), tooFew ? "" : Double.toString(truth(aggregation, window)));
        }
    }

    private static double truth(String aggregation, double[] window) {
        double[] sorted = DoubleStream.of(window).sorted().toArray();
        int n = window.length;
        boolean nan = Double.isNaN(sorted[n - 1]);
        return switch (aggregation) {
            case "count" -> n;
            case "first" -> window[0];
            case "last" -> window[n - 1];
            case "min" -> nan ? Double.NaN : sorted[0];
            case "max" -> sorted[n - 1];
            case "median" -> nan ? Double.NaN : arithmetic("mean", new double[] {sorted[(n - 1) / 2], sorted[n / 2]});
            default -> arithmetic(aggregation, window);
        };
    }

    private static double arithmetic(String aggregation, double[] window) {
        boolean spread = List.of("variance", "stddev").contains(aggregation);
        double beyond = DoubleStream.of(window).filter(x -> !Double.isFinite(x)).reduce(0, Double::sum);
        if (beyond != 0) {
            return spread ? Double.NaN : beyond;
        }
        BigDecimal n = BigDecimal.valueOf(window.length);
        List<BigDecimal> exact =
                DoubleStream.of(window).mapToObj(BigDecimal::new).toList();
        BigDecimal sum = exact.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        if (!spread) {
            return (aggregation.equals("mean") ? sum.divide(n, PLENTY) : sum).doubleValue();
        }
        BigDecimal squares = exact.stream().map(x -> x.pow(2)).reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal variance =
                squares.multiply(n).subtract(sum.pow(2)).divide(n.pow(2).subtract(n), PLENTY);
        return (aggregation.equals("stddev") ? variance.sqrt(PLENTY) : variance).doubleValue();
    }
}
