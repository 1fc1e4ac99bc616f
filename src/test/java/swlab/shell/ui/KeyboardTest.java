package swlab.shell.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.playback.Position;

/** With large text much is out of view, and all of it must be in reach without a mouse. */
@Tag("window")
class KeyboardTest {
    @TempDir
    Path home;

    private Driver openLarge() {
        Driver app = Driver.open(home, 1280, 720);
        return app.run(() -> app.shell().settings().textScale().set(2));
    }

    private static Node focused(Driver app) {
        return app.get(() -> app.scene().getFocusOwner());
    }

    private static Node tabTo(Driver app, String id) {
        for (int presses = 0; presses < 60 && !id.equals(focused(app).getId()); presses++) {
            app.keys(KeyCode.TAB);
        }
        assertThat(focused(app).getId()).isEqualTo(id);
        return focused(app);
    }

    private static double scrolled(Driver app, String query) {
        return app.get(() -> app.lookup(query).queryAs(ScrollPane.class).getVvalue());
    }

    @Test
    void theListOfKeysScrolls() {
        try (Driver app = openLarge()) {
            app.keys(KeyCode.F1).keys(KeyCode.PAGE_DOWN);
            assertThat(scrolled(app, "#sheet .scroll-pane")).isStrictlyBetween(0.0, 1.0);
            app.keys(KeyCode.END);
            assertThat(scrolled(app, "#sheet .scroll-pane")).isEqualTo(1);
        }
    }

    @Test
    void aLessonScrollsFromItsAnswerFieldAndTypingShowsTheField() {
        try (Driver app = openLarge()) {
            app.click("#tab-lessons").click(".lesson-card").keys(KeyCode.PAGE_DOWN);
            app.keys(KeyCode.DOWN);
            double afterOneLine = scrolled(app, "#lesson-page .scroll-pane");
            assertThat(afterOneLine).isPositive();
            app.write("9");
            assertThat(scrolled(app.settle(), "#lesson-page .scroll-pane")).isGreaterThan(afterOneLine);
        }
    }

    @Test
    void theCodeIsATabStopWhileSomeOfItIsHidden() {
        try (Driver app = openLarge()) {
            app.keys(KeyCode.C);
            tabTo(app, "code");
            app.keys(KeyCode.END);
            assertThat(scrolled(app, "#code")).isEqualTo(1);
            assertThat(app.get(app.workspace().player()::position)).isEqualTo(Position.START);
        }
    }

    @Test
    void aWideTableScrollsSideways() {
        try (Driver app = Driver.open(home, 1024, 768)) {
            app.scenario("algorithms two-stack running recompute\npush 1..5").click("#panel-table");
            TableView<?> table = (TableView<?>) tabTo(app, "table");
            app.keys(KeyCode.RIGHT);
            assertThat(app.get(() -> table.lookupAll(".scroll-bar").stream()
                            .map(ScrollBar.class::cast)
                            .filter(bar -> bar.getOrientation() == Orientation.HORIZONTAL)
                            .mapToDouble(ScrollBar::getValue)
                            .sum()))
                    .isPositive();
        }
    }

    @Test
    void aClosedDialogGivesBackTheFocusWithItsRing() {
        try (Driver app = Driver.open(home)) {
            Node picker = tabTo(app, "aggregation");
            app.keys(KeyCode.F1).keys(KeyCode.ESCAPE);
            assertThat(app.get(picker::isFocusVisible)).isTrue();
        }
    }

    @Test
    void anArrowInAnOpenMenuDoesNotStepTheRun() {
        try (Driver app = Driver.open(home)) {
            app.click("#aggregation").keys(KeyCode.RIGHT).keys(KeyCode.ESCAPE);
            assertThat(app.get(app.workspace().player()::position)).isEqualTo(Position.START);
        }
    }

    @Test
    void tabLeavesTheScenarioTextUnchanged() {
        try (Driver app = Driver.open(home)) {
            String text = app.keys(KeyCode.SHORTCUT, KeyCode.E).text("#script");
            assertThat(app.keys(KeyCode.TAB).text("#script")).isEqualTo(text);
            assertThat(focused(app).getId()).isEqualTo("script-run");
        }
    }
}
