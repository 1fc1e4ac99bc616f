package swlab.shell.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class MonkeyTest {
    private static final List<String> PLACES = List.of(
            "PlaygroundScreen", "LessonsScreen", "CodeScreen", "DataScreen", "CompareScreen", "presenting", "sheet");

    @TempDir
    Path home;

    /** Other seeds and lengths: {@code -Dmonkey.seed=7 -Dmonkey.actions=20000}. */
    @Test
    void thousandsOfRandomClicksAndKeysBreakNothing() {
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().settings().reducedMotion().set(false));
            Monkey monkey = new Monkey(app, Long.getLong("monkey.seed", 1));
            int actions = Integer.getInteger("monkey.actions", 3000);
            // Jobs and motion go on meanwhile, so the path differs from run to run, and one may need longer to get
            // everywhere.
            for (int i = 0;
                    i < actions || (i < 10 * actions && !monkey.visited().containsAll(PLACES));
                    i++) {
                monkey.act();
                if (i % 10 == 0) {
                    app.assertNoFault();
                }
            }
            assertThat(monkey.visited()).containsAll(PLACES);
        }
    }
}
