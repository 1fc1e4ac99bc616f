package swlab.engine.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.text.BadInput;

class ScenarioReaderTest {
    /** The lines are separated by {@code //}. */
    static Scenario read(String lines) {
        return ScenarioReader.read(lines.replace("//", "\n"), "f.swl");
    }

    /** Each operation as {@code +value} or {@code -value}. */
    static List<String> run(Scenario scenario) {
        Operations operations = Operations.of(scenario);
        return IntStream.rangeClosed(1, operations.count())
                .mapToObj(n -> (operations.isPush(n) ? "+" : "-")
                        + operations.element(n).text())
                .toList();
    }

    @Test
    void anEmptyTextHasTheDefaults() {
        assertThat(read("").withOrigin(Origin.NONE)).isEqualTo(Scenario.EMPTY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            push 1..3//pop x2                          | +1 +2 +3 -1 -2
            push 3..1//pop all//pop all                | +3 +2 +1 -3 -2 -1
            window 2//push [1,3,-1]                    | +1 +3 -1 +-1
            push 1 2 3//window 2                       | +1 +2 -1 +3
            PUSH\t0.1, 0.3 1E20 nan −Infinity          | +0.1 +0.3 +1e20 +NaN +-Infinity
            push(1)//push(2)//pop()                    | +1 +2 -1
            window: 1//push 1 2 # and 3                | +1 -1 +2
            numbers float//push 0.1 16777217           | +0.1 +16777216
            numbers integer//push 9007199254740993     | +9007199254740993
            aggregation concat//push C# F#m # a note   | +C# +F#m
            aggregation concat//push "C:\\temp"         | +C:\\temp
            push 1 2# and 3                            | +1 +2
            aggregation concat//push a "b # c" 007     | +a +b # c +007
            generate ascending 3                       | +1 +2 +3
            window 10s//push 1@0 2@5 3@10 4@10 5@1m    | +1 +2 -1 +3 +4 -2 -3 -4 +5
            window 2s//push 1 2 3                      | +1 +2 -1 +3
            window 500ms//push 1@0.1 2@599ms 3@0.6s    | +1 +2 -1 +3
            """)
    void spellsOutTheOperations(String lines, String expected) {
        assertThat(String.join(" ", run(read(lines)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            swlab 2//shiny new                         | 1 | newer
            swlab one                                  | 1 | not a format version
            window 3// //puhs 1                        | 3 | Did you mean push?
            window 3//window 4                         | 2 | already set on line 1
            window                                     | 1 | needs a value
            window 0                                   | 1 | from 1 to
            window -3                                  | 1 | not a window size
            window 3 weeks                             | 1 | not a length of time
            numbers complex                            | 1 | double, float or integer
            push 1//aggregation summ                   | 2 | Did you mean sum?
            aggregation quantile 90                    | 1 | from 0 to 1
            push 1//push 2 x 3                         | 2 | "x" is not a number
            push 0,1 0,3                               | 1 | one number or two
            push                                       | 1 | nothing to push
            push 1//pop//pop                           | 3 | nothing to pop
            push 1 2//pop x3                           | 2 | only 2 values
            push 1..9//pop 4                           | 2 | pop x4
            numbers integer//push 0.5                  | 2 | not an integer
            aggregation gcd//push 4//push 0.5          | 3 | not a whole number
            generate wavy 10                           | 1 | no input shape
            generate random                            | 1 | a count
            push 1..999999999999                       | 1 | 2,000,000 operations
            window 5s//push 1@9//push 2@3              | 3 | backwards
            bookmark flip                              | 1 | operation number
            aggregation concat//push 1..1001           | 2 | limited to 1,000 values
            aggregation median//push 1..1000//push 0   | 3 | limited to 1,000 values
            aggregation product//numbers integer//push 1..201 | 3 | limited to 200 values
            push 1//formula empty 0                    | 2 | unit is missing
            """)
    void namesTheLineAndTheCause(String lines, int line, String cause) {
        assertThatThrownBy(() -> Operations.of(read(lines)))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("f.swl:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void countsLinesFromWhereTheScenarioStartsInALargerFile() {
        assertThatThrownBy(() -> ScenarioReader.read("push 1\npop 1", "lesson.md", 40))
                .hasMessageStartingWith("lesson.md:41: ");
    }

    @Test
    void formulasAloneChooseTheCustomAggregation() {
        assertThat(read("formula empty 0//formula unit x//formula combine a + b")
                        .createAggregation()
                        .id())
                .isEqualTo("custom");
        assertThat(read("aggregation max//formula empty 0").createAggregation().id())
                .isEqualTo("max");
    }

    @Test
    void aTitleKeepsItsSharp() {
        assertThat(read("title Windows in C# # a note").title()).isEqualTo("Windows in C#");
    }

    @Test
    void anyJumbleIsEitherAScenarioOrBadInput() {
        List<String> starts = List.of(
                "push ",
                "pop ",
                "window ",
                "generate ",
                "title ",
                "bookmark ",
                "aggregation ",
                "formula ",
                "swlab ",
                "");
        List<String> pieces = List.of(
                "1",
                "0",
                "e",
                "..",
                ",",
                " ",
                "\"",
                "'",
                "\\",
                "#",
                "@",
                "x",
                "s",
                "-",
                "[",
                "٣",
                "ties",
                "quantile",
                ":",
                "\u2028");
        Random random = new Random(1);
        for (int i = 0; i < 8_000; i++) {
            String line = starts.get(i % starts.size())
                    + random.ints(random.nextInt(6), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(Collectors.joining());
            Throwable thrown = catchThrowable(() -> Operations.of(read(line)));
            assertThat(thrown == null || thrown instanceof BadInput)
                    .as("%s: %s", line, thrown)
                    .isTrue();
        }
    }

    @Test
    void tooManyValuesAreRefusedBeforeTheyAreHeld() {
        assertThatThrownBy(() -> ScenarioReader.read("window 3\npush " + "1 ".repeat(Operations.LIMIT + 1), "f"))
                .hasMessageStartingWith("f:2: A scenario is limited to 2,000,000");
    }
}
