package swlab.engine.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import swlab.engine.value.Value;

class LongOperationTest {
    @Test
    void everyCombineOfALongScanIsFoundAgain() {
        assertThat(totalsOfLastOperation("algorithms recompute\npush 1..1500"))
                .isEqualTo(IntStream.rangeClosed(1, 1500)
                        .mapToObj(n -> n * (n + 1) / 2.0)
                        .toList());
    }

    @Test
    void everyCombineOfALongFlipIsFoundAgain() {
        assertThat(totalsOfLastOperation("algorithms two-stack\npush 1..1500\npop"))
                .startsWith(IntStream.rangeClosed(1, 1500)
                        .mapToObj(n -> n * (3001 - n) / 2.0)
                        .toArray(Double[]::new));
    }

    private static List<Double> totalsOfLastOperation(String scenario) {
        Playback playback = Runs.open(scenario);
        int last = playback.operations().count();
        return IntStream.range(1, playback.steps(last))
                .mapToObj(step -> playback.frame(new Position(last - 1, step))
                        .lanes()
                        .get(0)
                        .step()
                        .event()
                        .call())
                .filter(Objects::nonNull)
                .map(call -> ((Value) call.result()).asDouble())
                .toList();
    }
}
