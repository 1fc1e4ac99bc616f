package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TraceCommandTest {
    private static final String ARTICLE = "lessons/examples/article.swl";

    @Test
    void theArticleGivesItsFifteenRows() {
        Cli cli = Cli.run("trace", ARTICLE);

        assertThat(cli.status()).isZero();
        assertThat(cli.out().replaceAll(" *\\| *", "|")).isEqualTo("""
                Row|Operations|cum_aggs|values|Result
                1||||0
                2|push 1||1|1
                3|push 2||1, 2|3
                4|push 3||1, 2, 3|6
                5|push 4||1, 2, 3, 4|10
                6|pop (flip), push 5|4, 3+4, 2+3+4|5|14
                7|pop, push 6|4, 3+4|5, 6|18
                8|pop, push 7|4|5, 6, 7|22
                9|pop, push 8||5, 6, 7, 8|26
                10|pop (flip), push 9|8, 7+8, 6+7+8|9|30
                11|pop, push 10|8, 7+8|9, 10|34
                12|pop|8|9, 10|27
                13|pop||9, 10|19
                14|pop (flip)|10||10
                15|pop|||0
                """);
    }

    @Test
    void jsonHasAnEntryForEachPushAndPop() throws IOException {
        List<Map<String, Object>> operations = operations(Cli.run("trace", ARTICLE, "--format", "json"));

        assertThat(operations).hasSize(20);
        assertThat(operations.get(4)).containsEntry("op", "pop").containsEntry("value", 1);
        assertThat(lanes(operations.get(4)).get(0)).containsAllEntriesOf(JSON.std.mapFrom("""
                {"algorithm": "two-stack", "result": 9, "combines": 4, "flip": true,
                 "state": {"values": [], "values_agg": 0, "cum_aggs": [4, 7, 9]}}"""));
    }

    @Test
    void jsonKeepsTheLanesInOrderAndSpellsWhatItLacks() throws IOException {
        String scenario = "algorithms deque two-stack\naggregation max\npush 3 -Infinity NaN\npop all";

        List<Map<String, Object>> operations = operations(Cli.withInput(scenario, "trace", "-", "--format", "json"));

        assertThat(lanes(operations.get(1)))
                .extracting(lane -> lane.get("algorithm"))
                .containsExactly("deque", "two-stack");
        assertThat(lanes(operations.get(1)).get(0))
                .containsEntry("state", Map.of("deque", List.of(3, "-Infinity")))
                .containsEntry("combines", 1);
        assertThat(lanes(operations.get(2))).allSatisfy(lane -> assertThat(lane).containsEntry("result", "NaN"));
        assertThat(lanes(operations.get(5))).allSatisfy(lane -> assertThat(lane).containsEntry("result", null));
    }

    @Test
    void minusZeroKeepsItsSignInJson() throws IOException {
        Cli cli = Cli.withInput("aggregation min\npush 0 -0.0", "trace", "-", "--format", "json");

        assertThat(lanes(operations(cli).get(1)).get(0)).containsEntry("result", -0.0);
    }

    @Test
    void wordsStayStringsInJson() throws IOException {
        Cli cli = Cli.withInput("aggregation concat\npush a\\b </x>", "trace", "-", "--format", "json");

        assertThat(lanes(operations(cli).get(1)).get(0)).containsEntry("result", "a\\b</x>");
    }

    @Test
    void badInputIsNamedByFileAndLineWithStatusTwo() {
        Cli typo = Cli.withInput("window 4\npussh 1", "trace", "-");
        Cli missing = Cli.run("trace", "missing.swl");
        Cli usage = Cli.run("trace", ARTICLE, "--format", "xml");

        assertThat(typo.err()).startsWith("<stdin>:2: ");
        assertThat(missing.err()).startsWith("missing.swl: ");
        assertThat(usage.err()).contains("swlab trace --help");
        assertThat(List.of(typo, missing, usage)).allSatisfy(cli -> {
            assertThat(cli.status()).isEqualTo(2);
            assertThat(cli.out()).isEmpty();
        });
    }

    @Test
    void theExampleInTheHelpWorks() {
        String example = Cli.run("trace", "--help")
                .out()
                .replaceAll("(?s).*Example:\\s*swlab ", "")
                .strip();

        assertThat(Cli.run(example.split(" ")).out()).startsWith("{\"operations\"");
    }

    private static List<Map<String, Object>> operations(Cli cli) throws IOException {
        return objects(JSON.std.mapFrom(cli.out()).get("operations"));
    }

    private static List<Map<String, Object>> lanes(Map<String, Object> operation) {
        return objects(operation.get("lanes"));
    }

    @SuppressWarnings("unchecked")
    private static List<Map<String, Object>> objects(Object array) {
        return (List<Map<String, Object>>) array;
    }
}
