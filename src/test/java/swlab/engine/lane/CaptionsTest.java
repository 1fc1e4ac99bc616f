package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Poster;

/** States in which the usual sentence would be untrue. */
class CaptionsTest {
    private static String captions(String script) {
        Playback playback = Runs.open(script);
        return Runs.positions(playback).stream()
                .map(playback::frame)
                .flatMap(frame -> Stream.of(frame.caption(0, true), frame.caption(0, false)))
                .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"deque", "rescan"})
    void aPositionIsNotCalledTheMaximum(String id) {
        assertThat(captions("algorithms " + id + "\naggregation argmax\npush 7 8 9"))
                .contains("9 at position 2")
                .doesNotContain("maximum is 2", "read off: 2");
    }

    @Test
    void onlyAValueThatChangedNothingIsSaidToLeaveNoTrace() {
        assertThat(captions("algorithms running\npush 1e20 5")).contains("+5 is too small to leave a trace");
        assertThat(captions("algorithms running\npush 1e16 3"))
                .contains("rounded up by 1")
                .doesNotContain("trace");
    }

    @Test
    void aTieIsNotCalledAWin() {
        assertThat(captions("algorithms deque\naggregation max\npush 3 3 1 3 5"))
                .contains(
                        "Push 3: it ties with the older 3 and will stay longer",
                        "Push 3: it beats 1, ties with the older 3",
                        "Push 5: it beats 3 and will stay longer");
    }

    @Test
    void nothingHasMovedBeforeTheFirstValueOfAFlip() {
        assertThat(captions("push 1 2\npop"))
                .contains(
                        "2 is on top of the values stack, so it moves first", "1 comes off the values stack and joins")
                .doesNotContain("2 comes off the values stack and joins");
    }

    @Test
    void aCompensatedMeanShowsItsDivision() {
        assertThat(captions("algorithms running-neumaier\naggregation mean\npush 2 4 9"))
                .contains("plus the correction: (15 + 0) / 3 = 5.");
    }

    @Test
    void onlyAMinusIsCalledASubtraction() {
        String product =
                "algorithms running\nformula empty 1\nformula unit x\nformula combine a * b\nformula inverse a / b\nwindow 2\npush 2 3 0 4 5";
        assertThat(captions(product))
                .contains("inverse(6, 2) = 3", "stuck at NaN")
                .doesNotContainIgnoringCase("subtract")
                .doesNotContain("−");
        assertThat(pseudocode(product)).contains("total = inverse(total, x)");
        assertThat(pseudocode("algorithms running\npush 1")).contains("total = total − x");
    }

    @Test
    void theRootOfANegativeVarianceIsNotStuck() {
        Playback playback = Runs.open("algorithms running\naggregation stddev\nwindow 3\n"
                + "push 1e9 0.1 0.1 0.1 0.1 3e9 0.7 0.7 0.7 0.7 7e8 0.3 0.3 0.3 0.3 9e9 0.2 0.2 0.2 0.2");
        assertThat(Runs.positions(playback).stream()
                        .map(position -> playback.frame(position).caption(0, true)))
                .anyMatch(caption -> caption.contains("The result is NaN but should be"))
                .noneMatch(caption -> caption.contains("stuck"));
    }

    @Test
    void aLeavingTwinOfTheBestIsNotSaidToHaveLost() {
        assertThat(captions("algorithms rescan\naggregation max\npush 9 9\npop"))
                .contains("a newer 9")
                .doesNotContain("was not the best");
    }

    private static String pseudocode(String script) {
        Playback playback = Runs.open(script);
        LaneFrame<?> lane = playback.frame(playback.end()).lanes().get(0);
        return String.join("\n", lane.listing(Listing.PSEUDOCODE).lines());
    }

    @ParameterizedTest
    @ValueSource(strings = {"4 + 3 = 7.", "max(9, 6) = 9.", "(6, 2) + (1, 1) → 3.", "ab · c = abc.", "6 ⊕ 4 = 24."})
    void aCaptionBreaksBeforeAnEquationAndNotInIt(String equation) {
        for (int width = 200; width < 400; width += 10) {
            Sketch sketch = new Sketch(width, 200);
            Poster.caption(sketch, sketch.area(), "One combine gives the window: " + equation, 18);
            assertThat(sketch.finish().texts()).anyMatch(text -> text.text().endsWith(equation));
        }
    }

    @Test
    void aCompensatedEvalThatIsWrongSaysSo() {
        assertThat(captions("algorithms running-kahan\npush Infinity 1 2"))
                .contains("The result is NaN but should be Infinity")
                .doesNotContain("it gives NaN");
        assertThat(captions("algorithms running-kahan\npush 1 1e20 -1e20"))
                .contains("The result is 0 but should be 1,");
        assertThat(captions("algorithms running-neumaier\npush 1e36 1e18 1 -1e36 -1e18"))
                .contains("The result is 0 but should be 1,");
    }
}
