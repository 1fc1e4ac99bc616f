package swlab.engine.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import swlab.engine.exact.Accuracy;

/** Right, ordinary rounding or wrong: the same wherever a result is judged. */
class VerdictsTest {
    private static Accuracy last(String script) {
        Playback playback = Runs.open(script);
        Frame frame = playback.frame(playback.end());
        Accuracy accuracy = frame.accuracy(frame.lanes().get(0));
        int end = playback.operations().count();
        assertThat(playback.errors().curves().get(0).verdict(end)).isEqualTo(accuracy.verdict());
        assertThat(Disagreements.find(playback).get(end)).isEqualTo(accuracy.isWrong());
        return accuracy;
    }

    @Example
    void aResultIsRightOnlyIfItIsWhatOneGetsOnPaper() {
        assertThat(last("push 0.1 0.3").describe()).isEqualTo("✓ right");
        assertThat(last("aggregation mean\npush 0.1 0.3").describe()).isEqualTo("✓ right");
        assertThat(last("push 0.1 0.2").describe()).isEqualTo("≈ ordinary rounding");
        assertThat(last("push 0.1 0.2").trueText()).isEqualTo("0.3");
        assertThat(last("push 1e20 5").describe()).isEqualTo("≈ ordinary rounding");
        assertThat(last("push 1e20 5").trueText()).isEqualTo("100000000000000000005");
        assertThat(last("aggregation mean\npush 0.5 0.5 0").describe()).isEqualTo("≈ ordinary rounding");
        assertThat(last("aggregation product\npush 0.1 0.2").describe()).isEqualTo("≈ ordinary rounding");
    }

    @Example
    void cancellationIsOrdinaryUnlessItSwallowsAValue() {
        assertThat(last("push 0.1 0.2 -0.3").describe()).isEqualTo("≈ ordinary rounding");
        assertThat(last("push 1e20 1 -1e20").describe()).isEqualTo("✗ should be 1");
    }

    @Example
    void aWrongResultComesWithItsSizeInHumanTerms() {
        String running = "algorithms running\nwindow 3\npush ";
        assertThat(last(running + "0.1 0.3 0.9 0 0 0").describe()).isEqualTo("✗ should be 0");
        assertThat(last(running + "3 1 4 1e20 5 9 2 6 5 3").distance()).isEqualTo("14 too low");
        assertThat(last(running + "1e20 1 0 40 0.5 0.5").describe()).isEqualTo("✗ 2.4% too low");
        assertThat(last(running + "NaN 1 2 3").describe()).isEqualTo("✗ should be 6");
        assertThat(last("algorithms running-kahan\nwindow 2\npush 1e20 1e10 0.1 0.2 0.3 0.4")
                        .describe())
                .isEqualTo("✗ 3.6e-13 too high");
    }

    @Property(tries = 8, seed = "1")
    void anAlgorithmThatForgetsIsNeverWrongOnOrdinaryData(@ForAll long seed) {
        Random random = new Random(seed);
        int offset = random.nextBoolean() ? 0 : 5_000;
        String values = random.ints(120, -1_000, 1_000)
                .mapToObj(cents -> BigDecimal.valueOf(cents + offset, 2).toString())
                .collect(Collectors.joining(" "));
        for (String aggregation : List.of("sum", "mean", "variance", "stddev", "median")) {
            Playback playback = Runs.open("algorithms two-stack recompute daba-lite\naggregation %s\nwindow %d\npush %s"
                    .formatted(aggregation, 2 + random.nextInt(30), values));
            assertThat(Disagreements.find(playback).stream()).as(aggregation).isEmpty();
        }
    }

    @Example
    void aVerdictDoesNotDependOnTheWayThere() {
        Playback playback = Runs.open("algorithms running\nwindow 5\ngenerate prices 200 seed 3");
        List<Integer> order = new ArrayList<>(
                IntStream.rangeClosed(1, playback.operations().count()).boxed().toList());
        Collections.shuffle(order, new Random(1));
        for (int operation : order) {
            Frame frame = playback.frame(Position.after(operation));
            assertThat(frame.accuracy(frame.lanes().get(0)).verdict())
                    .isEqualTo(playback.errors().curves().get(0).verdict(operation));
        }
    }
}
