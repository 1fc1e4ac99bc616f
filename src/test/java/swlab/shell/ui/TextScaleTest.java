package swlab.shell.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.playback.Position;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.playground.Examples;

@Tag("window")
class TextScaleTest {
    @TempDir
    Path home;

    /** The sizes are what a title bar leaves of 1024×768 and 1280×720. */
    @ParameterizedTest
    @CsvSource({"1022,741,en", "1022,741,de", "1278,693,en", "1278,693,de"})
    void inASmallWindowTheBarsGiveWayAndThePictureGrows(int width, int height, String language) {
        try (Driver app = Driver.open(home, width, height)) {
            app.run(() -> app.shell().settings().language().set(Locale.forLanguageTag(language)));
            app.keys(KeyCode.PAGE_DOWN);
            double usual = labelSize(app);
            app.run(() -> app.shell().settings().textScale().set(2));

            assertThat(labelSize(app)).isGreaterThan(1.55 * usual);
            assertThat(middle(app, "#settings")).isCloseTo(middle(app, "#tab-playground"), within(5.0));
            assertThat(middle(app, "#view")).isCloseTo(middle(app, "#examples"), within(5.0));
            assertThat(middle(app, "#speed")).isCloseTo(middle(app, "#value"), within(5.0));
        }
    }

    @ParameterizedTest
    @CsvSource({"1022,741", "1278,693"})
    void at200PercentTheDigitsOfEachDemoGrowToo(int width, int height) {
        try (Driver app = Driver.open(home, width, height)) {
            for (String demo : Examples.names().subList(0, 3)) {
                app.run(() -> {
                    app.shell().settings().textScale().set(1);
                    app.shell().openInPlayground(Examples.read(demo), Position.after(3));
                });
                double usual = meanDigitSize(app.settle());
                app.run(() -> app.shell().settings().textScale().set(2));
                assertThat(meanDigitSize(app.settle())).as(demo).isGreaterThan(1.3 * usual);
            }
        }
    }

    @Test
    void at200PercentManyLanesGiveWayToLinesAndTheNextValueIsNotCutOff() {
        try (Driver app = Driver.open(home, 1022, 741)) {
            app.scenario("algorithms two-stack daba-lite flat-tree recompute running\nwindow 4\npush 3 1 4 5 110.36");
            Player player = app.workspace().player();
            app.run(() -> player.seek(Position.after(4)));
            TextField value = app.lookup("#value").query();
            double usual = meanDigitSize(app.settle());
            assertThat(app.get(value::getPromptText)).isEqualTo("next: 110.36");
            app.run(() -> app.shell().settings().textScale().set(2));
            assertThat(meanDigitSize(app.settle())).isGreaterThan(1.3 * usual);
            assertThat(app.get(value::getPromptText)).isEqualTo("110.36");
        }
    }

    private static double meanDigitSize(Driver app) {
        PictureView stage = app.lookup("#stage").query();
        return app.get(() -> stage.picture().texts().stream()
                .filter(text -> text.text().matches("-?\\d+"))
                .mapToDouble(text -> text.pen().size())
                .average()
                .orElseThrow());
    }

    @Test
    void aMenuThatShowsItsIconHasItsWordsAsATooltip() {
        try (Driver app = Driver.open(home, 1022, 741)) {
            Labeled speed = app.lookup("#speed").query();
            assertThat(app.get(speed::getContentDisplay)).isEqualTo(ContentDisplay.TEXT_ONLY);
            app.run(() -> app.shell().settings().textScale().set(2)).moveTo(speed);
            assertThat(app.settle().get(speed::getContentDisplay)).isEqualTo(ContentDisplay.GRAPHIC_ONLY);
            assertThat(app.get(() -> speed.getTooltip().getText())).startsWith("Speed 1×\n");
        }
    }

    @ParameterizedTest
    @CsvSource({"1022,en", "1022,de", "1210,de", "1278,en"})
    void aWayBackMovesNoTab(int width, String language) {
        try (Driver app = Driver.open(home, width, 693)) {
            app.run(() -> app.shell().settings().language().set(Locale.forLanguageTag(language)));
            var scenario = app.workspace().scenario();
            app.click("#tab-data");
            Node tab = app.lookup("#tab-data").query();
            var before = app.get(() -> tab.localToScene(0, 0));
            app.run(() -> app.shell().openInPlayground(scenario, Position.START));
            assertThat(app.get(() -> tab.localToScene(0, 0))).isEqualTo(before);
            assertThat(middle(app, "#way-back")).isCloseTo(middle(app, "#tab-data"), within(5.0));
        }
    }

    private static double labelSize(Driver app) {
        PictureView stage = app.lookup("#stage").query();
        return app.get(() -> stage.picture().texts().stream()
                .filter(text -> text.key().equals("tape:name"))
                .findFirst()
                .orElseThrow()
                .pen()
                .size());
    }

    private static double middle(Driver app, String query) {
        Node node = app.lookup(query).query();
        return app.get(() -> node.localToScene(node.getLayoutBounds()).getCenterY());
    }
}
