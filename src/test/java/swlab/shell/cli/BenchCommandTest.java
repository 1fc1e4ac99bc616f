package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.feature.bench.Reports;
import swlab.feature.bench.Samples;

@Tag("process")
class BenchCommandTest {
    @Test
    @SuppressWarnings("unchecked")
    void writesTheAgreedJsonAndFiles(@TempDir Path folder) throws IOException {
        Cli run = Cli.run(
                "bench",
                "--preset",
                "datafusion-throughput",
                "--format",
                "json",
                "--types",
                "string",
                "--deep-copy",
                "--elements",
                "1000",
                "--repeats",
                "1",
                "--out",
                folder.resolve("a.csv").toString(),
                "--out",
                folder.resolve("a.svg").toString());
        assertThat(run.status()).as(run.err()).isZero();
        Map<String, Object> json = JSON.std.mapFrom(run.out());
        List<Map<String, Object>> rows = (List<Map<String, Object>>) json.get("rows");
        assertThat(rows)
                .hasSize(2)
                .allSatisfy(row -> assertThat(row)
                        .containsKeys("ns_per_element", "max_pop_ns", "max_push_combines", "spikes")
                        .containsAllEntriesOf(Map.of(
                                "type",
                                "string",
                                "window",
                                100,
                                "elements",
                                1000,
                                "results_agree",
                                true,
                                "deep_copy",
                                true)));
        assertThat(rows.get(0))
                .containsAllEntriesOf(Map.of("algorithm", "two-stack", "max_pop_combines", 100, "flips", 9));
        assertThat(rows.get(1)).containsAllEntriesOf(Map.of("algorithm", "deque", "max_pop_combines", 0));
        assertThat((List<Map<String, Object>>) json.get("comparisons"))
                .filteredOn(each -> each.get("measured_ratio") != null)
                .extracting(each -> each.get("published_ratio"))
                .containsExactly(2.31);
        assertThat((Map<String, Object>) json.get("machine")).containsKeys("jvm", "cores", "system");
        assertThat(run.err()).contains("%");
        assertThat(Files.readAllLines(folder.resolve("a.csv")))
                .hasSize(3)
                .first()
                .asString()
                .startsWith("algorithm,type,window,elements,ns_per_element")
                .contains("published_ratio", "jvm");
        assertThat(folder.resolve("a.svg"))
                .content(StandardCharsets.UTF_8)
                .contains("2.31×", System.getProperty("java.version"));
    }

    @Test
    void textAndDetailCarryTheWholeRun() {
        assertThat(Reports.text(Samples.measured()))
                .contains("1.36×", "not run", "pointer", "Every pass gave the true results.");
        assertThat(Reports.json(Samples.measured(), true)).contains("\"timeline\"", "\"queue\"", "\"pop_percentiles\"");
    }

    @Test
    void mistakesAreRefusedBeforeTheRun(@TempDir Path folder) {
        assertRefused("datafusion-scale", "--preset", "datafusion-scal");
        assertRefused("deque", "--algorithms", "deqeu");
        assertRefused("never slides", "--windows", "10", "--elements", "10");
        assertRefused("\"0\"", "--repeats", "0");
        assertRefused("no published figures", "--chart", "published");
        assertRefused(".csv", "--out", "results.xls");
        assertRefused("no such folder", "--out", folder.resolve("missing/a.csv").toString());
    }

    private static void assertRefused(String message, String... options) {
        Cli run = Cli.run(Stream.concat(Stream.of("bench"), Stream.of(options)).toArray(String[]::new));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message).doesNotContain("%");
        assertThat(run.out()).isEmpty();
    }
}
