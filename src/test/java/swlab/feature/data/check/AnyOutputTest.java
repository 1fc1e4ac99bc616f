package swlab.feature.data.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.value.NumberType;
import swlab.shell.cli.Cli;

class AnyOutputTest {
    private static final List<String> ITEMS =
            List.of("0", "0", "1", "2", "-3", "0.1", "1e20", "-1e308", "NaN", "inf", "NA");

    private static String list(Random random) {
        return random.ints(1 + random.nextInt(9), 0, ITEMS.size())
                .mapToObj(ITEMS::get)
                .collect(Collectors.joining(",", "[", "]"));
    }

    @Property(seed = "4", tries = 100)
    void endsInAReportOrAComplaintAndNeverInAFault(@ForAll long seed) {
        Random random = new Random(seed);
        List<LabAggregation<?>> all = AggregationCatalogue.all(NumberType.DOUBLE);
        String aggregation =
                all.get(random.nextInt(random.nextBoolean() ? 4 : all.size())).id();
        boolean timed = random.nextInt(4) == 0;
        String csv = random.ints(1 + random.nextInt(9), 0, 6)
                .sorted()
                .mapToObj(time -> time + "," + ITEMS.get(random.nextInt(ITEMS.size())) + "\n")
                .collect(Collectors.joining("", "time,v\n", ""));
        String window = 1 + random.nextInt(5) + (timed ? "s" : "");
        String output = list(random);
        Cli run = Cli.withInput(csv, "run", "-", "--agg", aggregation, "--window", window, "--check", output);
        assertThat(run.status())
                .as("%s %s of %s against %s: %s", aggregation, window, csv, output, run.err())
                .isBetween(0, 2);
        assertThat(run.err()).doesNotContain("{");
    }
}
