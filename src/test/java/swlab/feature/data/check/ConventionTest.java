package swlab.feature.data.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.shell.cli.Cli;

/** Each output here was worked out by following the other convention on paper. */
@Tag("slow")
class ConventionTest {
    private static final String[] MINUTES = {"00", "05", "10", "10", "20", "25", "45", "50"};
    private static final String[] HOSTS = {"a", "b", "a", "b", "a", "a", "b", "b"};
    private static final int[] VALUES = {4, 8, 3, 9, 1, 6, 2, 7};

    @TempDir
    Path folder;

    private Cli check(String window, String mine) throws IOException {
        String[] cells = mine.split(" ", -1);
        StringBuilder csv = new StringBuilder("time,host,v,mine\n");
        for (int row = 0; row < VALUES.length; row++) {
            csv.append("2025-01-06 09:%s:00,%s,%d,%s\n".formatted(MINUTES[row], HOSTS[row], VALUES[row], cells[row]));
        }
        return run(csv.toString(), "sum", window, "mine");
    }

    private Cli run(String csv, String aggregation, String window, String checked) throws IOException {
        Path file = Files.writeString(folder.resolve("rows.csv"), csv);
        return Cli.run(
                "run", file.toString(), "--agg", aggregation, "--window", window, "--value", "v", "--check", checked);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3   | NA 15 20 13 16 9 15 NA   | Centred windows
            3   | 12 15 20 13 16 9 15 9    | Centred windows
            4   | NA NA 24 21 19 18 16 NA  | Centred windows
            4   | NA 24 21 19 18 16 NA NA  | Centred windows
            10m | 12 20 12 12 7 6 9 7      | Centred windows
            10m | 4 12 20 20 1 7 2 9       | as with RANGE in SQL
            10m | 4 12 24 24 13 7 2 9      | as with RANGE in SQL
            10m | 4 12 11 12 10 7 8 9      | the last 2 rows, not the last 10m
            2   | 4 8 7 17 4 7 11 9        | One window for each host
            2   | 4 12 11 20 1 7 2 9       | the last 10m, not the last 2 rows
            3   | 4 12 15 20 13 16 9 NA    | The output stops early
            3   | NA NA 15 NA NA 16 NA NA  | Blocks in place of
            3   | 15 15 15 16 16 16 9 9    | Blocks in place of
            3   | 4 12 15 9 10 16 2 9      | Blocks in place of
            10m | 12 12 12 12 7 7 2 7      | Blocks in place of
            """)
    void rightResultsUnderAnotherConventionAreRecognised(String window, String mine, String says) throws IOException {
        Cli run = check(window, mine);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(says, "from what was asked for").doesNotContain("32-bit", "NaN is skipped");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [15,16]    | Blocks in place of
            [15,16,9]  | Blocks in place of
            [15,20,13] | The output stops early
            [4,12,15]  | The output stops early
            """)
    void soAreShortLists(String list, String says) throws IOException {
        assertThat(run("v\n4\n8\n3\n9\n1\n6\n2\n7\n", "sum", "3", list).err()).contains(says);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.01 0.04 0.03 0.02 | [0.0,0.0,0.0]       | 1
            0.11 0.14 0.13 0.12 | [0.1,0.1,0.1]       | 1
            3.01 3.04 3.03 3.02 | [3.0,3.0,3.0]       | 1
            0.01 0.04 0.03 0.02 | [0.025,0.035,0.025] | 0
            1.01 5.64 1.03 8.02 | [3.3,3.3,4.5]       | 0
            900 700.011 0.001 0 | [800.01,350.01,0.00] | 0
            """)
    void tooFewDigitsProveNothing(String values, String list, int status) throws IOException {
        Cli run = run("v\n" + values.replace(' ', '\n'), "mean", "2", list);
        assertThat(run.status()).as(run.err()).isEqualTo(status);
        assertThat(run.err().contains("too few digits")).isEqualTo(status == 1);
    }

    @Test
    void aSpreadsheetsErrorIsAMissingResult() throws IOException {
        assertThat(run("v,mine\n1,#DIV/0!\n3,2\n5,4\n", "mean", "2", "mine").status())
                .isZero();
        assertThat(run("v,mine\n1,1\n3,#DIV/0!\n5,4\n", "mean", "2", "mine").err())
                .contains("is 2, but you have nothing");
    }

    @Test
    void aColumnThatLooksAheadIsToldSo() throws IOException {
        assertThat(run("v,mine\n1,7\n2,14\n4,28\n8,\n16,\n", "sum", "3", "mine").err())
                .contains("right for windows that look ahead (3 compared)", "2 rows further down")
                .doesNotContain("not full");
    }

    @Test
    void aListFollowsTheOrderOfAFileThatIsNewestFirst() throws IOException {
        String csv = "date,v\n2025-01-04,8\n2025-01-03,4\n2025-01-02,2\n2025-01-01,1\n";
        assertThat(run(csv, "sum", "2", "[12,6,3]").status()).isZero();
        assertThat(run(csv, "sum", "2", "[13,6,3]").err())
                .contains("1 of 3", "index 0 of your list, whose window ends at row 1 ");
    }

    @Test
    void everyConventionHasItsTexts() {
        for (Convention convention : Convention.values()) {
            Cause cause = Cause.of(convention, null, "1", "2");
            assertThat(cause.title() + cause.explanation()).doesNotContain("{");
        }
    }
}
