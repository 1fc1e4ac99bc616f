package swlab.shell.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class MonkeyTest {
    @TempDir
    Path home;

    /** Other seeds and lengths: {@code -Dmonkey.seed=7 -Dmonkey.actions=20000}. */
    @Test
    void thousandsOfRandomClicksAndKeysBreakNothing() {
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().settings().reducedMotion().set(false));
            Monkey monkey = new Monkey(app, Long.getLong("monkey.seed", 1));
            for (int i = Integer.getInteger("monkey.actions", 3000); i > 0; i--) {
                monkey.act();
                if (i % 10 == 0) {
                    app.assertNoFault();
                }
            }
            assertThat(monkey.visited())
                    .contains(
                            "PlaygroundScreen",
                            "LessonsScreen",
                            "CodeScreen",
                            "DataScreen",
                            "CompareScreen",
                            "presenting",
                            "sheet");
        }
    }
}
