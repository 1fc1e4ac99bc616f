package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static swlab.shell.cli.RunCasesTest.results;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Sorted, reversed and keyed files against a sum over every pair of rows. */
class RunOrderTest {
    private enum Order {
        OLDEST_FIRST,
        NEWEST_FIRST,
        SHUFFLED
    }

    private record Row(long time, int key, int value) {}

    @Property(seed = "7", tries = 60)
    void resultsFollowTheTimesAndRowsFollowTheFile(
            @ForAll long seed, @ForAll Order order, @ForAll boolean keyed, @ForAll boolean byDuration) {
        Random random = new Random(seed);
        Comparator<Row> byTime = Comparator.comparingLong(Row::time);
        List<Row> rows = random.longs(1_741_773_600_000L, 1_741_773_630_000L)
                .distinct()
                .limit(40)
                .mapToObj(time -> new Row(time, keyed ? random.nextInt(3) : 0, random.nextInt(100)))
                .sorted(
                        switch (order) {
                            case OLDEST_FIRST -> byTime;
                            case NEWEST_FIRST -> byTime.reversed();
                            case SHUFFLED -> Comparator.comparingInt(Row::value);
                        })
                .toList();
        String csv = rows.stream()
                .map(row -> row.time() + ",k" + row.key() + "," + row.value() + "\n")
                .collect(Collectors.joining("", "time,host,v\n", ""));
        String flags = "run - --agg sum --window " + (byDuration ? "3s" : "4") + (keyed ? " --by host" : "")
                + (order == Order.SHUFFLED ? " --sort" : "");
        Cli run = Cli.withInput(csv, flags.split(" "));
        List<String> expected = rows.stream()
                .map(row -> rows.stream()
                        .filter(other -> other.key() == row.key() && other.time() <= row.time())
                        .filter(other -> !byDuration || row.time() - other.time() < 3_000)
                        .sorted(byTime.reversed())
                        .limit(byDuration ? rows.size() : 4)
                        .mapToInt(Row::value)
                        .sum())
                .map(String::valueOf)
                .toList();
        assertThat(results(run)).isEqualTo(expected);
        List<String> lines = run.out().lines().skip(1).toList();
        IntStream.range(0, rows.size())
                .forEach(i -> assertThat(lines.get(i))
                        .endsWith((keyed ? "k" + rows.get(i).key() + "," : "")
                                + rows.get(i).value() + "," + expected.get(i)));
    }
}
