package swlab.engine.mistake;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.value.NumberType;

class MistakeRunTest {
    private static final List<double[]> INPUTS = IntStream.range(0, 200)
            .mapToObj(seed -> new Random(seed).ints(9, -4, 5).asDoubleStream().toArray())
            .toList();

    /** The usual solution of the exercise, written independently, with one slip. */
    private static List<Double> exerciseLoop(double[] nums, int k, String slip) {
        ArrayDeque<Integer> deque = new ArrayDeque<>();
        List<Double> out = new ArrayList<>();
        for (int i = 0; i < nums.length - (slip.equals("stops early") ? 1 : 0); i++) {
            while (!deque.isEmpty() && nums[deque.getLast()] <= nums[i]) {
                deque.removeLast();
                if (slip.equals("if")) {
                    break;
                }
            }
            deque.addLast(i);
            int edge = i - k + (slip.equals("<") ? -1 : slip.equals("+1") ? 1 : 0);
            if (deque.getFirst() <= edge && !slip.equals("no expiry")) {
                deque.removeFirst();
            }
            if (i >= (slip.equals("starts late") ? k : k - 1)) {
                out.add(slip.equals("index") ? deque.getFirst() : nums[deque.getFirst()]);
            }
        }
        return out;
    }

    @ParameterizedTest
    @CsvSource({
        "if, DROPS_ONE",
        "<, LATE_EXPIRY",
        "+1, TOO_SHORT",
        "no expiry, NO_EXPIRY",
        "index, INDICES",
        "starts late, MISSES_FIRST",
        "stops early, MISSES_LAST"
    })
    void theUsualSlipsInTheExercisesLoopAreRecognised(String slip, Mistake mistake) {
        assertThat(MistakeRun.all("max").stream()
                        .filter(run -> INPUTS.stream()
                                .allMatch(nums -> exerciseLoop(nums, 3, slip).equals(run.slide(nums, 3))))
                        .map(MistakeRun::mistake)
                        .findFirst())
                .contains(mistake);
    }

    @ParameterizedTest
    @ValueSource(strings = {"KEEPS_TIES", "EVERY_POP_BACK", "SWAPPED"})
    void whatIsCalledHarmlessGivesRightResults(Mistake mistake) {
        MistakeRun run = new MistakeRun(mistake, AggregationCatalogue.find("max", NumberType.DOUBLE), false);
        assertThat(mistake.spoils(run.aggregation())).isFalse();
        INPUTS.forEach(nums -> assertThat(run.slide(nums, 3)).isEqualTo(maxima(nums)));
    }

    @Test
    void everyOtherMistakeSpoilsSomeMaximum() {
        assertThat(MistakeRun.all("max"))
                .isNotEmpty()
                .allMatch(run -> INPUTS.stream().anyMatch(nums -> !maxima(nums).equals(run.slide(nums, 3))));
    }

    private static List<Double> maxima(double[] nums) {
        return IntStream.rangeClosed(3, nums.length)
                .mapToObj(end -> Arrays.stream(nums, end - 3, end).max().orElseThrow())
                .toList();
    }
}
