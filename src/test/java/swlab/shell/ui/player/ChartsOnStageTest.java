package swlab.shell.ui.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Position;
import swlab.engine.playback.floats.Gallery;
import swlab.engine.playback.floats.LossRow;
import swlab.engine.scenario.StageContent;
import swlab.shell.ui.Driver;

@Tag("window")
class ChartsOnStageTest {
    @TempDir
    Path home;

    private static StageView stage(Driver app) {
        return app.lookup("#stage").queryAs(StageView.class);
    }

    private static void clickSpot(Driver app, String key) {
        app.clickOn(app.get(() -> {
            Rect place = stage(app).picture().spots().stream()
                    .filter(spot -> spot.key().equals(key))
                    .findFirst()
                    .orElseThrow()
                    .bounds();
            return stage(app).onScreen(place.centerX(), place.centerY());
        }));
        app.settle();
    }

    private static List<String> texts(Driver app) {
        return app.get(() ->
                stage(app).picture().texts().stream().map(Shape.Text::text).toList());
    }

    @Test
    void aStepOfTheDriftIsAnOperationAndALossLeadsToItsBits() {
        try (Driver app = Driver.open(home)) {
            Workspace workspace = app.workspace();
            Player player = workspace.player();
            app.run(() -> workspace.open(Gallery.SPIKE.scenario(), Position.after(6)))
                    .settle();
            app.run(player::forward).settle();
            assertThat(app.get(player::position)).isEqualTo(Position.after(7));
            assertThat(app.get(() -> player.caption().get())).contains("Push 5", "+5 is too small");

            app.run(() -> player.seek(Position.after(12))).settle();
            clickSpot(app, LossRow.KEY + 9);
            assertThat(app.get(player::position)).isEqualTo(Position.after(9));
            assertThat(texts(app)).contains("14 bits fall off");

            app.click("#stage-drift").run(player::toEnd).click("#stage-bits");
            assertThat(app.get(player::position))
                    .as("the last step that rounds")
                    .isEqualTo(Position.after(9));

            app.scenario("window 2\npush 1 2 3");
            assertThat(app.get(player::stage)).isEqualTo(StageContent.LANES);
            app.assertNoFault();
        }
    }

    @Test
    void theSteppingMenuSaysThatAChartStepsByOperation() {
        try (Driver app = Driver.open(home)) {
            assertThat(app.text("#unit")).isEqualTo("Step by line");
            Workspace workspace = app.workspace();
            app.run(() -> workspace.open(Gallery.SPIKE.scenario(), Position.START))
                    .settle();
            assertThat(app.text("#unit")).isEqualTo("Step by operation");
            app.click("#stage-lanes");
            assertThat(app.text("#unit")).isEqualTo("Step by line");
        }
    }

    @Test
    void inALowWindowTheTimelineStillSaysWhoseBarsItShows() {
        try (Driver app = Driver.open(home, 1278, 693)) {
            app.run(() -> app.shell().settings().textScale().set(2));
            app.scenario("algorithms running two-stack\nwindow 2\npush 1..5");
            Player player = app.workspace().player();
            app.run(() -> player.lane().set(1)).settle();
            TimelineView timeline = app.lookup("#timeline").query();
            assertThat(app.get(() -> timeline.picture().texts()))
                    .extracting(Shape.Text::text)
                    .contains("the bars are for Two stacks");
        }
    }

    @Test
    void aClickSwapsARowInAndALongRunIsMeasuredMeanwhile() {
        try (Driver app = Driver.open(home)) {
            Player player = app.workspace().player();
            app.scenario("algorithms two-stack recompute running daba-lite flat-tree\nwindow 4\ngenerate prices 3000");
            clickSpot(app, "flat-tree:row:box");
            assertThat(app.get(() -> stage(app).picture().byKey().keySet()))
                    .contains("flat-tree:head:title")
                    .doesNotContain("flat-tree:row:box");

            app.run(() -> player.showOnStage(StageContent.DRIFT));
            app.until(() -> stage(app).picture().shape("creep:band").isPresent());
            app.run(() -> player.speed().set(16))
                    .run(player::togglePlay)
                    .until(() -> player.position().done() > 1_000);
            app.assertNoFault();
        }
    }
}
