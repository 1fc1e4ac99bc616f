package swlab.shell.ui.cost;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.playback.Position;
import swlab.shell.ui.Driver;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.Workspace;

@Tag("window")
class CostPanelTest {
    @TempDir
    Path home;

    @Test
    void countsAndCoinsFollowThePlayerThroughAFlip() {
        try (Driver app = Driver.open(home)) {
            app.scenario("window 4\npush 1..10").click("#panel-cost");
            Player player = app.workspace().player();
            app.run(() -> player.seek(Position.after(6)));
            assertThat(Stream.of("now", "worst", "mean").map(column -> app.text("#two-stack-combines-" + column)))
                    .containsExactly("1", "4", "1.80");
            assertThat(app.text("#two-stack-work-mean")).isEqualTo("2.80");

            app.click("#cost-coins");
            assertThat(app.text("#coins-two-stack-argument")).contains("9 combines ≤ 2 × 5 pushes");
            app.run(() -> player.seek(Position.after(4)));
            assertThat(app.text("#coins-two-stack")).contains("is 4 coins", "whole run is 0");
            app.run(() -> player.seek(new Position(4, 3)));
            assertThat(app.text("#coins-two-stack")).contains("is 3 coins");

            app.scenario("algorithms running\npush 1");
            assertThat(app.text("#coins-none")).contains("No lane here saves");
        }
    }

    @Test
    void oneClickLoadsAnInputThatHurtsAndUndoTakesItBack() {
        try (Driver app = Driver.open(home)) {
            app.scenario("algorithms deque\naggregation max\nwindow 20\npush 5 6")
                    .click("#panel-cost")
                    .click("#input-descending");
            assertThat(app.text("#deque-comparisons-worst")).isEqualTo("1");
            assertThat(app.text("#deque-cells-worst")).isEqualTo("20");

            app.click("#input-bursts").click("#input-worst-deque");
            assertThat(app.text("#deque-comparisons-worst")).isEqualTo("19");

            assertThat(app.notice()).contains("19 comparisons");
            app.click("#notice-offer").keys(KeyCode.PAGE_DOWN);
            assertThat(app.text("#deque-comparisons-now")).isEqualTo("19");

            Workspace workspace = app.workspace();
            app.run(workspace::undo).run(workspace::undo).run(workspace::undo);
            assertThat(app.get(() -> workspace.playback().operations().count())).isEqualTo(2);
        }
    }
}
