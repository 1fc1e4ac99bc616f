package swlab.engine.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.shell.cli.Cli;

/** German has a decimal comma, Turkish a dotless i, and Arabic its own digits. */
class SystemLocaleTest {
    private static final List<String> SCENARIOS = List.of(
            """
            TITLE Limits
            ALGORITHMS RUNNING TWO-STACK
            AGGREGATION VARIANCE
            WINDOW 1.5MIN
            PUSH 0.1@1.5s 1234.5 -INFINITY 1E-7
            GENERATE PRICES 3 SEED 7
            """,
            "NUMBERS INTEGER\nAGGREGATION MIN\nWINDOW 1,000\nGENERATE TIES 2\nPOP ALL",
            "AGGREGATION APPROX-QUANTILE 0.25\nPUSH 1.5 2.5",
            "FORMULA EMPTY INFINITY\nFORMULA UNIT X * 0.5 + I\nFORMULA COMBINE IF(A < PI, A, MIN(A, B))\nFORMULA CLAIMS SELECTIVE\nPUSH 9 1",
            "AGGREGATION MEDIAN\nPUSH 1..2000");

    private static List<Object> everythingPrinted() {
        return SCENARIOS.stream()
                .flatMap(text -> Stream.<Object>of(
                        Cli.withInput(text, "trace", "-"),
                        Cli.withInput(text, "trace", "-", "--format", "json"),
                        ScenarioWriter.write(ScenarioReader.read(text, "f.swl"))))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void readsAndPrintsTheSame(String tag) {
        assertThat(SCENARIOS)
                .extracting(text -> Cli.withInput(text, "trace", "-").status())
                .containsExactly(0, 0, 0, 0, 2);
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.US);
            List<Object> expected = everythingPrinted();
            Locale.setDefault(Locale.forLanguageTag(tag));
            assertThat(everythingPrinted()).isEqualTo(expected);
        } finally {
            Locale.setDefault(before);
        }
    }
}
