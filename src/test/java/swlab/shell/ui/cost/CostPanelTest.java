package swlab.shell.ui.cost;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.playback.Position;
import swlab.engine.playback.cost.Race;
import swlab.engine.scenario.Scenario;
import swlab.shell.ui.Driver;
import swlab.shell.ui.kit.Job;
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
                    .containsExactly("1", "4", "1.50");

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

    @Test
    void theRaceFillsItsTableAndRunsAgainAtEveryChange() {
        try (Driver app = Driver.open(home)) {
            RaceSheet.Course course =
                    (settings, algorithms, input) -> new Race(settings, algorithms, input, List.of(4, 100), 200, 5_000);
            app.run(() -> app.shell().showSheet("Race", new RaceSheet(app.shell(), Scenario.EMPTY, course)));
            assertThat(app.text("#heat-two-stack-100")).isEqualTo("600");
            assertThat(app.text("#heat-recompute-100")).startsWith("> ");
            assertThat(app.text("#race-note")).contains("was stopped", "Monotonic deque");

            app.choose("#race-aggregation", "Max")
                    .choose("#race-input", "Worst case: Monotonic deque")
                    .click("#race-worst");
            assertThat(app.text("#heat-deque-100")).isEqualTo("99");
            assertThat(app.text("#heat-daba-lite-100")).isEqualTo("3");

            app.click("#race-deque");
            assertThat(app.text("#heat-deque-100")).isEmpty();
        }
    }

    @Test
    void aRaceCanBeCancelledAndStopsWithItsSheet() {
        try (Driver app = Driver.open(home)) {
            RaceSheet.Course endless = (settings, algorithms, input) ->
                    new Race(settings, algorithms, input, List.of(100_000), 900_000, Long.MAX_VALUE);
            app.get(() -> app.shell().showSheet("Race", new RaceSheet(app.shell(), Scenario.EMPTY, endless)));
            app.until(() -> app.lookup(".race-sheet #cancel")
                    .tryQuery()
                    .filter(Node::isVisible)
                    .isPresent());
            app.click(".race-sheet #cancel");
            assertThat(app.text("#heat-recompute-100000")).isEmpty();

            app.clickOn("#race-again");
            app.until(() -> !Job.allIdle());
            app.keys(KeyCode.ESCAPE);
            assertThat(Job.allIdle()).isTrue();
        }
    }

    @Test
    void withLargeTextTheRaceFitsTheWidthOfTheWindow() {
        try (Driver app = Driver.open(home, 1024, 768)) {
            app.run(() -> app.shell().settings().textScale().set(2.0));
            RaceSheet.Course brief = (settings, algorithms, input) ->
                    new Race(settings, algorithms, input, Race.WINDOWS, 3_000, 2_000_000);
            RaceSheet sheet = app.get(() -> new RaceSheet(app.shell(), Scenario.EMPTY, brief));
            app.get(() -> app.shell().showSheet("Race", sheet));
            assertThat(app.settle().text("#heat-recompute-1000")).isEqualTo(">2M");
            assertThat(app.get(
                            () -> sheet.localToScene(sheet.getBoundsInLocal()).getMaxX()))
                    .isLessThan(1024);
        }
    }
}
