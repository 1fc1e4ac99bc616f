package swlab.engine.playback.floats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Element;

/** Each example shows what its title claims. */
class GalleryTest {
    private static ErrorCurve curve(Gallery example, String algorithm) {
        return Errors.measure(Playback.open(example.scenario()), share -> {})
                .curve(AlgorithmCatalogue.find(algorithm))
                .orElseThrow();
    }

    private static int end(Gallery example) {
        return Operations.of(example.scenario()).count();
    }

    private static double last(Gallery example, String algorithm) {
        return curve(example, algorithm).result(end(example)).orElseThrow();
    }

    private static Blame blame(Gallery example, String algorithm, int operation) {
        return Blame.find(Playback.open(example.scenario()), AlgorithmCatalogue.find(algorithm), operation)
                .orElseThrow();
    }

    @Test
    void threeZerosDoNotAddUpToZero() {
        assertThat(last(Gallery.ZEROS, "running")).isEqualTo(-1.1102230246251565e-16);
        assertThat(last(Gallery.ZEROS, "two-stack")).isZero();
        Blame blame = blame(Gallery.ZEROS, "running", end(Gallery.ZEROS));
        assertThat(blame.culprits()).isNotEmpty().noneMatch(blame::isInWindow);
    }

    @Test
    void oneSpikeSpoilsARunningSum() {
        assertThat(last(Gallery.SPIKE, "running")).isZero();
        assertThat(curve(Gallery.SPIKE, "two-stack").wrongCount()).isZero();
        assertThat(blame(Gallery.SPIKE, "running", end(Gallery.SPIKE)).culprits())
                .extracting(Element::text)
                .containsExactly("1e20");
    }

    @Test
    void twoSpikesBeatKahan() {
        assertThat(last(Gallery.TWO_SPIKES, "running-kahan")).isEqualTo(0.7000000000003638);
        assertThat(last(Gallery.TWO_SPIKES, "two-stack")).isEqualTo(0.3 + 0.4);
        assertThat(blame(Gallery.TWO_SPIKES, "running-kahan", end(Gallery.TWO_SPIKES))
                        .culprits())
                .extracting(Element::text)
                .contains("1e20", "10000000000");
    }

    @Test
    void nanAndInfinityStayInARunningSumAndPassThroughTwoStacks() {
        ErrorCurve stacks = curve(Gallery.NOT_FINITE, "two-stack");
        assertThat(IntStream.rangeClosed(1, end(Gallery.NOT_FINITE))
                        .mapToObj(i -> stacks.result(i).orElseThrow()))
                .contains(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)
                .endsWith(15.0);
        assertThat(stacks.wrongCount()).isZero();
        assertThat(last(Gallery.NOT_FINITE, "running")).isNaN();
        assertThat(blame(Gallery.NOT_FINITE, "running", end(Gallery.NOT_FINITE)).culprits())
                .extracting(Element::text)
                .containsExactly("Infinity", "-Infinity", "NaN");
    }

    @Test
    void aVarianceGoesBelowZero() {
        assertThat(last(Gallery.VARIANCE, "running")).isNegative();
        assertThat(last(Gallery.VARIANCE, "two-stack")).isZero();
    }

    @Test
    void pricesDriftInARunningSumOnly() {
        Errors errors = Playback.open(Gallery.PRICES.scenario()).errors();
        ErrorCurve running = errors.curves().get(0);
        assertThat(errors.playback().operations().elements()).hasSize(100_000);
        assertThat(running.firstWrong()).isGreaterThan(1_000);
        assertThat(running.isWrong(errors.playback().operations().count())).isTrue();
        assertThat(errors.curves().get(1).wrongCount()).isZero();
    }

    @Test
    void twoStacksAreWrongUntilTheCauseLeaves() {
        ErrorCurve stacks = curve(Gallery.TWO_STACK, "two-stack");
        assertThat(stacks.result(3)).hasValue(0);
        assertThat(IntStream.rangeClosed(1, end(Gallery.TWO_STACK)).filter(stacks::isWrong))
                .containsExactly(3);
        Blame blame = blame(Gallery.TWO_STACK, "two-stack", 3);
        assertThat(blame.culprits()).extracting(Element::text).containsExactly("1e20", "1", "-1e20");
        assertThat(blame.explanation()).contains("still in the window", "any one");
        assertThat(last(Gallery.TWO_STACK, "running")).isNotEqualTo(3.0 + 4 + 5);
    }

    @Test
    void aSingleCannotCountPastTwoToThe24() {
        assertThat(curve(Gallery.SINGLE, "running").result(3)).hasValue(1 << 24);
        assertThat(last(Gallery.SINGLE, "two-stack")).isEqualTo(3);
    }
}
