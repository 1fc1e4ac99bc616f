package swlab.engine.playback.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.floats.Gallery;
import swlab.engine.playback.floats.LossRow;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.BadInput;

class ChartStageTest {
    private static final Playback DRIFT = Playback.open(Gallery.SPIKE.scenario());

    private static Picture draw(Playback playback, int done, ViewOptions options) {
        return Stage.draw(playback.frame(Position.after(done)), options, 1280, 500);
    }

    private static List<String> texts(Picture picture, String keyStart) {
        return picture.texts().stream()
                .filter(text -> text.key().startsWith(keyStart))
                .map(Shape.Text::text)
                .toList();
    }

    @Test
    void eachRoundingIsShownWhenItHappens() {
        assertThat(texts(draw(DRIFT, 4, ViewOptions.DEFAULT), LossRow.KEY)).isEmpty();
        Picture first = draw(DRIFT, 5, ViewOptions.DEFAULT);
        assertThat(texts(first, LossRow.KEY)).containsExactly("5");
        assertThat(texts(first, "step5:answer")).contains("1000000000000000", "00005", "rounded down by 5");
        assertThat(DRIFT.frame(Position.after(5)).caption(0, false)).contains("5 + 1e20 gives 1e20", "+5 is too small");
        assertThat(texts(draw(DRIFT, 6, ViewOptions.DEFAULT), ""))
                .contains("rounded up by 1", "missing from the total: 5 − 1 = 4");
    }

    @Test
    void aStepThatRoundsNothingIsAPlainEquation() {
        Picture exact = draw(DRIFT, 13, ViewOptions.DEFAULT);
        assertThat(texts(exact, "step13:"))
                .containsSubsequence("-3", "6", "+", "=", "3", "no new rounding, but the old error stays");
        assertThat(exact.shape("step13:stored/arrow")).isEmpty();
        assertThat(draw(DRIFT, 7, ViewOptions.DEFAULT).shape("step7:stored/arrow"))
                .isPresent();
    }

    @Test
    void theLossesAddUpToTheError() {
        Picture end = draw(DRIFT, 17, ViewOptions.DEFAULT);
        assertThat(texts(end, LossRow.KEY)).containsExactly("14");
        assertThat(texts(end, ""))
                .contains("missing from the total", "14 too low", "✗ should be 14", "✓ right", "Two stacks");
        Playback zeros = Playback.open(Gallery.ZEROS.scenario());
        assertThat(texts(draw(zeros, 9, ViewOptions.DEFAULT), ""))
                .contains("1.1e-16", "missing from the total", "1.1e-16 too low");
    }

    @Test
    void noAmountIsMissingFromATotalThatIsNoNumber() {
        Playback run = Runs.open("algorithms running\nstage drift\npush 1e20 1 NaN");
        assertThat(texts(draw(run, 2, ViewOptions.DEFAULT), "lost:")).containsExactly("1", "missing from the total");
        assertThat(texts(draw(run, 3, ViewOptions.DEFAULT), "lost:")).isEmpty();
    }

    @Test
    void largeLossesThatCancelLeaveTheTrueRemainder() {
        Playback kahan = Playback.open(Gallery.TWO_SPIKES.scenario());
        assertThat(texts(draw(kahan, 10, ViewOptions.DEFAULT), ""))
                .contains("3.6e-13", "too much in the total", "3.6e-13 too high");
    }

    @Test
    void theCaptionSaysWhenAnyAlgorithmIsWrong() {
        Playback run = Playback.open(Gallery.TWO_STACK.scenario());
        assertThat(run.frame(Position.after(3)).caption(0, false)).endsWith("But the result should be 1.");
        assertThat(run.frame(Position.after(2)).caption(0, false)).doesNotContain("should be");
    }

    @Test
    void aHiddenResultIsNotGivenAway() {
        assertThat(texts(draw(DRIFT, 13, ViewOptions.DEFAULT), "")).contains("17");
        for (StageContent content : List.of(StageContent.DRIFT, StageContent.ERROR, StageContent.BITS)) {
            Picture picture =
                    draw(DRIFT, 13, ViewOptions.DEFAULT.withStage(content).withHideResult(true));
            assertThat(texts(picture, "")).noneMatch(text -> text.contains("17"));
        }
    }

