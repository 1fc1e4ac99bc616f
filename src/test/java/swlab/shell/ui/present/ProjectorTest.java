package swlab.shell.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;
import swlab.engine.scenario.StageContent;
import swlab.shell.ui.Driver;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.playground.Examples;

/** Present on a screen of 1024×768, as the back row sees it. */
@Tag("window")
class ProjectorTest {
    private static final double LEAST = 20;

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

    @ParameterizedTest
    @ValueSource(strings = {"article.swl", "monotonic-deque.swl", "float-drift.swl"})
    void nothingInADemoIsSmallerThan20PixelsWithOrWithoutTheCode(String demo) {
        app.run(() -> app.shell().openInPlayground(Examples.read(demo), Position.START));
        Playback run = app.workspace().playback();
        app.keys(KeyCode.F5);
        Set<String> small = new TreeSet<>();
        for (int pass = 0; pass < 2; pass++) {
            Picture shown = app.get(
                    () -> app.lookup("#stage").queryAs(PictureView.class).picture());

            for (Position at = Position.START; !at.equals(run.end()); at = run.next(at)) {
                Frame frame = run.frame(run.next(at));
                Stage.draw(frame, ViewOptions.DEFAULT.withLarge(true), shown.width(), shown.height()).texts().stream()
                        .filter(text ->
                                text.pen().size() < LEAST && !text.text().isBlank())
                        .forEach(text -> small.add(text.key().replaceAll("\\d+", "#") + " at "
                                + (int) text.pen().size() + " px in a stage of " + (int) shown.width()));
            }
            app.keys(KeyCode.C);
        }
        for (int operation = 0; operation < run.operations().count(); operation++) {
            assertThat(app.get(this::nextCaption))
                    .isNotEmpty()
                    .allSatisfy(text -> assertThat(text.pen().size()).isGreaterThanOrEqualTo(LEAST));
        }
        assertThat(small).isEmpty();
    }

    @Test
    void everyListingIsLargeAndKeepsItsLitLineInViewInEveryLanguage() {
        app.keys(KeyCode.F5).keys(KeyCode.C).keys(KeyCode.ESCAPE);
        for (String id : Runs.ids()) {
            app.scenario("algorithms " + id + "\naggregation " + Runs.usualAggregation(id) + "\nwindow 1\npush 1 2")
                    .run(() -> press(KeyCode.F5))
                    .run(() -> press(KeyCode.END));
            for (int language = 0; language < 3; language++) {
                app.run(() -> press(KeyCode.Y));
                Bounds code = app.get(() -> place(app.scene().lookup("#code")));
                app.run(() -> assertThat(lines()).as(id).isNotEmpty().allSatisfy(line -> {
                    assertThat(line.getFont().getSize()).isGreaterThanOrEqualTo(LEAST);
                    assertThat(line.prefWidth(-1)).as(line.getText()).isLessThanOrEqualTo(code.getWidth());
                }));
                app.run(() -> assertThat(lines())
                        .as(id)
                        .anyMatch(line -> line.getPseudoClassStates().contains(PseudoClass.getPseudoClass("lit"))
                                && code.contains(
                                        place(line).getCenterX(), place(line).getCenterY())));
            }
            app.run(() -> press(KeyCode.ESCAPE));
        }
    }

    @Test
    void itFollowsThePlaygroundsChoicesAndHandsItsOwnBack() {
        app.scenario("algorithms two-stack running\nwindow 2\npush 1..4").click("#code-python");
        app.keys(KeyCode.K).keys(KeyCode.U).keys(KeyCode.F5).keys(KeyCode.C).keys(KeyCode.PAGE_DOWN);
        assertThat(app.text("#caption")).startsWith("Running total");
        assertThat(app.get(this::lines)).anyMatch(line -> line.getText().contains("def push"));

        app.keys(KeyCode.O)
                .keys(KeyCode.K)
                .keys(KeyCode.J)
                .keys(KeyCode.V)
                .keys(KeyCode.F)
                .keys(KeyCode.ESCAPE);
        Player player = app.workspace().player();
        ViewOptions view = app.get(player.options()::get);
        assertThat(List.of(view.upright(), view.cost(), view.large())).containsExactly(false, true, false);
        assertThat(app.get(player::stage)).isNotEqualTo(StageContent.LANES);
        assertThat(app.get(player.lane()::get)).isZero();
        assertThat(app.get(player.speed()::get)).isEqualTo(2);
        assertThat(player.position()).isEqualTo(Position.after(2));
    }

    @Test
    void controlsFieldAndNoticesCoverNeitherCodeNorCaption() {
        app.keys(KeyCode.F5).keys(KeyCode.C).keys(KeyCode.M).keys(KeyCode.ENTER).write("5x\n");
        assertThat(app.settle().notice()).contains("5x");
        for (String passing : List.of(".talk-controls", "#room-value", "#notice", "#talk-remark")) {
            Bounds place = app.get(() -> place(app.scene().lookup(passing)));
            assertThat(place.getMaxX())
                    .as(passing)
                    .isLessThanOrEqualTo(
                            app.get(() -> place(app.scene().lookup("#code")).getMinX()));
            assertThat(place.getMaxY())
                    .as(passing)
                    .isLessThanOrEqualTo(
                            app.get(() -> place(app.scene().lookup("#caption")).getMinY()));
        }
        assertThat(app.get(() -> place(app.scene().lookup("#notice"))
                        .intersects(place(app.scene().lookup("#room-value")))))
                .isFalse();
    }

    private List<Shape.Text> nextCaption() {
        press(KeyCode.PAGE_DOWN);
        return app.lookup("#caption").queryAs(PictureView.class).picture().texts();
    }

    /** Without the robot, which is slow. */
    private void press(KeyCode key) {
        app.scene().getRoot().fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
    }

    private List<Label> lines() {
        return app.lookup(".code > .label").queryAllAs(Label.class).stream()
                .filter(line -> line.getParent().isVisible() && !line.getText().isBlank())
                .toList();
    }

    private static Bounds place(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }
}
