package swlab.feature.code.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.text.BadInput;

class ProblemsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "window-max | [4, 2, 7, 5, 3], k = 2 | [4, 7, 7, 5]",
                "window-sum | [4, 2, 7, 5, 3], k = 3 | [13, 14, 15]",
                "window-min | [4, 2, 7, 5, 3], k = 3 | [2, 2, 3]",
                "max-queue | push 3, push 1, pop, pop, push 2 | [3, 3, 1, 2]",
                "min-queue | push 1 3, eval, pop, min | [1, 3]",
                "sum-queue | push 1e20, push 0.5, pop, push NaN | [1e20, 1e20, 0.5, NaN]",
                "two-stack-queue | push 1..3, pop, peek | [1, 2]",
                "min-stack | push 3, push 1, pop | [3, 1, 3]",
                "longest-run | [9, 3, 5, 4, 6, 1], limit = 3 | 4",
                "shortest-run | [3, -4, 5, -1, 3], target = 7 | 3",
                "shortest-run | [3, -4], target = 7 | -1",
                "jump-score | [2, -3, -1, 4, -6, -2, 5], k = 2 | 8"
            })
    void theOracleGivesTheKnownAnswer(String id, String input, String answer) {
        Problem problem = Problems.byId(id);
        assertThat(problem.describe(problem.expected(problem.parse(input)))).isEqualTo(answer);
    }

    @ParameterizedTest
    @MethodSource("swlab.feature.code.problem.Problems#all")
    void everyInputThatItMakesReadsBack(Problem problem) {
        assertThat(List.of(problem.title(), problem.statement(), problem.modelName()))
                .doesNotContain("");
        Random random = new Random(5);
        for (int size = 1; size <= 10; size++) {
            ProblemInput input = problem.random(random, size);
            assertThat(problem.parse(problem.describe(input))).isEqualTo(input);
            assertThat(problem.simpler(input))
                    .doesNotContain(input)
                    .allSatisfy(simpler ->
                            assertThat(problem.parse(problem.describe(simpler))).isEqualTo(simpler));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nums = [1,2,3], k = 2",
                "Input: nums = [1, 2, 3] k=2",
                "[1,2,3]\n2",
                "1 2 3, k = 2",
                "1..3 k: 2",
                "k = 2, nums = [1, 2, 3]",
                "{1, 2, 3}, 2"
            })
    void anInputReadsHoweverItIsWritten(String typed) {
        assertThat(Problems.byId("window-max").parse(typed)).isEqualTo(new ProblemInput.Values(List.of(1, 2, 3), 2));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "window-max | 1 2 3 | Give the values and then k",
                "window-max | [1, 2], k = 3 | only 2 values",
                "window-max | [1, 2], k = 0 | k must be at least 1",
                "window-max | [1.5], k = 1 | not a whole number",
                "window-max | [3000000000], k = 1 | fits an int",
                "window-max | 1..9000000000, k = 1 | at most 20,000",
                "max-queue | push 1, pop, pop | Operation 3 is pop",
                "max-queue | push 1, push | has no value",
                "max-queue | push 1, popp | popp"
            })
    void aBadInputIsExplained(String id, String typed, String words) {
        assertThatThrownBy(() -> Problems.byId(id).parse(typed))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(words);
    }
}