    @Test
    void aScenarioSaysWhatTheStageShowsUnlessTheViewerDoes() {
        Scenario saved = ScenarioReader.read(ScenarioWriter.write(DRIFT.scenario()), "saved");
        assertThat(ViewOptions.DEFAULT.stageOf(saved)).isEqualTo(StageContent.DRIFT);
        assertThat(ViewOptions.DEFAULT.withStage(StageContent.COST).stageOf(saved))
                .isEqualTo(StageContent.COST);
        assertThatThrownBy(() -> ScenarioReader.read("stage pie", "typed"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("lanes, drift");
    }

    @Test
    void aFormulaIsNotCalledATotal() {
        Playback run = Runs.open(
                "algorithms running recompute\nformula empty 1\nformula unit x\nformula combine a * b\nformula inverse a / b\npush 2 3");
        assertThat(texts(draw(run, 2, ViewOptions.DEFAULT), "running:head:title"))
                .containsExactly("Running result");
    }

    @Test
    void theCostChartCountsTheFlip() {
        Playback run = Runs.open("algorithms two-stack daba-lite\nwindow 50\nstage cost\npush 1..120");
        Picture picture = draw(run, run.operations().count(), ViewOptions.DEFAULT);
        assertThat(texts(picture, "cards:two-stack:figure")).containsExactly("50");
        assertThat(texts(picture, "cards:daba-lite:figure")).containsExactly("3");
    }

    @Test
    void lanesWithoutRoomBecomeRowsUntilTheyAreFollowed() {
        Playback run = Runs.open("algorithms two-stack recompute running daba-lite flat-tree\nwindow 4\npush 1..10");
        assertThat(texts(draw(run, 6, ViewOptions.DEFAULT), "flat-tree:row:")).contains("Flat tree", "14");
        Picture swapped = draw(run, 6, ViewOptions.DEFAULT.following(4).following(1));
        assertThat(texts(swapped, "flat-tree:row:")).isEmpty();
        assertThat(texts(swapped, "running:row:")).contains("Running total", "14", "6 combines");
    }

    @Test
    void everyChartIsTidyOnEveryKindOfRun() {
        List<Playback> runs = new ArrayList<>();
        Stream.of(Gallery.values())
                .filter(each -> each != Gallery.PRICES)
                .forEach(each -> runs.add(Playback.open(each.scenario())));
        Stream.of(
                        "",
                        "algorithms running\npush 1e20 1\npop x2",
                        "algorithms running-neumaier running two-stack\nwindow 2\npush 1e40 1e20 1 0 0",
                        "algorithms running two-stack\nwindow 2\npush 1e308 1e308 -1e308 5e-324 0 0",
                        "algorithms running two-stack\naggregation mean\nwindow 3s\npush 0.1@1s 0.2@2s 1e20@3s 4@9s 5@10s",
                        "algorithms running two-stack\nwindow 4\ngenerate prices 40",
                        "algorithms running two-stack\nwindow 60\ngenerate prices 900",
                        "algorithms running\nnumbers integer\nwindow 2\npush 1..5",
                        "algorithms deque deque:no-expiry\naggregation max\nwindow 2\npush 9 1 2 3",
                        "aggregation concat\nwindow 2\npush a b c",
                        "algorithms running running-kahan running-neumaier two-stack two-stack-lite daba-lite flat-tree recompute\nwindow 3\npush 0.1 0.3 0.9 0 0 0")
                .forEach(script -> runs.add(Runs.open(script)));
        for (Playback run : runs) {
            int count = run.operations().count();
            for (StageContent content : StageContent.values()) {
                for (int done = count; done >= 0; done -= 1 + count / 6) {
                    Frame frame = run.frame(Position.after(done));
                    ViewOptions options = ViewOptions.DEFAULT.withStage(content);
                    String context = content + " after " + done + " of " + ScenarioWriter.write(run.scenario());
                    PictureAssert.assertTidy(Stage.draw(frame, options, 1280, 500), context);
                    PictureAssert.assertTidy(Stage.draw(frame, options.withLarge(true), 1024, 600), context);
                    PictureAssert.assertTidy(Stage.draw(frame, options.withTextScale(2), 900, 450), context);
                    if (content != StageContent.LANES) {
                        PictureAssert.assertTidy(Stage.draw(frame, options, 480, 300), context);
                    }
                }
            }
        }
    }
}
