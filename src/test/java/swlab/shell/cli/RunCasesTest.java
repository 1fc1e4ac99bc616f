package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Inputs that provoke the faults in public bug reports, and files as their publishers saved them. */
class RunCasesTest {
    private static final Path REAL = Path.of("../shared/cases/real");

    @TestFactory
    Stream<DynamicTest> bugReports() throws IOException {
        try (InputStream json = RunCasesTest.class.getResourceAsStream("rolling.json")) {
            return JSON.std.listFrom(json).stream()
                    .map(item -> (Map<?, ?>) item)
                    .map(item -> DynamicTest.dynamicTest(String.valueOf(item.get("id")), () -> verify(item)));
        }
    }

    @Test
    void noiseLevels() throws IOException {
        List<String> lines = realLines("noise-laeq-1s.csv");
        List<String> results = results(real("noise-laeq-1s.csv", "--agg", "max", "--window", "30s"));
        double[] levels = lines.stream()
                .skip(1)
                .mapToDouble(line -> Double.parseDouble(line.split(",", -1)[1]))
                .toArray();
        assertThat(results).hasSize(levels.length);
        for (int row = 0; row < levels.length; row++) {
            assertThat(Double.parseDouble(results.get(row)))
                    .isEqualTo(Arrays.stream(levels, Math.max(0, row - 29), row + 1)
                            .max()
                            .orElseThrow());
        }
    }

    @Test
    void temperaturesBelowATitle() throws IOException {
        List<String> winters = realLines("gistemp-global.csv").stream()
                .skip(2)
                .map(line -> line.split(",", -1)[15])
                .toList();
        List<String> results = results(real("gistemp-global.csv", "--agg", "mean", "--window", "10", "--value", "DJF"));
        assertThat(results).hasSameSizeAs(winters).startsWith("");
        for (int row = 1; row < winters.size(); row++) {
            double mean = winters.subList(Math.max(0, row - 9), row + 1).stream()
                    .filter(cell -> !cell.equals("***"))
                    .mapToDouble(Double::parseDouble)
                    .average()
                    .orElseThrow();
            assertThat(Double.parseDouble(results.get(row))).isCloseTo(mean, within(1e-12));
        }
    }

    @Test
    void bicyclesWithDayFirstDates() throws IOException {
        int[] counts = realLines("montreal-bikes.csv").stream()
                .skip(1)
                .mapToInt(line -> Integer.parseInt(line.split(";", -1)[1]))
                .toArray();
        assertThat(results(real("montreal-bikes.csv", "--agg", "sum", "--window", "7d", "--value", "berri 1")))
                .isEqualTo(IntStream.range(0, counts.length)
                        .mapToObj(row -> Integer.toString(Arrays.stream(counts, Math.max(0, row - 6), row + 1)
                                .sum()))
                        .toList());
    }

    /** The last cell of every row below the header. */
    static List<String> results(Cli run) {
        assertThat(run.status()).as(run.err()).isZero();
        return run.out()
                .lines()
                .skip(1)
                .map(line -> line.substring(line.lastIndexOf(',') + 1))
                .toList();
    }

    static void assertClose(String result, String expected) {
        if (expected.isEmpty() || result.isEmpty()) {
            assertThat(result).isEqualTo(expected);
            return;
        }
        double truth = Double.parseDouble(expected);
        if (Double.isFinite(truth)) {
            assertThat(Double.parseDouble(result)).isCloseTo(truth, within(1e-9 * Math.abs(truth)));
        } else {
            assertThat(result).isEqualTo(expected);
        }
    }

    private static void verify(Map<?, ?> item) {
        List<String> values = texts(item, "values");
        List<String> times = texts(item, "times");
        String csv = IntStream.range(0, values.size())
                .mapToObj(row -> (times.isEmpty() ? "" : times.get(row) + ",") + values.get(row) + "\n")
                .collect(Collectors.joining("", times.isEmpty() ? "value\n" : "time,value\n", ""));
        Cli run = Cli.withInput(
                csv,
                "run",
                "-",
                "--agg",
                String.valueOf(item.get("agg")),
                "--window",
                String.valueOf(item.get("window")));
        if (item.containsKey("refuse_at_line")) {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).startsWith("<stdin>:" + item.get("refuse_at_line") + ": ");
            return;
        }
        List<String> results = results(run);
        List<String> expected = texts(item, "expected");
        assertThat(results).hasSameSizeAs(expected);
        IntStream.range(0, results.size()).forEach(row -> assertClose(results.get(row), expected.get(row)));
    }

    private static List<String> texts(Map<?, ?> item, String key) {
        return item.get(key) instanceof List<?> list
                ? list.stream().map(String::valueOf).toList()
                : List.of();
    }

    private static List<String> realLines(String name) throws IOException {
        assumeTrue(Files.exists(REAL.resolve(name)));
        return Files.readAllLines(REAL.resolve(name), StandardCharsets.ISO_8859_1);
    }

    private static Cli real(String name, String... flags) {
        return Cli.run(Stream.concat(Stream.of("run", REAL.resolve(name).toString()), Stream.of(flags))
                .toArray(String[]::new));
    }
}
