package swlab.engine.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CountsTest {
    @Property(seed = "1", tries = 60)
    void readsBackAsAPlainArrayWould(@ForAll long seed) {
        Random random = new Random(seed);
        int[] plain = new int[1 + random.nextInt(900)];
        Counts counts = new Counts();
        int spread = 1;
        for (int i = 0; i < plain.length; i++) {
            spread = random.nextInt(200) == 0 ? List.of(1, 1, 9, 100_000).get(random.nextInt(4)) : spread;
            plain[i] = 3 + random.nextInt(spread);
            counts.add(plain[i]);
        }
        for (int i = 0; i < 50; i++) {
            int to = 1 + random.nextInt(plain.length);
            int from = 1 + random.nextInt(to + 1);
            assertThat(counts.get(to)).isEqualTo(plain[to - 1]);
            assertThat(counts.total(to))
                    .isEqualTo(Arrays.stream(plain, 0, to).asLongStream().sum());
            assertThat(counts.max(1, to))
                    .isEqualTo(Arrays.stream(plain, 0, to).max().orElse(0));
            assertThat(counts.max(from, to))
                    .isEqualTo(Arrays.stream(plain, from - 1, to).max().orElse(0));
        }
    }
}
