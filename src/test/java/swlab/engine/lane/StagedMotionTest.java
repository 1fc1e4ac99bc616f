package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import swlab.engine.mistake.Mistake;
import swlab.engine.picture.Motion;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Tween;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;

/** The rules that let the stacks and the deque be followed without their captions. */
class StagedMotionTest {
    private static final String ARTICLE = "window 4\npush 1..10\npop all";
    private static final String DEQUE = "algorithms deque\naggregation max\nwindow 6\npush 2 9 4 7 3 2 5 1 8 6";

    private static List<Picture> pictures(String script, ViewOptions options, int width, int height) {
        Playback playback = Runs.open(script);
        return Runs.positions(playback).stream()
                .map(position -> Stage.draw(playback.frame(position), options, width, height))
                .toList();
    }

    private static Picture picture(String script, Position position) {
        return Stage.draw(Runs.open(script).frame(position), ViewOptions.DEFAULT, 940, 470);
    }

    private static List<String> texts(Picture picture, String keys) {
        return picture.texts().stream()
                .filter(text -> text.key().matches(keys))
                .sorted((a, b) -> Double.compare(a.x(), b.x()))
                .map(Shape.Text::text)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "two-stack, sum, 940, 470",
        "two-stack, variance, 690, 470",
        "two-stack, sum, 400, 400",
        "two-stack, sum, 740, 300",
        "two-stack running, sum, 690, 470",
        "deque, max, 940, 470",
        "deque, min, 400, 400",
        "deque-fifo, max, 690, 470",
        "two-stack deque, max, 940, 470"
    })
    void oneThingFliesAtATimeAndNeverThroughAWall(String lanes, String aggregation, int width, int height) {
        String script = "algorithms %s\naggregation %s\nwindow 4\npush 3 1 4 1 5 9 2 6 5 3\npop all";
        String lane = lanes.substring(lanes.startsWith("two-stack d") ? 10 : 0).split(" ", 2)[0];
        List<String> faults = new ArrayList<>();
        int flights = 0;
        for (Picture picture :
                pictures(script.formatted(lanes, aggregation), ViewOptions.DEFAULT.withCost(true), width, height)) {
            double free = 0;
            for (Motion.Flight flight : picture.motion().flights()) {
                if (!flight.shapes(flight.route().start()).get(0).key().startsWith(lane + ":")) {
                    continue;
                }
                flights++;
                assertThat(flight.cue().from()).isGreaterThanOrEqualTo(free - 1e-9);
                free = flight.cue().to();
                IntStream.rangeClosed(0, 60)
                        .mapToObj(sample -> flight.route().at(sample / 60.0))
                        .filter(cell -> walls(picture, lane).anyMatch(cell::overlaps))
                        .findFirst()
                        .ifPresent(cell ->
                                faults.add(Long.toHexString(picture.motion().step()) + " at " + cell));
            }
        }
        assertThat(flights).isGreaterThan(20);
        assertThat(faults).isEmpty();
    }

    private static Stream<Rect> walls(Picture picture, String lane) {
        return picture.shapes().stream()
                .filter(shape -> shape.key().matches(lane + ":.*/(walls|upper|lower)"))
                .map(shape -> ((Shape.Line) shape).points())
                .flatMap(points ->
                        IntStream.range(1, points.size()).mapToObj(i -> between(points.get(i - 1), points.get(i))));
    }

    private static Rect between(Point a, Point b) {
        return Rect.between(
                        Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.max(a.x(), b.x()), Math.max(a.y(), b.y()))
                .inset(-0.5, -0.5);
    }

    @Test
    void aFlipShowsItsCombineAndTheResultExistsOnlyAfterIt() {
        Picture before = picture(ARTICLE, new Position(4, 4));
        Picture after = picture(ARTICLE, new Position(4, 5));
        assertThat(texts(after, ".*:(operand.*|sign.|equals.*)")).containsExactly("2", "+", "7", "=", "9");

        List<String> appeared = IntStream.range(1, 100)
                .mapToObj(moment -> Tween.between(before, after, moment / 100.0))
                .flatMap(layers -> layers.stream().map(layer -> layer.shape().key()))
                .filter(key -> key.matches("two-stack:(operand.@5\\.5|cum1)"))
                .distinct()
                .toList();
        assertThat(appeared)
                .containsExactly(
                        "two-stack:operand1@5.5", "two-stack:operand0@5.5", "two-stack:operand2@5.5", "two-stack:cum1");
    }

    @Test
    void aStepBackIsTheStepForwardsInReverse() {
        Picture before = picture(ARTICLE, new Position(4, 4));
        Picture after = picture(ARTICLE, new Position(4, 5));
        assertThat(Tween.between(after, before, 0.25)).isEqualTo(Tween.between(before, after, 0.75));
    }

    @Test
    void aValueLeavesTheWindowWhenItLeavesTheStack() {
        List<Picture> pictures = pictures(ARTICLE, ViewOptions.DEFAULT, 940, 470);
        for (Picture picture : pictures) {
            boolean inWindow = picture.shape("tape:window")
                    .orElseThrow()
                    .bounds()
                    .contains(picture.shape("tape:0").orElseThrow().bounds());
            assertThat(inWindow)
                    .isEqualTo(picture.shape("two-stack:value0").isPresent()
                            || picture.shape("two-stack:cum0").isPresent());
        }
    }

    @Test
    void aCoinPaysForEveryCombineButOnlyWhenCostIsTheSubject() {
        for (Picture picture : pictures(ARTICLE, ViewOptions.DEFAULT.withCost(true), 940, 470)) {
            long coins = picture.motion().flights().stream()
                    .filter(flight -> flight.shapes(flight.route().end()).get(0) instanceof Shape.Dot)
                    .count();
            assertThat(coins).isEqualTo(texts(picture, ".*:equals.*").size());
        }
        assertThat(pictures(ARTICLE, ViewOptions.DEFAULT, 940, 470))
                .flatExtracting(Picture::shapes)
                .noneMatch(shape -> shape instanceof Shape.Dot || shape.key().endsWith(":cost"));
    }

    @Test
    void theStaircaseTakesOverWhereUprightCellsWouldBeTooLow() {
        assertThat(picture("window 8\npush 1..9", Position.after(8)).shape("two-stack:values/walls"))
                .isPresent();
        assertThat(picture("window 30\npush 1..31", Position.after(8)).shape("two-stack:boundary"))
                .isPresent();
    }

    @Test
    void aCellGlidesFromOneViewToTheOtherOnceTheWallsAreGone() {
        Picture upright = picture(ARTICLE, Position.after(6));
        Picture bars = Stage.draw(
                Runs.open(ARTICLE).frame(Position.after(6)), ViewOptions.DEFAULT.withUpright(false), 940, 470);
        List<Tween.Layer> midway =
                Tween.between(upright, bars, 1.95 / Tween.motion(upright, bars).beats());
        assertThat(midway).noneMatch(layer -> layer.shape().key().endsWith("/walls"));
        for (String key : List.of("two-stack:cum1", "two-stack:value4", "two-stack:values_agg")) {
            Rect halfway = upright.shape(key)
                    .orElseThrow()
                    .bounds()
                    .towards(bars.shape(key).orElseThrow().bounds(), 0.5);
            assertThat(midway)
                    .anyMatch(layer -> layer.shape().key().equals(key)
                            && halfway.contains(layer.shape().bounds()));
        }
    }

    @Test
    void theDequeShowsItsTestsItsIndicesAndItsResults() {
        Picture comparing = picture(DEQUE, new Position(7, 3));
        assertThat(texts(comparing, "deque:test.*")).containsExactly("back", "3", "<", "new", "5", "→ drop 3");
        assertThat(texts(comparing, "deque:entry.*")).containsExactly("9", "i=1", "7", "i=3", "3", "i=4");
        assertThat(texts(picture(DEQUE, new Position(6, 1)), "deque:test.*"))
                .containsExactly("index at the front", "1", "≠", "index that leaves", "0", "→ keep 9");
        assertThat(texts(picture(DEQUE, Position.after(14)), "deque:result\\d.*"))
                .containsExactly("2", "9", "9", "9", "9", "9", "9", "7", "8", "8");
    }

    /** Whatever a faulty version does, the picture stays tidy, and each sum or joined word in it is a true one. */
    @ParameterizedTest
    @EnumSource(Mistake.class)
    void aFaultyVersionIsDrawnWithItsRealOperands(Mistake mistake) {
        String alone = mistake.example().replaceFirst("(algorithms \\S+).*", "$1");
        for (String script : List.of(mistake.example(), alone + "\npop all")) {
            for (Picture picture : pictures(script, ViewOptions.DEFAULT.withCost(true), 690, 470)) {
                PictureAssert.assertTidy(picture, script);
                List<String> combine = texts(picture, "two-stack:[a-z-]+:operand.*");
                if (combine.size() == 3 && script.contains("aggregation sum")) {
                    assertThat(Integer.parseInt(combine.get(0)) + Integer.parseInt(combine.get(1)))
                            .isEqualTo(Integer.parseInt(combine.get(2)));
                } else if (combine.size() == 3) {
                    assertThat((combine.get(0) + combine.get(1)).replace("\"", ""))
                            .isEqualTo(combine.get(2).replace("\"", ""));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1024, 620", "634, 660"})
    void aProjectorGetsNoTextUnderTwentyPixels(int width, int height) {
        for (String script : List.of(ARTICLE, DEQUE)) {
            assertThat(pictures(script, ViewOptions.DEFAULT.withLarge(true), width, height).stream()
                            .flatMap(picture -> picture.texts().stream())
                            .filter(text -> text.pen().size() < 20)
                            .map(text -> text.key() + " " + text.pen().size()))
                    .isEmpty();
        }
    }
}
