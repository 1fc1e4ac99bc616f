package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.picture.Motion;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;

/** In the pictures of bars, rings and trees, every combine is seen being done, with the cells that it really used. */
class CombineMovesTest {
    private static final ViewOptions BARS =
            ViewOptions.DEFAULT.withUpright(false).withExpressions(false);

    private static Playback open(String lanes) {
        return Runs.open("algorithms " + lanes + "\npush 1..6\n" + "pop x3\npush 7 9 8\npop x4\npush 2 3\npop all");
    }

    private static Picture draw(Playback run, Position at, ViewOptions options) {
        return Stage.draw(run.frame(at), options, 1500, 900);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"two-stack", "two-stack-lite", "daba-lite", "flat-tree", "recompute", "daba-lite flat-tree"})
    void everyCombineOfAStepIsWrittenOutAndTrue(String lanes) {
        Playback run = open(lanes);
        int shown = 0;
        for (Position at : Runs.positions(run)) {
            Picture picture = draw(run, at, BARS);
            for (LaneFrame<?> lane : run.frame(at).lanes()) {
                List<Integer> numbers = picture.texts().stream()
                        .filter(text -> text.key().startsWith(lane.algorithm().id() + ":work:operand"))
                        .map(text -> Integer.parseInt(text.text()))
                        .toList();
                if (lane.done() || lane.operation() == 0 || lane.step().event().call() == null) {
                    assertThat(numbers).isEmpty();
                } else {
                    assertThat(numbers).as(at.toString()).hasSize(3);
                    assertThat(numbers.get(0) + numbers.get(1)).isEqualTo(numbers.get(2));
                    shown++;
                }
            }
        }
        assertThat(shown).isGreaterThan(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-stack", "two-stack-lite", "daba-lite", "flat-tree", "recompute"})
    void anOperandLeavesACellThatShowedItAndAResultLandsOnOneThatWill(String id) {
        Playback run = open(id);
        List<Position> positions = Runs.positions(run);
        int checked = 0;
        for (int i = 1; i < positions.size(); i++) {
            Picture before = draw(run, positions.get(i - 1), BARS);
            Picture after = draw(run, positions.get(i), BARS);
            for (Motion.Flight flight : after.motion().flights()) {
                Rect start = flight.route().start();
                Rect end = flight.route().end();
                // An empty cell need not write its 0.
                if (!start.equals(end)
                        && flight.shapes(start).get(1) instanceof Shape.Text text
                        && !text.text().equals("0")) {
                    String carried = text.text();
                    // The combine is done below the picture, so operands travel down and a result travels up.
                    assertThat(start.y() < end.y() ? numberIn(before, start) : numberIn(after, end))
                            .as("%s at %s", carried, positions.get(i))
                            .contains(carried);
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-stack", "two-stack-lite"})
    void aSavedCoinPaysForEachCombineOfAPushOrAPop(String id) {
        Playback run = open(id);
        long coins = Runs.positions(run).stream()
                .flatMap(at -> draw(run, at, BARS.withCost(true)).motion().flights().stream())
                .filter(flight -> flight.shapes(flight.route().end()).get(0) instanceof Shape.Dot)
                .count();
        assertThat(coins)
                .isPositive()
                .isEqualTo(run.frame(run.end()).lanes().get(0).workSoFar());
    }

    private static Optional<String> numberIn(Picture picture, Rect place) {
        return picture.texts().stream()
                .filter(text -> place.contains(text.x(), text.y()))
                .map(Shape.Text::text)
                .findFirst();
    }
}
