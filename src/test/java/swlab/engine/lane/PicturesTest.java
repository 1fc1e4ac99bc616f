package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;
import swlab.engine.value.Element;

/** What the pictures claim, checked against the values on the tape. */
class PicturesTest {
    /** JetBrains Mono's digits are this many ems high. */
    private static final double DIGIT_HEIGHT = 0.73;

    private static final ViewOptions COST = ViewOptions.DEFAULT.withCost(true);

    static List<String> ids() {
        return Runs.ids();
    }

    /** An expression beside a value, an index, and the copy of a value in a combine may be smaller. */
    private static boolean isValue(Shape.Text text) {
        return text.text().matches("\\d+") && !text.key().matches("tape:index.*|.*:operand.*");
    }

    private static Playback open(String id, String script) {
        return Runs.open("algorithms " + id + "\naggregation " + Runs.usualAggregation(id) + "\n" + script);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void aProjectorGetsDigitsOfThirtyTwoPixels(String id) {
        Playback playback = open(id, "window 4\npush 1..10\npop all");
        for (Position position : Runs.positions(playback)) {
            Picture picture = Stage.draw(playback.frame(position), ViewOptions.DEFAULT.withLarge(true), 1024, 620);
            assertThat(picture.texts().stream().filter(PicturesTest::isValue))
                    .isNotEmpty()
                    .allSatisfy(text -> assertThat(text.pen().size() * DIGIT_HEIGHT)
                            .as(position + " " + text)
                            .isGreaterThanOrEqualTo(32));
        }
    }

    /** No two runs of these values have the same sum, so the result's digits can only come from the result. */
    @ParameterizedTest
    @MethodSource("ids")
    void aHiddenResultIsInNoTextAndNoTooltip(String id) {
        Playback playback = open(id, "window 4\npush 1001 1002 1004 1008 1016 1032 1064 1128 1256\npop x2");
        for (Position position : Runs.positions(playback)) {
            Frame frame = playback.frame(position);
            if (frame.end() - frame.first() < 2) {
                continue;
            }
            String result = AggregateFormatter.result(playback.frame(Position.after(position.operation()))
                    .lanes()
                    .get(0)
                    .result());
            Picture picture = Stage.draw(
                    frame,
                    ViewOptions.DEFAULT.withHideResult(true).withExpressions(position.step() % 2 == 1),
                    940,
                    450);
            if (AlgorithmCatalogue.find(id).compares()) {
                // The maximum is on the tape anyway, so it only must not be singled out.
                assertThat(picture.shapes())
                        .noneMatch(shape -> shape instanceof Shape.Box box
                                && (box.role() == Role.ANSWER || box.role() == Role.OLDER));
            } else {
                assertThat(picture.texts())
                        .as(position.toString())
                        .noneMatch(text -> text.text().contains(result));
                assertThat(picture.spots())
                        .as(position.toString())
                        .noneMatch(spot -> spot.tooltip().contains(result));
            }
        }
    }

    /** A tooltip pairs the values that a cell is drawn as covering with what the algorithm really holds there. */
    @ParameterizedTest
    @ValueSource(strings = {"two-stack", "two-stack-lite", "daba-lite", "flat-tree", "recompute"})
    void everyExpressionEqualsItsCell(String id) {
        Pattern equation = Pattern.compile("(?:^|: )(\\d+(?:\\+\\d+)*) = (\\d+)$");
        Playback playback = open(
                id,
                Runs.script(new Random(4), 14, 3) + "pop all\npush 1..5\npop x2\npush 6..9\npop x3\npush 1 2\npop all");
        int checked = 0;
        for (Position position : Runs.positions(playback)) {
            for (Picture.Spot spot : Stage.draw(playback.frame(position), ViewOptions.DEFAULT, 1280, 640)
                    .spots()) {
                Matcher claim = equation.matcher(spot.tooltip());
                if (claim.find()) {
                    assertThat(Stream.of(claim.group(1).split("\\+"))
                                    .mapToInt(Integer::parseInt)
                                    .sum())
                            .as(position + " " + spot)
                            .isEqualTo(Integer.parseInt(claim.group(2)));
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(100);
    }

    /** From the tooltips, because a cell writes its expression only where there is room. */
    private static List<String> expressions(Playback playback, Position position) {
        return Stage.draw(playback.frame(position), ViewOptions.DEFAULT, 1280, 620).spots().stream()
                .map(spot -> spot.tooltip().split(" = ", 2)[0])
                .toList();
    }

    private static List<String> texts(Playback playback, Position position) {
        return Stage.draw(playback.frame(position), ViewOptions.DEFAULT, 1280, 620).texts().stream()
                .map(Shape.Text::text)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"deque", "two-stack deque", "daba-lite two-stack deque-fifo"})
    void theFrontOfADequeIsDrawnHoweverNarrowTheStage(String lanes) {
        Playback playback =
                Runs.open("algorithms " + lanes + "\naggregation max\nwindow 12\ngenerate random 60 seed 3");
        String id = lanes.substring(lanes.lastIndexOf(' ') + 1);
        for (int done = 1; done <= playback.operations().count(); done++) {
            Frame frame = playback.frame(Position.after(done));
            int front = playback.operations().window(done).stream()
                    .max(Comparator.comparingDouble(Element::number))
                    .orElseThrow()
                    .arrival();
            assertThat(Stage.draw(
                                    frame,
                                    ViewOptions.DEFAULT
                                            .withLarge(true)
                                            .following(frame.lanes().size() - 1),
                                    620,
                                    620)
                            .shape(id + ":entry" + front))
                    .as("after %d", done)
                    .isPresent();
        }
    }

    @Test
    void midIsShownAtEveryStepThatUsesIt() {
        Playback playback = open("daba-lite", "window 4\npush 1..10");
        assertThat(Runs.positions(playback).stream()
                        .filter(at -> playback.frame(at).caption(0, true).contains("mid is exactly")))
                .isNotEmpty()
                .allSatisfy(at -> assertThat(texts(playback, at)).anyMatch(text -> text.startsWith("mid")));
    }

    @Test
    void onlyFormulasThatBreakALawShowTheirBrackets() {
        String script =
                "algorithms two-stack recompute\nformula empty 0\nformula unit x\nformula combine %s\npush 9 1 2 3\npop";
        assertThat(expressions(Runs.open(script.formatted("(a + b) / 2")), Position.after(5)))
                .contains("1 ⊕ (2 ⊕ (3 ⊕ 0))", "((0 ⊕ 1) ⊕ 2) ⊕ 3");
        assertThat(expressions(
                        Runs.open(script.formatted("if(a == 0, b, if(b == 0, a, (a + b) / 2))")), Position.after(5)))
                .contains("1 ⊕ (2 ⊕ 3)", "(1 ⊕ 2) ⊕ 3");
        assertThat(expressions(Runs.open(script.formatted("min(a + b, 5000)")), Position.after(5)))
                .contains("1 ⊕ (2 ⊕ (3 ⊕ 0))");
        assertThat(expressions(Runs.open(script.formatted("a + b")), Position.after(5)))
                .contains("1 ⊕ 2 ⊕ 3")
                .noneMatch(text -> text.contains("("));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1e20|gone, but their error stays", "NaN|gone, but still in the sum"})
    void onlyWhatIsNotFiniteIsSaidToStayInARunningSum(String value, String words) {
        Playback playback = open("running", "window 2\npush 5 " + value + " 1 1");
        assertThat(texts(playback, playback.end())).contains(words);
    }

    @Test
    void uprightStacksKeepTheirNamesInANarrowLane() {
        Frame frame =
                Runs.open("algorithms two-stack running\nwindow 4\npush 1..7").frame(Position.after(2));
        assertThat(Stage.draw(frame, ViewOptions.DEFAULT.withUpright(true), 510, 480).texts().stream()
                        .filter(text -> text.key().startsWith("two-stack")))
                .extracting(Shape.Text::text)
                .contains("cum_aggs", "values", "values_agg");
    }

    @Test
    void dabaLiteShowsItsRegionsInTheMiddleOfAFlip() {
        Playback playback = open("daba-lite", "push 1..9");
        Frame frame = playback.frame(playback.end());
        assertThat(frame.lanes().get(0).table(true))
                .containsEntry("ring[F,B)", "1+2+…+8, 2+3+…+8, 3+4, 4, 5, 6, 7+8, 8")
                .containsEntry("ring[B,E)", "9");
        assertThat(Stage.draw(frame, ViewOptions.DEFAULT, 940, 450).texts())
                .extracting(Shape.Text::text)
                .containsSubsequence("F", "finished", "lacks mid", "as pushed", "finished", "newer")
                .contains("5+6+7+8", "mid", "back", "F = front", "E = end");
    }

    @Test
    void aWrappedTreeReadsItsNodesInOrderOfArrival() {
        Playback playback = Runs.open("algorithms flat-tree\naggregation concat\nwindow 4\npush a b c d e");
        LaneFrame<?> lane = playback.frame(playback.end()).lanes().get(0);
        assertThat(lane.table(false).get("leaves").replace("\"", "")).isEqualTo("e, b, c, d");
        assertThat(lane.table(false).get("eval").replace("\"", "")).isEqualTo("b, cd, e");
    }

    @Test
    void timesOnTheTapeShareOneUnit() {
        Playback playback = Runs.open("window 30s\npush 5@12s 3@20.5s 1@1m 2@1h");
        assertThat(Stage.draw(playback.frame(playback.end()), ViewOptions.DEFAULT, 680, 430)
                        .texts())
                .extracting(Shape.Text::text)
                .containsSubsequence("12s", "20.5s", "60s", "3600s");
    }

    @Test
    void coinsStayClearOfDigits() {
        Playback playback = Runs.open(
                "algorithms two-stack deque two-stack-lite\naggregation max\nwindow 6\ngenerate descending 30");
        Picture picture = Stage.draw(playback.frame(Position.after(14)), COST, 680, 430);
        List<Shape> coins =
                picture.shapes().stream().filter(Shape.Dot.class::isInstance).toList();
        assertThat(coins).isNotEmpty();
        for (Shape.Text text : picture.texts()) {
            Rect digits = text.bounds().inset(0, text.pen().size() * (1 - DIGIT_HEIGHT) / 2);
            assertThat(coins)
                    .as(text.toString())
                    .noneMatch(coin -> coin.bounds().overlaps(digits));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-stack", "deque", "two-stack-lite", "two-stack deque two-stack-lite"})
    void coinsStayClearOfAllText(String lanes) {
        Playback playback = Runs.open("algorithms " + lanes + "\naggregation max\nwindow 4\npush 14..5\npop all");
        ViewOptions large = COST.withLarge(true);
        List<Picture> pictures = Runs.positions(playback).stream()
                .map(playback::frame)
                .flatMap(frame -> Stream.of(
                        Stage.draw(frame, COST, 680, 430),
                        Stage.draw(frame, COST, 1500, 800),
                        Stage.draw(frame, COST.withUpright(false), 940, 450),
                        Stage.draw(frame, large, 634, 660),
                        Stage.draw(frame, large, 1024, 620),
                        Stage.draw(frame, large, 1920, 940)))
                .toList();

        assertThat(pictures).anyMatch(picture -> coins(picture).findAny().isPresent());
        assertThat(pictures.stream()
                        .flatMap(picture -> picture.texts().stream()
                                .filter(text -> coins(picture).anyMatch(coin -> touches(coin, text)))
                                .map(text -> text.key() + " at a width of " + picture.width()))
                        .distinct())
                .isEmpty();
    }

    private static Stream<Shape.Dot> coins(Picture picture) {
        return picture.shapes().stream().filter(Shape.Dot.class::isInstance).map(Shape.Dot.class::cast);
    }

    private static boolean touches(Shape.Dot coin, Shape.Text text) {
        Rect ink = text.bounds().inset(0, text.pen().size() * (1 - DIGIT_HEIGHT) / 2);
        double across = Math.max(0, Math.abs(coin.x() - ink.centerX()) - ink.width() / 2);
        double down = Math.max(0, Math.abs(coin.y() - ink.centerY()) - ink.height() / 2);
        return Math.hypot(across, down) < coin.radius();
    }

    @Test
    void aProjectorKeepsItsDigitsBesideTheCode() {
        Playback playback = open("two-stack", "window 4\npush 1..10\npop all");
        for (Position position : Runs.positions(playback)) {
            assertThat(Stage.draw(playback.frame(position), ViewOptions.DEFAULT.withLarge(true), 634, 660)
                            .texts())
                    .filteredOn(PicturesTest::isValue)
                    .allSatisfy(text -> assertThat(text.pen().size() * DIGIT_HEIGHT)
                            .as(position + " " + text)
                            .isGreaterThanOrEqualTo(32));
        }
    }

    @ParameterizedTest
    @CsvSource({"690, 480, false", "940, 450, false", "1024, 660, true"})
    void twoStacksAloneAlwaysNameTheirThreeVariables(int width, int height, boolean large) {
        Playback playback = open("two-stack", "window 4\npush 1..10\npop all");
        for (Position position : Runs.positions(playback)) {
            assertThat(Stage.draw(playback.frame(position), ViewOptions.DEFAULT.withLarge(large), width, height)
                            .texts())
                    .as(position.toString())
                    .extracting(text -> text.text().split(" ", 2)[0])
                    .contains("cum_aggs", "values", "values_agg");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"variance", "max-subarray"})
    void aWideAggregateStillSaysSomethingAndItsSignHasRoom(String aggregation) {
        Playback playback = Runs.open(
                "algorithms two-stack-lite\nwindow 4\naggregation " + aggregation + "\npush 1 -20 3 14 -5 6 7 8 9 10");
        for (Position position : Runs.positions(playback)) {
            assertThat(Stage.draw(playback.frame(position), ViewOptions.DEFAULT, 690, 480)
                            .texts())
                    .extracting(Shape.Text::text)
                    .doesNotContain("(…)")
                    .noneMatch(text -> text.matches(".*(\\d⊕|⊕\\d).*"));
        }
    }

    @ParameterizedTest
    @CsvSource({"mean, 1240, 480", "mean, 690, 480", "variance, 1240, 480", "max-subarray, 940, 450"})
    void theFieldsOfACrowdedAggregateDoNotReadAsOneNumber(String aggregation, int width, int height) {
        Playback playback = Runs.open(
                "algorithms two-stack daba-lite flat-tree\nwindow 12\naggregation " + aggregation + "\npush 1..30");
        for (int operation = 1; operation <= 48; operation++) {
            assertThat(Stage.draw(playback.frame(Position.after(operation)), ViewOptions.DEFAULT, width, height)
                            .texts())
                    .extracting(Shape.Text::text)
                    .noneMatch(text -> text.matches("[≈\\d.-]+(,[≈\\d.-]+)+"));
        }
    }

    @Test
    void everySlotOfACrowdedRingShowsTheSumAndCountItHolds() {
        Playback playback =
                Runs.open("algorithms two-stack daba-lite recompute\nwindow 12\naggregation mean\npush 1..30");
        List<String> slots =
                Stage.draw(playback.frame(Position.after(20)), ViewOptions.DEFAULT, 1240, 530).texts().stream()
                        .filter(text -> text.key().matches(".*slot\\d+/.*"))
                        .map(text -> text.text().replaceAll("\\D+", " ").strip())
                        .toList();
        // The window is 5..16: a finished slot reaches up to 14, and the others hold one value.
        assertThat(String.join(" ", slots)).isEqualTo("95 10 90 9 84 8 8 1 9 1 60 5 50 4 39 3 27 2 14 1 15 1 16 1");
    }

    @ParameterizedTest
    @CsvSource({"mean, 604, 671", "mean, 1024, 671", "variance, 690, 480", "max-subarray, 1240, 480"})
    void theSlotsOfARingShareOneNotationAndItsBarsUseBrackets(String aggregation, int width, int height) {
        for (String lanes : List.of("daba-lite", "two-stack-lite daba-lite flat-tree")) {
            Playback playback = Runs.open("algorithms %s\nwindow 4\naggregation %s\npush 12.5 3 7.25 100 0.3 8 41 2"
                    .formatted(lanes, aggregation));
            for (Position position : Runs.positions(playback)) {
                List<Shape.Text> texts = Stage.draw(
                                playback.frame(position), ViewOptions.DEFAULT.withLarge(height > 600), width, height)
                        .texts();
                assertThat(texts.stream()
                                .filter(text -> text.key().matches("daba-lite:slot\\d+/.*"))
                                .filter(text -> text.key().contains("field")
                                        || !text.text().matches("[\\d.]+"))
                                .map(text -> text.key().contains("field")
                                        ? "fields"
                                        : text.text().contains(",") ? "whole" : "result")
                                .distinct())
                        .as(position.toString())
                        .hasSizeLessThanOrEqualTo(1);
                assertThat(texts)
                        .filteredOn(text -> text.key().matches(".*-lite:(covers\\d+|back|mid)/(label|field.)"))
                        .allMatch(text -> text.text().contains("("));
            }
        }
    }

    @Test
    void aWindowOfEightStaysWholeBesideTheCode() {
        Playback playback = open("daba-lite", "window 8\npush 1..24");
        assertThat(Stage.draw(playback.frame(Position.after(14)), ViewOptions.DEFAULT.withLarge(true), 634, 660)
                        .texts())
                .noneMatch(text -> text.text().contains("more"));
    }

    @Test
    void anErrorIsToldInHumanTerms() {
        Playback playback = Runs.open("algorithms running running-kahan\nwindow 2\npush 1e20 1e10 0.1 0.2 0.3 0.4");

        assertThat(String.join("\n", texts(playback, playback.end())))
                .contains("✗ 3.6e-13 too high, should be 0.7", "✗ should be 0.7");
    }

    @ParameterizedTest
    @CsvSource({"15, 9+10+11+5+6+7+8", "10, 9+2+…+8", "22, 9+…+15+8"})
    void aWrappedRootShowsWhereTheNewerValuesEnd(int done, String root) {
        Playback playback = Runs.open("algorithms flat-tree\nwindow 8\npush 1..24");
        assertThat(texts(playback, Position.after(done))).contains(root);
    }

    @Test
    void aSingleFieldIsWrittenAsTheAggregateItIs() {
        Playback playback = Runs.open(
                "algorithms recompute\naggregation custom\nformula empty 0\nformula unit x*x\nformula combine a+b\npush 1 2");
        assertThat(String.join("\n", texts(playback, playback.end())))
                .contains("1 ⊕ 4")
                .doesNotContain("1 ⊕ 2");
    }
}
