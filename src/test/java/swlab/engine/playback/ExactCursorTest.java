package swlab.engine.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.exact.Reference;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

class ExactCursorTest {
    @ParameterizedTest
    @ValueSource(strings = {"sum", "distinct", "approx-quantile 0.9", "max-subarray"})
    void jumpsAndWalksInAnyOrderGiveTheWindowsOwnResult(String id) {
        Playback run = Runs.open("aggregation " + id + "\nwindow 1100\ngenerate random 4000 seed 1");
        ExactCursor cursor = new ExactCursor(run.aggregation(), run.operations());
        Random random = new Random(1);
        for (int stride : new int[] {1, -1, 2, 70, 500, 1, -300}) {
            int at = random.nextInt(run.operations().count());
            for (int move = 0; move < 80; move++) {
                at = Math.floorMod(at + stride, run.operations().count() + 1);
                Reference fresh = Objects.requireNonNull(run.aggregation().reference());
                run.operations().window(at).forEach(fresh::add);
                assertThat(cursor.after(at)).as("after %d", at).isEqualTo(fresh.result());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"distinct", "approx-quantile 0.9", "max-subarray", "product"})
    void aWindowThatShrinksGivesItsOwnResult(String id) {
        Playback run = Runs.open("aggregation " + id + "\ngenerate random 9000 seed 1\npop all");
        for (int stride : new int[] {3, 700}) {
            ExactCursor cursor = new ExactCursor(run.aggregation(), run.operations());
            for (int at = 8999, move = 0; move < 12; at += stride, move++) {
                Reference fresh = Objects.requireNonNull(run.aggregation().reference());
                run.operations().window(at).forEach(fresh::add);
                assertThat(cursor.after(at)).as("after %d", at).isEqualTo(fresh.result());
            }
        }
    }

    @Test
    void aWalkAfterAJumpOnlySlides() {
        Playback run = Runs.open("window 20000\ngenerate random 40000 seed 1");
        int[] added = {0};

        ExactCursor cursor = new ExactCursor(
                () -> new Reference() {
                    @Override
                    public void add(Element newest) {
                        added[0]++;
                    }

                    @Override
                    public void remove(Element oldest) {}

                    @Override
                    public Value result() {
                        return null;
                    }
                },
                run.operations());
        cursor.after(39_999);
        for (int at = 40_000; at < 40_200; at++) {
            added[0] = 0;
            cursor.after(at);
            assertThat(added[0]).isLessThanOrEqualTo(1);
        }
    }
}
