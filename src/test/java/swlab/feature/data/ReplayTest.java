package swlab.feature.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import swlab.engine.scenario.ScenarioWriter;
import swlab.shell.cli.Cli;

class ReplayTest {
    @Property(seed = "4", tries = 40)
    void thePlaygroundShowsTheRowsResultAtItsOperation(@ForAll long seed, @ForAll boolean timed, @ForAll boolean gaps)
            throws IOException {
        Random random = new Random(seed);
        StringBuilder csv = new StringBuilder("time,v\n");
        int row = random.nextInt(15);
        for (int i = 0, time = 0; i < 15; i++, time += random.nextInt(3) * random.nextInt(4)) {
            csv.append(time)
                    .append(',')
                    .append(gaps && i != row && random.nextBoolean() ? "" : Integer.toString(1 << i))
                    .append('\n');
        }
        Rolling rolling = Rolling.of("sum", 1 + random.nextInt(4) + (timed ? "s" : ""));
        Dataset data = Datasets.read(csv.toString(), rolling);
        RowsScenario replay = RowsScenario.of(data, rolling, row, List.of("two-stack"));

        Cli trace = Cli.withInput(ScenarioWriter.write(replay.scenario()), "trace", "-", "--format", "json");
        Map<?, ?> operation = item(JSON.std.mapFrom(trace.out()), "operations", replay.operation() - 1);
        assertThat(String.valueOf(item(operation, "lanes", 0).get("result")))
                .isEqualTo(new RollingResults(data, () -> Roller.careful(rolling), RollingProgress.NONE).text(row));
    }

    private static Map<?, ?> item(Map<?, ?> parent, String list, int index) {
        return (Map<?, ?>) ((List<?>) Objects.requireNonNull(parent.get(list))).get(index);
    }
}
