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
import swlab.feature.bench.Samples;
import swlab.feature.bench.report.Reports;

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
                .hasSize(3)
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
        assertThat(rows.get(2)).containsAllEntriesOf(Map.of("algorithm", "deque", "max_pop_combines", 0));
        assertThat((List<Map<String, Object>>) json.get("comparisons"))
                .filteredOn(each -> each.get("measured_ratio") != null)
                .extracting(each -> each.get("published_ratio"))
                .containsExactly(2.31);
        assertThat((Map<String, Object>) json.get("machine")).containsKeys("jvm", "cores", "system");
        assertThat(run.err()).contains("%");
        assertThat(Files.readAllLines(folder.resolve("a.csv")))
                .hasSize(4)
                .first()
                .asString()
                .startsWith("algorithm,type,window,elements,ns_per_element")
                .contains("published_ratio", "jvm");
        assertThat(folder.resolve("a.svg"))
                .content(StandardCharsets.UTF_8)
                .contains("2.31×", System.getProperty("java.version"));
    }

    @Test
    @SuppressWarnings("unchecked")
    void countsOfAFileLeaveTheTimesNullAndTheCommandRepeatsThem(@TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("a.csv"), "when;x;y\n1;0,5;1\n2;1e20;1\n3;2,5;1\n4;3,5;1\n5;4,5;1\n");
        Cli run = Cli.run(
                "bench",
                "--data",
                file.toString(),
                "--value",
                "x",
                "--agg",
                "sum",
                "--window",
                "2",
                "--counts-only",
                "--format",
                "json");
        Map<String, Object> json = JSON.std.mapFrom(run.out());
        List<Map<String, Object>> rows = (List<Map<String, Object>>) json.get("rows");

        assertThat(run.status()).as(run.err()).isEqualTo(1);
        assertThat(rows)
                .allSatisfy(row -> assertThat(row)
                        .containsEntry("ns_per_element", null)
                        .containsEntry("max_pop_ns", null)
                        .containsEntry("elements", 5));
        assertThat(rows.get(0)).containsEntry("algorithm", "two-stack").containsEntry("max_relative_error", 0.0);
        assertThat(rows.get(1)).containsEntry("algorithm", "running").containsEntry("first_wrong_row", 4);
        assertThat((String) json.get("advice")).startsWith("Use ");

        String[] again = (json.get("command") + " --format json")
                .substring("swlab ".length())
                .replace("\"", "")
                .split(" ", -1);
        assertThat(JSON.std.mapFrom(Cli.run(again).out())).containsEntry("rows", rows);
        assertRefused("a.csv", "--data", file.toString(), "--value", "x", "--out", file.toString());
        assertRefused("--value", "--data", file.toString());
    }

    @Test
    @SuppressWarnings("unchecked")
    void traceAndBenchCountTheSameOperations(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.swl"), "algorithms flat-tree\nwindow 40\ngenerate random 100\npop x30");
        List<Map<String, Object>> operations = (List<Map<String, Object>>) JSON.std
                .mapFrom(Cli.run("trace", file.toString(), "--format", "json").out())
                .get("operations");
        Cli bench = Cli.run(
                "bench",
                "--scenario",
                file.toString(),
                "--algorithms",
                "flat-tree",
                "--counts-only",
                "--format",
                "json");
        Map<String, Object> row =
                ((List<Map<String, Object>>) JSON.std.mapFrom(bench.out()).get("rows")).get(0);

        for (String op : List.of("push", "pop")) {
            int most = operations.stream()
                    .filter(operation -> operation.get("op").equals(op))
                    .mapToInt(operation -> (Integer) ((List<Map<String, Object>>) operation.get("lanes"))
                            .get(0)
                            .get("combines"))
                    .max()
                    .orElseThrow();
            assertThat(row).containsEntry("max_" + op + "_combines", most);
        }
    }

    @Test
    void textAndDetailCarryTheWholeRun() {
        assertThat(Reports.text(Samples.measured())).contains("1.36×", "not run", "pointer", "true one.");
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
