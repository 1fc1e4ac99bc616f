package swlab.shell.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.shell.ui.Driver;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.playground.PlaygroundScreen;

@Tag("window")
class PresentTest {
    /** The height of a digit in the bundled monospace face, in ems. */
    private static final double DIGIT_HEIGHT = 0.73;

    private Driver app;

    @TempDir
    Path home;

    @BeforeEach
    void open() {
        app = Driver.open(home, 1024, 768);
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void aClickWhileTheRoomsValuesRunShowsTheirResultFirst() {
        app.scenario("push 1 2")
                .run(() -> app.shell().settings().reducedMotion().set(false));
        app.keys(KeyCode.F5).keys(KeyCode.ENTER).write("101..130\n");
        assertThat(app.settle().keys(KeyCode.PAGE_DOWN).text("#stage")).contains("The result is 3465.");
    }

    @Test
    void theScriptsNextValuesPushTheRoomsOutAgainBeforeItReturns() {
        app.scenario("window 2\npush 1..10")
                .keys(KeyCode.F5)
                .keys(KeyCode.PAGE_DOWN)
                .keys(KeyCode.ENTER)
                .write("NaN\n");
        assertThat(app.settle().text("#stage")).contains("The window holds 1, NaN.");
        app.keys(KeyCode.PAGE_DOWN).keys(KeyCode.PAGE_DOWN).keys(KeyCode.ENTER).write("50\n");
        assertThat(app.settle().text("#stage")).contains("The window holds 2, 50.", "The result is 52.");
        IntStream.range(0, 4).forEach(click -> app.keys(KeyCode.PAGE_DOWN));
        assertThat(app.text("#stage")).contains("The window holds 3, 4.");
        assertThat(app.keys(KeyCode.PAGE_DOWN).text("#stage")).contains("The window holds 1.");
    }

    @Test
    void theClickerGoesOnWhateverIsLeftInTheField() {
        app.keys(KeyCode.F5).keys(KeyCode.ENTER).write("abc\n");
        assertThat(app.settle().keys(KeyCode.PAGE_DOWN).text("#stage")).contains("The window holds 1.");
        assertThat(app.get(() -> app.scene().lookup("#room-value").isVisible())).isFalse();
        app.keys(KeyCode.ENTER).keys(KeyCode.F1);
        assertThat(app.get(() -> app.scene().lookup("#room-value").isVisible())).isFalse();
        assertThat(app.keys(KeyCode.ESCAPE).keys(KeyCode.PAGE_DOWN).text("#stage"))
                .contains("The window holds 1, 2.");
    }

    @Test
    void aTalkMayEndOnALaneThatThePlaygroundNoLongerHas() {
        app.scenario("algorithms two-stack running\npush 1 2");
        Player playground = app.workspace().player();
        app.keys(KeyCode.F5).keys(KeyCode.K);
        app.run(() -> playground.load(Runs.open("push 1 2"), Position.START)).keys(KeyCode.ESCAPE);
        assertThat(app.get(playground.lane()::get)).isZero();
    }

    @Test
    void theRoomMayAskForSeveralPops() {
        app.scenario("push 1..5")
                .keys(KeyCode.END)
                .keys(KeyCode.F5)
                .keys(KeyCode.ENTER)
                .write("pop x3\n");
        assertThat(app.settle().text("#stage")).contains("The window holds 4, 5.");
    }

    @Test
    void theCodeLightsAllThatAnOperationRan() {
        app.keys(KeyCode.F5).keys(KeyCode.C).keys(KeyCode.PAGE_DOWN);
        assertThat(litLines())
                .containsExactly(
                        "values.push(x)",
                        "values_agg = values_agg + x",
                        "top = 0 if cum_aggs is empty,",
                        "else cum_aggs.top()",
                        "top + values_agg");
        IntStream.range(0, 4).forEach(click -> app.keys(KeyCode.PAGE_DOWN));
        assertThat(litLines())
                .contains("while values is not empty:", "cum_aggs.push(agg)", "cum_aggs.pop()")
                .doesNotContain("values.push(x)", "pop():");
        app.keys(KeyCode.L);
        assertThat(litLines())
                .containsExactly("top = 0 if cum_aggs is empty,", "else cum_aggs.top()", "top + values_agg");
    }

    private List<String> litLines() {
        return app.get(() -> ((Parent) app.scene().lookup(".code"))
                .getChildrenUnmodifiable().stream()
                        .filter(line -> line.getPseudoClassStates().contains(PseudoClass.getPseudoClass("lit")))
                        .map(line -> ((Label) line).getText().strip())
                        .toList());
    }

    @Test
    void aClickerStepsBlanksAndLeaves() {
        app.keys(KeyCode.F5);
        assertThat(app.get(() -> app.scene().lookup("#push"))).isNull();
        assertThat(app.shell().wantsFullScreen().get()).isTrue();
        app.keys(KeyCode.PAGE_DOWN)
                .keys(KeyCode.PAGE_DOWN)
                .keys(KeyCode.PAGE_DOWN)
                .keys(KeyCode.PAGE_UP);
        assertThat(app.text("#stage")).contains("The window holds 1, 2.");
        app.keys(KeyCode.PERIOD);
        assertThat(app.get(() -> app.scene().lookup(".curtain").isVisible())).isTrue();
        app.keys(KeyCode.PAGE_DOWN);
        assertThat(app.get(() -> app.scene().lookup(".curtain").isVisible())).isFalse();
        app.keys(KeyCode.ESCAPE);
        assertThat(app.workspace().player().position()).isEqualTo(Position.after(2));
    }

    @Test
    void shiftStepsAWholeOperationAsInThePlaygroundEvenWhenTheClickerStepsLines() {
        app.keys(KeyCode.F5).keys(KeyCode.L).keys(KeyCode.PAGE_DOWN);
        app.keys(KeyCode.SHIFT, KeyCode.RIGHT)
                .keys(KeyCode.SHIFT, KeyCode.RIGHT)
                .keys(KeyCode.SHIFT, KeyCode.RIGHT)
                .keys(KeyCode.SHIFT, KeyCode.LEFT);
        app.keys(KeyCode.PAGE_DOWN).keys(KeyCode.ESCAPE);
        assertThat(app.workspace().player().position()).isEqualTo(new Position(2, 1));
    }

    @Test
    void valuesAreAtLeast32PixelsHighOnAProjector() {
        app.keys(KeyCode.F5);
        for (int operation = 1; operation <= 20; operation++) {
            app.keys(KeyCode.PAGE_DOWN);
            assertThat(texts().stream().filter(text -> text.text().matches("\\d+")))
                    .hasSizeGreaterThan(8)
                    .allSatisfy(text -> assertThat(text.pen().size() * DIGIT_HEIGHT)
                            .as(text.text())
                            .isGreaterThanOrEqualTo(32));
        }
    }

    @Test
    void askingTheRoomAsksBeforeTheStepAndAnswersAfterIt() {
        app.run(() ->
                ((PlaygroundScreen) app.shell().screen()).workspace().player().seek(Position.after(4)));
        app.keys(KeyCode.F5).keys(KeyCode.A).keys(KeyCode.PAGE_DOWN);
        assertThat(app.text("#caption")).contains("1 leaves the window", "Will there be a flip");
        assertThat(app.text("#stage")).contains("The window holds 1, 2, 3, 4.");
        assertThat(app.keys(KeyCode.PAGE_UP).text("#caption")).startsWith("Push 4");
        app.keys(KeyCode.PAGE_DOWN).keys(KeyCode.PAGE_DOWN);
        assertThat(app.text("#caption")).startsWith("A flip: 4 combines.");
        assertThat(app.text("#stage")).contains("The window holds 2, 3, 4.");
    }

    @Test
    void whileAskingTheRoomItsOwnValuesResultWaitsForAClick() {
        app.scenario("push 1 2").keys(KeyCode.END).keys(KeyCode.F5).keys(KeyCode.A);
        app.keys(KeyCode.ENTER).write("11\n");
        assertThat(app.settle().text("#caption")).isEqualTo("What is the result now?");
        assertThat(texts()).noneMatch(text -> text.text().contains("14"));
        assertThat(app.text("#stage")).doesNotContain("14");
        app.keys(KeyCode.PAGE_DOWN);
        assertThat(texts()).anyMatch(text -> text.text().equals("14"));
    }

    @Test
    void theMouseLightsWhatItPointsAtUntilTheTalkGoesOn() {
        app.keys(KeyCode.F5).keys(KeyCode.PAGE_DOWN);
        Node shade = app.get(() -> app.scene().lookup("#spotlight"));
        pointAt(300, 300);
        pointAt(303, 302);
        assertThat(app.get(shade::isVisible)).as("after a nudge").isFalse();
        pointAt(500, 400);
        assertThat(app.get(() -> List.of(shade.isVisible(), shade.contains(540, 400), shade.contains(300, 300))))
                .containsExactly(true, false, true);
        assertThat(app.get(() -> app.scene().lookup(".talk-controls").isVisible()))
                .isFalse();
        app.keys(KeyCode.PAGE_DOWN);
        assertThat(app.get(shade::isVisible)).isFalse();
        pointAt(500, 10);
        assertThat(app.get(() -> app.scene().lookup(".talk-controls").isVisible()))
                .isTrue();
    }

    private void pointAt(double x, double y) {
        app.run(() -> app.scene()
                .lookup("#stage")
                .fireEvent(new MouseEvent(
                        MouseEvent.MOUSE_MOVED,
                        x,
                        y,
                        x,
                        y,
                        MouseButton.NONE,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        null)));
    }

    @Test
    void aValueFromTheRoomLeavesTheScriptAsItWas() {
        app.keys(KeyCode.F5)
                .keys(KeyCode.PAGE_DOWN)
                .keys(KeyCode.PAGE_DOWN)
                .keys(KeyCode.ENTER)
                .write("NaN\n");
        assertThat(app.settle().text("#stage")).contains("The window holds 1, 2, NaN.", "The result is NaN.");
        app.keys(KeyCode.R).keys(KeyCode.PAGE_DOWN);
        assertThat(app.text("#stage")).contains("The window holds 1, 2, 3.");
        app.keys(KeyCode.ESCAPE);
        assertThat(app.workspace().playback().operations().count()).isEqualTo(20);
    }

    @Test
    void aTypoFromTheRoomCanBeCorrected() {
        app.keys(KeyCode.F5).keys(KeyCode.ENTER).write("5x\n");
        assertThat(app.settle().notice()).contains("5x");
        app.keys(KeyCode.BACK_SPACE).keys(KeyCode.ENTER);
        assertThat(app.text("#stage")).contains("The window holds 5.");
    }

    @Test
    void bookmarksAreJumpedToAndKeptInTheScenario() {
        app.keys(KeyCode.F5)
                .keys(KeyCode.PAGE_DOWN)
                .keys(KeyCode.PAGE_DOWN)
                .keys(KeyCode.M)
                .keys(KeyCode.END)
                .keys(KeyCode.N);
        assertThat(app.text("#stage")).contains("The window holds 1, 2.");
        app.keys(KeyCode.ESCAPE);
        assertThat(app.workspace().scenario().bookmarks()).containsOnlyKeys(2);
    }

    private List<Shape.Text> texts() {
        return app.get(
                () -> app.lookup("#stage").queryAs(PictureView.class).picture().texts());
    }

    @Test
    void aRemarkCoversNoValueAndGoesWithTheNextStep() {
        app.keys(KeyCode.F5).keys(KeyCode.PAGE_DOWN).keys(KeyCode.M);
        assertThat(app.text("#talk-remark")).contains("Bookmark set");
        assertThat(app.notice()).isEmpty();
        app.keys(KeyCode.PAGE_DOWN);
        assertThat(app.get(() -> app.scene().lookup("#talk-remark").isVisible()))
                .isFalse();
    }
}
