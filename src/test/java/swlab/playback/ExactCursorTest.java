package swlab.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.aggregation.exact.Reference;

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
}
