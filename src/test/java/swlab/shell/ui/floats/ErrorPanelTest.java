package swlab.shell.ui.floats;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.value.NumberType;
import swlab.shell.ui.Driver;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.player.Workspace;

@Tag("window")
class ErrorPanelTest {
    @TempDir
    Path home;

    private static int operation(Driver app) {
        Workspace workspace = app.workspace();
        return app.get(() -> workspace.player().position().operation());
    }

    private static Picture picture(Driver app, String id) {
        return app.get(() -> app.lookup(id).queryAs(PictureView.class).picture());
    }

    @Test
    void anExampleShowsItsCulpritAndTheWayToIt() {
        try (Driver app = Driver.open(home)) {
            app.click("#panel-error").click("#gallery-float-drift");
            assertThat(app.text("#verdict")).contains("It should be 14");
            assertThat(app.text("#blame")).contains("has left the window");
            assertThat(app.text("#culprit-3")).isEqualTo("1e20");

            app.click("#culprit-3");
            assertThat(operation(app)).isEqualTo(5);
            app.click("#error-first");
            assertThat(operation(app)).isEqualTo(10);

            app.choose("#error-lane", "Two stacks");
            assertThat(app.text("#verdict")).contains("is right");
            assertThat(app.text("#error-summary")).isEqualTo("No result is off by more than ordinary rounding.");
        }
    }

    @Test
    void theChartAndTheTimelineFollowEachOther() {
        try (Driver app = Driver.open(home)) {
            app.scenario("algorithms running\nwindow 3\npush 0.1 0.3 0.9 0 0 0")
                    .click("#panel-error")
                    .keys(KeyCode.END);
            double atEnd = picture(app, "#error-chart")
                    .shape("errors:notes:cursor")
                    .orElseThrow()
                    .bounds()
                    .x();
            Rect tick = picture(app, "#error-chart")
                    .shape("errors:tick4.0")
                    .orElseThrow()
                    .bounds();

            app.clickOn(app.get(
                    () -> app.lookup("#error-chart").queryAs(PictureView.class).onScreen(tick.x(), tick.y() - 20)));
            app.settle();
            assertThat(operation(app)).isEqualTo(4);
            assertThat(picture(app, "#error-chart")
                            .shape("errors:notes:cursor")
                            .orElseThrow()
                            .bounds()
                            .x())
                    .isEqualTo(tick.x())
                    .isLessThan(atEnd);

            assertThat(picture(app, "#error-chart").texts())
                    .extracting(Shape.Text::text)
                    .contains("100%");
            app.click("#unit-absolute");
            assertThat(picture(app, "#error-chart").texts())
                    .extracting(Shape.Text::text)
                    .contains("1e-16")
                    .doesNotContain("100%");
        }
    }

    @Test
    void aStepOfTheLedgerShowsItsBitsAndAnyOthersCanBeTyped() {
        try (Driver app = Driver.open(home)) {
            app.scenario("algorithms running\npush 1e20 1")
                    .click("#panel-error")
                    .click("#detail-bits")
                    .click("push 1");
            assertThat(operation(app)).isEqualTo(2);
            assertThat(app.text("#equation")).isEqualTo("1e20 + 1 = 1e20");
            assertThat(picture(app, "#bits").texts())
                    .extracting(Shape.Text::text)
                    .contains("14 bits fall off");

            app.click("#bits-open").click("#bit-float");
            assertThat(app.text("#bit-decimals")).contains("100000002004087734272");
            app.run(() -> app.lookup("#bit-a").queryTextInputControl().setText("1e300"));
            assertThat(app.text("#bit-explanation")).contains("too large");
            app.click("#bit-double").click("#bit-minus");
            assertThat(app.text("#bit-equation")).isEqualTo("1e300 − 1 = 1e300");
        }
    }

    @Test
    void saysWhyThereIsNothingToBlameAndSurvivesEveryAggregation() {
        try (Driver app = Driver.open(home)) {
            app.click("#panel-error").scenario("aggregation max\npush 1 2");
            assertThat(app.text("#blame")).contains("no exact result");
            app.scenario("aggregation distinct\npush a b");
            assertThat(app.text("#blame")).contains("estimate by design");

            app.click("#detail-bits");
            Workspace workspace = app.workspace();
            for (NumberType numbers : List.of(NumberType.FLOAT, NumberType.INTEGER)) {
                for (LabAggregation<?> aggregation : AggregationCatalogue.all(numbers)) {
                    Scenario scenario = ScenarioReader.read("window 2\npush 3 4 5", "")
                            .withNumbers(numbers)
                            .withAggregation(aggregation.id());
                    app.run(() -> workspace.open(scenario, Position.after(4)));
                    assertThat(app.text("#bits-explanation"))
                            .as(aggregation.id())
                            .isNotEmpty();
                }
            }
        }
    }
}
