package swlab.shell.ui.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;

/** The player without a window, on a metronome that the test beats. */
class PlayerTest {
    private static final class Hand implements Metronome {
        private Runnable due;

        @Override
        public void after(double millis, Runnable beat) {
            due = beat;
        }

        @Override
        public void stop() {
            due = null;
        }

        void beatUntilStill() {
            while (due != null) {
                Runnable beat = due;
                due = null;
                beat.run();
            }
        }
    }

    private final Hand hand = new Hand();
    private final BooleanProperty reducedMotion = new SimpleBooleanProperty();
    private final Playback run = Runs.open("window 4\npush 1..10\npop x4");
    private final Player player = new Player(hand, reducedMotion, null, run);
    private final List<Position> shown = new ArrayList<>();

    PlayerTest() {
        player.frame().addListener((property, old, now) -> shown.add(now.position()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void playingShowsEveryLineOnceAndStopsAtTheEnd(boolean byLine) {
        player.byLine().set(byLine);
        player.togglePlay();
        hand.beatUntilStill();
        List<Position> all = Runs.positions(run);
        assertThat(shown).isEqualTo(all.subList(1, all.size()));
        assertThat(player.playing().get()).isFalse();
    }

    @Test
    void stepsThatArriveDuringAGlideAllCount() {
        for (int i = 0; i < 7; i++) {
            player.forward(false);
        }
        assertThat(player.frame().get().position()).isLessThan(Position.after(7));
        player.back(false);
        hand.beatUntilStill();
        assertThat(player.frame().get().position()).isEqualTo(Position.after(6));
    }

    @Test
    void reducedMotionShowsNothingBetweenOperations() {
        reducedMotion.set(true);
        player.byLine().set(false);
        player.togglePlay();
        hand.beatUntilStill();
        assertThat(shown).hasSize(20).allMatch(position -> position.step() == 0);
    }

    @Test
    void aHugeFlipIsGlidedThroughInAFewDozenFrames() {
        player.load(Runs.open("window 5000\npush 1..5001"), Position.after(5000));
        shown.clear();
        player.forward(false);
        hand.beatUntilStill();
        assertThat(shown).hasSizeBetween(10, 40).isSorted().last().isEqualTo(Position.after(5001));
    }

    @Test
    void aStretchIsNeverLeft() {
        player.load(run, Position.after(4), Position.after(6), Position.START);
        player.back(true);
        assertThat(player.position()).isEqualTo(Position.after(4));
        player.togglePlay();
        hand.beatUntilStill();
        player.forward(true);
        assertThat(player.position()).isEqualTo(Position.after(6));
    }

    @Test
    void aPositionThatTheRunLacksBecomesTheNearest() {
        player.seek(new Position(2, 999));
        assertThat(player.position()).isEqualTo(Position.after(3));
        player.seek(Position.after(999));
        assertThat(player.position()).isEqualTo(run.end());
    }

    @Test
    void aStepOverAFlipTellsOfEachMoveAsItIsShown() {
        player.byLine().set(false);
        player.seek(Position.after(4));
        List<String> told = new ArrayList<>();
        player.caption().addListener((property, old, now) -> told.add(now));
        shown.clear();
        player.forward();
        hand.beatUntilStill();
        assertThat(told)
                .hasSize(run.steps(5))
                .isEqualTo(shown.stream()
                        .map(position -> run.frame(position).caption(0, position.step() > 0))
                        .toList());
    }

    @Test
    void aGlideOverSeveralOperationsTellsOfTheOneUnderWay() {
        player.byLine().set(false);
        player.seek(Position.after(4));
        player.glideTo(Position.after(6));
        assertThat(player.caption().get()).startsWith("The oldest value, 1, must leave");
        hand.beatUntilStill();
        assertThat(player.caption().get()).startsWith("Push 5");
    }
}
