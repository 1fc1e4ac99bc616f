package swlab.shell.ui.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;
import swlab.engine.lane.ViewOptions;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.shell.ui.Driver;
import swlab.shell.ui.lessons.LessonsScreen;
import swlab.shell.ui.player.Player;

@Tag("window")
class FirstScreenTest {
    private Driver app;

    @TempDir
    Path home;

    @BeforeEach
    void open() {
        app = Driver.open(home, 1022, 741);
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void eachDemoIsOneClickAndTheToolbarStaysOneRow() {
        assertThat(app.click("Monotonic deque").text("#stage"))
                .contains("Monotonic deque")
                .doesNotContain("Two stacks");
        assertThat(app.text("#algorithm")).isEqualTo("Add an algorithm");
        assertThat(shows("#side-panel")).isTrue();
        for (Locale language : Messages.LANGUAGES) {
            app.run(() -> app.shell().settings().language().set(language)).click("#demo-float-drift");
            assertThat(app.get(app.workspace().player()::stage)).isEqualTo(StageContent.DRIFT);
            assertThat(shows("#side-panel")).isFalse();
            assertThat(app.get(() -> app.lookup("#demo-float-drift")
                            .queryAs(ToggleButton.class)
                            .isSelected()))
                    .isTrue();
            assertThat(top("#view")).isEqualTo(top("#demo-article"));
            assertThat(top("#speed")).isEqualTo(top("#push"));
        }
    }

    @Test
    void lessonOneIsOfferedOnceAndBlocksNothing() {
        assertThat(app.click("#step").text("#stage")).contains("The window holds 1.");
        assertThat(shows("#first-lesson")).isFalse();
        app.click("#start").click("#first-lesson");
        assertThat(app.get(() -> app.shell().screen())).isInstanceOf(LessonsScreen.class);
        assertThat(app.notice()).isEmpty();
        app.click("#tab-playground");
        assertThat(shows("#first-lesson")).isFalse();
    }

    @Test
    void anOfferThatWasIgnoredDoesNotComeBack() {
        assertThat(shows("#first-lesson")).isTrue();
        app.restart();
        assertThat(shows("#first-lesson")).isFalse();
    }

    @Test
    void pushTakesTheNextValueAndLeavesTheExampleAsItIs() {
        Scenario example = app.workspace().scenario();
        IntStream.range(0, 4).forEach(click -> app.click("#push"));
        assertThat(app.get(() -> app.lookup("#value").queryAs(TextField.class).getPromptText()))
                .endsWith(" 5");
        assertThat(app.click("#push").text("#stage")).contains("The window holds 2, 3, 4, 5.");
        assertThat(app.click("#pop").text("#stage")).contains("The window holds 3, 4, 5.");
        assertThat(app.workspace().scenario()).isEqualTo(example);
        assertThat(app.keys(KeyCode.END).click("#push").notice()).startsWith("No value is waiting");
        app.scenario("push 1 2\npop\npush 3").click("#push").click("#push").click("#push");
        assertThat(app.text("#stage")).contains("The window holds 1, 2, 3.");
        assertThat(app.keys(KeyCode.END).text("#stage")).contains("The window holds 2, 3.");
    }

    @Test
    void theRestOfTheStreamFollowsAPushOrPopInTheMiddle() {
        app.keys(KeyCode.PAGE_DOWN)
                .keys(KeyCode.PAGE_DOWN)
                .click("#pop")
                .click("#value")
                .write("[7,-1]\n");
        assertThat(app.settle().text("#stage")).contains("The window holds 2, 7, -1.");
        assertThat(values()).isEqualTo("1 2 7 -1 3 4 5 6 7 8 9 10");
        assertThat(app.notice()).isEmpty();
        assertThat(app.click("#push").text("#stage")).contains("The window holds 2, 7, -1, 3.");
        app.click("#undo");
        assertThat(values()).isEqualTo("1 2 3 4 5 6 7 8 9 10");
        app.click("#redo");
        assertThat(values()).startsWith("1 2 7 -1 3");
    }

    @Test
    void costIsTheSubjectOnlyWhileItsPanelShowsOrItIsAskedFor() {
        app.keys(KeyCode.PAGE_DOWN);
        assertThat(speaksOfCost()).isFalse();
        app.click("#panel-cost");
        assertThat(speaksOfCost()).isTrue();
        app.keys(KeyCode.C);
        assertThat(speaksOfCost()).isFalse();
        app.keys(KeyCode.C).restart().click("#panel-code");
        assertThat(speaksOfCost()).isFalse();
        app.keys(KeyCode.O).click("#panel-cost").click("#panel-code").restart();
        assertThat(speaksOfCost()).isTrue();
    }

    @Test
    void viewChoicesSurviveARestart() {
        app.click("#code-python")
                .keys(KeyCode.E)
                .keys(KeyCode.U)
                .keys(KeyCode.L)
                .keys(KeyCode.F);
        app.click("#panel-table").keys(KeyCode.C).restart();
        Player player = app.workspace().player();
        assertThat(app.get(player.options()::get))
                .isEqualTo(ViewOptions.DEFAULT.withExpressions(false).withUpright(false));
        assertThat(app.text("#unit") + ", " + app.text("#speed")).isEqualTo("Step by operation, Speed 2×");
        assertThat(shows("#side-panel")).isFalse();
        app.keys(KeyCode.C);
        assertThat(shows("#table")).isTrue();
        assertThat(app.click("#panel-code").text(".code .label")).startsWith("class TwoStacks:");
    }

    @Test
    void moreThanThreeAlgorithmsRunAndAnyOneCanBeShownAlone() {
        Stream.of("Recompute", "DABA Lite", "Flat tree").forEach(name -> app.choose("#algorithm", name));
        assertThat(app.workspace().scenario().algorithms())
                .containsExactly("two-stack", "recompute", "daba-lite", "flat-tree");
        assertThat(app.text("#algorithm")).isEqualTo("4 algorithms");
        app.choose("#algorithm", "Show only");
        app.clickOn(
                app.get(() -> app.lookup(".menu-item .label").queryAllAs(Label.class).stream()
                        .filter(label -> label.getText().equals("Recompute")
                                && !label.getParent().getStyleClass().contains("check-menu-item"))
                        .findFirst()
                        .orElseThrow()),
                Motion.HORIZONTAL_FIRST);
        assertThat(app.settle().workspace().scenario().algorithms()).containsExactly("recompute");
    }

    @Test
    void inAHugeWindowTheTablesRowsArriveFromAJob() {
        app.scenario("window 100000\npush 1..150000").keys(KeyCode.END);
        List<String> atOnce = app.get(() -> {
            app.lookup("#panel-table").queryAs(ToggleButton.class).fire();
            TableView<?> table = app.lookup("#table").query();
            return List.of(String.valueOf(table.getColumns().get(1).getCellData(150_000)));
        });
        assertThat(atOnce).containsExactly("…");
        app.until(() -> app.lookup("pop, push 150000").tryQuery().isPresent());
    }

    private boolean speaksOfCost() {
        return app.text("#timeline").contains("cost");
    }

    private String values() {
        return app.workspace().playback().operations().elements().stream()
                .map(Element::text)
                .collect(Collectors.joining(" "));
    }

    private double top(String query) {
        return app.get(() -> app.scene().lookup(query).localToScene(0, 0).getY());
    }

    private boolean shows(String query) {
        return app.get(() -> app.lookup(query)
                .tryQuery()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .isPresent());
    }
}
