package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A check of whole numbers above 2^53, whose differences a double cannot see. */
class LongNumbersCheckTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1700000000000000003 | --check m                                         | 0
            1700000000000000001 | --check m                                         | 1
            1.7e+18             | --check m                                         | 1
            1700000000000000001 | --check m --tolerance 1e-12                       | 0
            0                   | --check [1700000000000000001,1700000000000000003] | 0
            0                   | --check [1700000000000000003]                     | 0
            0                   | --check [1700000000000000001,1700000000000000002] | 1
            """)
    void everyDigitCounts(String second, String flags, int status) {
        assertThat(check(second, flags).status()).isEqualTo(status);
    }

    @Test
    void theReportAndTheOutputShowEveryDigit() {
        Cli run = check("1700000000000000002", "--check m");

        assertThat(run.err()).contains("is 1700000000000000003, but you have 1700000000000000002");
        assertThat(run.out()).endsWith("1700000000000000003,1700000000000000002,1700000000000000003\n");
    }

    private static Cli check(String second, String flags) {
        return Cli.withInput(
                "n,m\n1700000000000000001,1700000000000000001\n1700000000000000003," + second + "\n",
                ("run - --agg max --window 2 --value n " + flags).split(" "));
    }
}
