package swlab.shell.ui.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.shell.ui.Driver;
import swlab.shell.ui.player.Workspace;

@Tag("window")
class ReplacedRunTest {
    private static final List<String> EVERY_VIEW = List.of(
            "#panel-table",
            "#panel-cost",
            "#cost-coins",
            "#cost-counts",
            "#panel-error",
            "#detail-bits",
            "#detail-cause");

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#panel-code",
                "#panel-table",
                "#panel-cost",
                "#panel-cost #cost-coins",
                "#detail-cause",
                "#detail-bits"
            })
    void noViewKeepsALargeRunThatHasBeenReplaced(String lastClicks) {
        try (Driver app = Driver.open(home, 1600, 1100)) {
            app.scenario("algorithms two-stack running\nwindow 4\npush 1..6000");
            Workspace workspace = app.workspace();
            app.run(() -> workspace.player().seek(Position.after(9)));
            WeakReference<Playback> old = app.get(() -> new WeakReference<>(workspace.playback()));
            EVERY_VIEW.forEach(app::click);
            List.of(lastClicks.split(" ")).forEach(app::click);

            app.scenario("push 1..10");
            // The renderer and finished jobs take a moment to let go.
            app.until(() -> {
                System.gc();
                return old.refersTo(null);
            });

            app.click("#panel-cost").click("#cost-counts");
            assertThat(app.text("#two-stack-combines-now")).isEqualTo("0");
            app.assertNoFault();
        }
    }
}
