package swlab.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.shell.cli.Cli;

/** The commands and the Java program in the manual of release 1.0.0 still work. */
class ReleasedCommandsTest {
    /** Counts that depend on how an algorithm is written. Their fields must stay, but their values may change. */
    private static final Set<String> INCIDENTAL = Set.of("eval_combines", "copies", "cells");

    @TempDir
    Path folder;

    @BeforeEach
    void copy() throws IOException {
        Fixtures.copyTo(folder);
    }

    /** A word that starts with ./ names a file among the fixtures. The command must succeed. */
    private Cli swlab(String input, String command) {
        Cli run = Cli.withInput(
                input,
                Stream.of(command.split(" "))
                        .map(word -> word.startsWith("./")
                                ? folder.resolve(word).normalize().toString()
                                : word)
                        .toArray(String[]::new));
        assertThat(run.status()).as(command + "\n" + run.err()).isZero();
        return run;
    }

    private Cli swlab(String command) {
        return swlab("", command);
    }

    @Test
    void traceKeepsEveryFieldOfItsJson() throws IOException {
        assertThat(swlab("trace ./examples/article.swl").out()).contains("cum_aggs");
        assertHolds(
                JSON.std.anyFrom(
                        swlab("trace ./examples/article.swl --format json").out()),
                JSON.std.anyFrom(Files.readString(folder.resolve("expected/article.json"))));
    }

    private static void assertHolds(Object now, Object released) {
        if (released instanceof Map<?, ?> fields && now instanceof Map<?, ?> present) {
            fields.forEach((key, value) -> {
                assertThat(present.containsKey(key)).as("the field %s", key).isTrue();
                if (!INCIDENTAL.contains(key.toString())) {
                    assertHolds(present.get(key), value);
                }
            });
        } else if (released instanceof List<?> items && now instanceof List<?> present) {
            assertThat(present).hasSameSizeAs(items);
            for (int i = 0; i < items.size(); i++) {
                assertHolds(present.get(i), items.get(i));
            }
        } else {
            assertThat(now).isEqualTo(released);
        }
    }

    @Test
    void runGivesTheSameResultsAndVerdicts() throws IOException {
        String peaks = Files.readString(folder.resolve("expected/peaks.csv"));
        assertThat(swlab("run ./noise.csv --agg max --window 30s").out()).isEqualTo(peaks);
        swlab("run ./noise.csv --agg max --window 30s --out ./peaks.csv");
        assertThat(folder.resolve("peaks.csv")).hasContent(peaks);
        assertThat(swlab("run ./flow.csv --agg sum --window 60 --check my_sum").out())
                .endsWith(",3411\n");
        assertThat(swlab("[1,3,-1,-3,5,3,6,7]\n", "run - --agg max --window 3 --check [3,3,5,5,6,7]")
                        .out())
                .endsWith(",7\n");
    }

    @Test
    void gradeKeepsItsColumnsAndCheckPasses() throws IOException {
        assertThat(swlab("check ./my-lessons").out()).contains("4 exercises");
        swlab("grade ./handed-in --lessons ./my-lessons --out ./grades.csv");
        assertThat(onlyRow("grades.csv")).containsAllEntriesOf(onlyRow("expected/grades.csv"));
    }

    private Map<String, String> onlyRow(String name) throws IOException {
        List<NamedCsvRecord> rows =
                CsvReader.builder().ofNamedCsvRecord(Files.readString(folder.resolve(name))).stream()
                        .toList();
        assertThat(rows).hasSize(1);
        return rows.get(0).getFieldsAsMap();
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource({
        "--at 5 --out ./flip.png,flip.png,PNG",
        "--at 5 --step 2 --values --upright --large --no-coins --theme dark --lane two-stack --out ./f.svg,f.svg,<svg",
        "--from 5 --to 5 --by line --out ./flip.pdf,flip.pdf,%PDF",
        "--size 960x540 --out ./trace.gif,trace.gif,GIF89a",
        "--by line --out ./trace.html,trace.html,<svg",
        "--worksheet --out ./sheet.pdf,sheet-key.pdf,%PDF"
    })
    void renderWritesEachFormat(String options, String file, String mark) {
        swlab("render ./examples/article.swl " + options);
        assertThat(folder.resolve(file)).content(StandardCharsets.ISO_8859_1).contains(mark);
    }

    @Test
    void renderPrintsTheTable() {
        assertThat(swlab("render ./examples/article.swl --format md --out -").out())
                .contains("|", "push 10");
    }

    /** The manual's commands, on less input, since they would take minutes. */
    @Test
    @Tag("process")
    void benchTakesItsPresetsAndOptions() {
        String brief = " --elements 300 --repeats 1";
        assertThat(swlab("bench --preset datafusion-latency --format json --windows 10 --types long" + brief)
                        .out())
                .contains("\"rows\"", "\"ns_per_element\"", "\"max_pop_ns\"", "\"max_push_combines\"");
        swlab("bench --preset datafusion-throughput --deep-copy --out ./ratios.png --out ./ratios.csv"
                + " --windows 10 --types string" + brief);
        assertThat(folder.resolve("ratios.png")).isNotEmptyFile();
        assertThat(folder.resolve("ratios.csv")).content().contains("deque");
        assertThat(swlab("bench --algorithms deque,rescan --input descending --windows 10,100" + brief)
                        .out())
                .containsIgnoringCase("rescan");
    }

    @Test
    @Tag("process")
    void theExampleProgramCompilesAndRuns() throws Exception {
        Path source = Files.move(folder.resolve("Example.java.txt"), folder.resolve("Example.java"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process run = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), source.toString())
                .redirectErrorStream(true)
                .start();
        String out = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(run.waitFor()).as(out).isZero();
        assertThat(out.lines()).contains("926 9");
    }
}
