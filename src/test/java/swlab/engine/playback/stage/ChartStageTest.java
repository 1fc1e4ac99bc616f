package swlab.engine.playback.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Sketch;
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

    private static List<Shape> shapes(Picture picture, String keyPattern) {
        return picture.shapes().stream()
                .filter(shape -> shape.key().matches(keyPattern))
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

    /** Ask the room leaves the result in view while it asks about the next operation. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noChartShowsAnOperationThatIsStillToCome(boolean hidden) {
        Playback run = Runs.open("algorithms two-stack running\nwindow 3\npush 3 1 1e20 5 9 NaN 2 6 5");
        ViewOptions options = ViewOptions.DEFAULT.withHideResult(hidden);
        for (int done = 1; done < run.operations().count(); done++) {
            for (StageContent content : List.of(StageContent.ERROR, StageContent.COINS)) {
                Picture picture = draw(run, done, options.withStage(content));
                Rect cursor = shapes(picture, ".*:cursor").get(0).bounds();
                double slack = hidden && content == StageContent.ERROR ? -1 : 5;
                assertThat(shapes(picture, ".*:series\\d:.*"))
                        .as(content + " after " + done)
                        .allMatch(shape -> shape.bounds().right() <= cursor.x() + slack);
                assertThat(shapes(picture, ".*:strip\\d:.*"))
                        .allMatch(shape -> shape.bounds().x() <= cursor.x());
            }
            int reached = done;
            assertThat(shapes(draw(run, done, options.withStage(StageContent.COST)), ".*:cost:(bar|eval)\\d+"))
                    .isNotEmpty()
                    .allMatch(bar -> Integer.parseInt(bar.key().replaceAll("\\D", "")) <= reached);
            assertThat(shapes(draw(run, done, options.withStage(StageContent.DRIFT)), "plot:row\\d+:.*"))
                    .allMatch(shape ->
                            run.operations().rowEnd(Integer.parseInt(shape.key().split("row|:", -1)[2])) <= reached);
        }
        Picture end = draw(run, run.operations().count(), options.withStage(StageContent.ERROR));
        assertThat(shapes(end, ".*:series\\d:.*")).isNotEmpty();
        assertThat(texts(end, "error:strip")).contains("✗ NaN");
    }

    @Test
    void theCostBarsAddUpToTheFiguresBesideThem() {
        Playback run = Runs.open("algorithms two-stack recompute flat-tree\nwindow 4\nstage cost\npush 1..10\npop");
        for (int done = 1; done <= run.operations().count(); done++) {
            Picture picture = draw(run, done, ViewOptions.DEFAULT);
            for (String lane : List.of("two-stack", "recompute", "flat-tree")) {
                IntSummaryStatistics bars = picture.spots().stream()
                        .filter(spot -> spot.key().matches(lane + ":cost:(bar|eval)\\d+"))
                        .mapToInt(spot -> Integer.parseInt(spot.tooltip().replaceAll(".*: |\\D+$", "")))
                        .summaryStatistics();
                String mean = String.format(
                        Locale.ROOT,
                        "%.2f ",
                        (double) bars.getSum() / run.operations().end(done));
                assertThat(texts(picture, "cards:" + lane))
                        .as(lane + " after " + done)
                        .contains("" + bars.getMax())
                        .anyMatch(text -> text.startsWith(mean));
            }
        }
    }

    @Test
    void theTimelineDrawsOnlyEvalsThatCountAndNamesThemByTheirPlace() {
        Sketch sketch = new Sketch(800, 80);
        Timeline timeline = new Timeline(Runs.open("window 2\npush 1 2 3"), 0, new BitSet(), sketch.area(), 12, true);
        timeline.draw(sketch, Position.START);
        Picture picture = sketch.finish();
        assertThat(shapes(picture, "timeline:eval.*"))
                .extracting(Shape::key)
                .containsExactly("timeline:eval0", "timeline:eval1", "timeline:eval3");
        assertThat(shapes(picture, "timeline:eval0").get(0).bounds().y())
                .isLessThan(shapes(picture, "timeline:work0").get(0).bounds().y());
        assertThat(timeline.legend(Position.START)).endsWith("push or pop below, eval on top");
    }

    /** The widths are those of Present at 1024×768, alone and beside the code. */
    @ParameterizedTest
    @ValueSource(ints = {1024, 724})
    void anInfiniteResultStandsUnderItsValueOnAProjector(int width) {
        Playback run = Runs.open(
                "algorithms running two-stack\nwindow 2\nstage drift\npush 1 Infinity 2 3 -Infinity 4 5 NaN 6 7 8");
        Picture picture = Stage.draw(run.frame(run.end()), ViewOptions.DEFAULT.withLarge(true), width, 671);
        Rect box = picture.shape("plot:beyondfalse5").orElseThrow().bounds();
        assertThat(texts(picture, "plot:beyondfalse5")).containsExactly("↓ -∞");
        assertThat(box.x())
                .isCloseTo(picture.shape("tape:4").orElseThrow().bounds().x(), within(1.0));
        assertThat(box.right())
                .isCloseTo(picture.shape("tape:5").orElseThrow().bounds().right(), within(1.0));
    }

    @ParameterizedTest
    @CsvSource({"1024, 671, true", "724, 671, true", "1000, 440, false", "740, 330, false"})
    void noLineOfThePlotRunsThroughItsNumbers(int width, int height, boolean large) {
        for (Gallery example : EnumSet.complementOf(EnumSet.of(Gallery.PRICES))) {
            Playback run = Playback.open(example.scenario());
            for (int done = 1; done <= Math.min(30, run.operations().count()); done++) {
                Picture picture = Stage.draw(
                        run.frame(Position.after(done)), ViewOptions.DEFAULT.withLarge(large), width, height);
                for (Shape line : shapes(picture, "plot:.*")) {
                    assertThat(shapes(picture, "plot:(row|halfway).*"))
                            .as(example + " after " + done + ": " + line.key())
                            .noneMatch(text -> text instanceof Shape.Text && crosses(line, text.bounds()));
                }
                if (example == Gallery.ZEROS && done == 9) {
                    assertThat(texts(picture, "plot:row"))
                            .contains("0.1", "0.4", "1.3", "1.2", "0.9", "0", "1.1e-16 too low");
                }
            }
        }
    }

    private static boolean crosses(Shape shape, Rect place) {
        if (!(shape instanceof Shape.Line line)) {
            return false;
        }
        Point from = line.points().get(0);
        Point to = line.points().get(1);
        return IntStream.rangeClosed(0, 200)
                .anyMatch(i -> place.contains(
                        from.x() + (to.x() - from.x()) * i / 200, from.y() + (to.y() - from.y()) * i / 200));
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
