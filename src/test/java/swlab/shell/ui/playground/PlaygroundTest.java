package swlab.shell.ui.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.input.ValueList;
import swlab.engine.picture.Shape;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.shell.ui.Driver;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.Workspace;

@Tag("window")
class PlaygroundTest {
    private Driver app;

    @TempDir
    Path home;

    @BeforeEach
    void open() {
        app = Driver.open(home);
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void textThatWasNotRunIsStillThereAndCanBeDiscarded() {
        app.keys(KeyCode.SHORTCUT, KeyCode.E)
                .run(() -> script().setText("push 1\npop x2"))
                .keys(KeyCode.ESCAPE);
        assertThat(app.keys(KeyCode.SHORTCUT, KeyCode.E).text("#script")).isEqualTo("push 1\npop x2");
        app.restart().keys(KeyCode.SHORTCUT, KeyCode.N).keys(KeyCode.SHORTCUT, KeyCode.E);
        assertThat(app.text("#script")).doesNotContain("pop x2");
        assertThat(app.click("#script-earlier").text("#script")).isEqualTo("push 1\npop x2");
        app.click("#script-revert").keys(KeyCode.ESCAPE).keys(KeyCode.SHORTCUT, KeyCode.E);
        assertThat(app.text("#script")).doesNotContain("pop x2");
    }

    @Test
    void atADisagreementTheCaptionFollowsTheLaneThatIsWrong() {
        app.scenario("algorithms two-stack running\nwindow 2\npush 1e20 1 1").keys(KeyCode.D);
        assertThat(app.text("#caption")).startsWith("Running total");
    }

    @Test
    void aRefusalNamesEveryAlgorithmThatCanAndLeavesCaptionAndTimelineInView() {
        app.choose("#algorithm", "Monotonic deque");
        assertThat(app.notice()).contains("Two stacks;", "DABA Lite", "Flat tree");
        assertThat(inScene("#notice").getMaxY()).isLessThan(inScene("#caption").getMinY());
    }

    @Test
    void theTableFillsInWithTheFifteenRowsOfTheTrace() {
        assertThat(position()).isEqualTo(Position.START);
        app.click("#panel-table");
        assertThat(rowsOnScreen()).hasSize(1);
        app.choose("#unit", "Step by operation").click("#step").click("#step");
        assertThat(rowsOnScreen()).hasSize(3);
        for (int i = 0; i < 18; i++) {
            app.keys(KeyCode.RIGHT);
        }
        assertThat(rowsOnScreen())
                .containsExactly(
                        "1||||0",
                        "2|push 1||1|1",
                        "3|push 2||1, 2|3",
                        "4|push 3||1, 2, 3|6",
                        "5|push 4||1, 2, 3, 4|10",
                        "6|pop (flip), push 5|4, 3+4, 2+3+4|5|14",
                        "7|pop, push 6|4, 3+4|5, 6|18",
                        "8|pop, push 7|4|5, 6, 7|22",
                        "9|pop, push 8||5, 6, 7, 8|26",
                        "10|pop (flip), push 9|8, 7+8, 6+7+8|9|30",
                        "11|pop, push 10|8, 7+8|9, 10|34",
                        "12|pop|8|9, 10|27",
                        "13|pop||9, 10|19",
                        "14|pop (flip)|10||10",
                        "15|pop|||0");
        app.click("pop, push 6");
        assertThat(onStage()).contains("3+4", "5+6", "7", "11", "18");
        app.keys(KeyCode.E);
        assertThat(onStage()).contains("7", "11").doesNotContain("3+4");
    }

    @Test
    void steppingByLineLightsTheCode() {
        app.click("#step");
        assertThat(litLines()).containsExactly("values.push(x)");
        app.keys(KeyCode.RIGHT);
        assertThat(litLines()).containsExactly("values_agg = values_agg + x");
        app.click("#code-python");
        assertThat(litLines()).containsExactly("self.values_agg = self.values_agg + x");
        app.click("#code-java").click("#back");
        assertThat(litLines()).containsExactly("values.push(x);");
        app.click("#code-library");
        assertThat(litLines()).containsExactly("A single = op.unit(x);", "values.push(x);");
    }

    @Test
    void inputDuringAnAnimationIsNeitherDroppedNorReordered() {
        app.run(() -> app.shell().settings().reducedMotion().set(false))
                .keys(KeyCode.SHORTCUT, KeyCode.N)
                .click("#value");
        app.write("1..3\n4\n5\n");
        app.click("#pop").click("#pop");
        assertThat(app.get(() -> ScenarioWriter.write(workspace().scenario())))
                .endsWith("push 1..3\npush 4\npush 5\npop\npop\n");
    }

    @Test
    void editsWaitTheirTurnBehindASlowOne() {
        CountDownLatch gate = new CountDownLatch(1);
        app.run(() -> {
            workspace().open(() -> waitThenRead(gate, "push 1"), Position.after(1), null);
            workspace().perform(new Command.Push(ValueList.split("2"), 0), () -> {});
            workspace().perform(new Command.Push(ValueList.split("3"), 0), () -> {});
            gate.countDown();
        });
        assertThat(values()).containsExactly("1", "2", "3");
    }

    @Test
    void mistakesAreExplainedAndChangeNothing() {
        Scenario before = app.get(() -> workspace().scenario());
        app.click("#pop");
        assertThat(app.notice()).startsWith("The window is empty");
        app.click("#value").write("1 2 thre\n");
        assertThat(app.settle().notice()).contains("\"thre\"");
        assertThat(app.text("#value")).isEqualTo("1 2 thre");
        app.run(() -> Controls.copy("window 3\npusj 1")).click("#stage").keys(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(app.notice()).startsWith("clipboard:2:").contains("push");
        app.choose("#algorithm", "Monotonic deque");
        assertThat(app.notice()).startsWith("Monotonic deque cannot compute Sum.");
        assertThat(app.get(() -> workspace().scenario())).isEqualTo(before);

        app.click("Switch to Max");
        assertThat(app.text("#algorithm") + ", " + app.text("#aggregation"))
                .isEqualTo("Two stacks vs Monotonic deque, Max");
    }

    @Test
    void pickersRerunTheSameValuesAndStayInPlace() {
        app.run(() -> workspace().player().seek(Position.after(8)));
        app.choose("#aggregation", "Mean").choose("#algorithm", "Recompute");
        assertThat(app.text("#stage")).contains("The window holds 3, 4, 5, 6.", "Recompute.", "The result is 4.5.");
        app.choose("#window", "Window 2");
        assertThat(app.text("#stage")).contains("The window holds 5, 6.");
        app.choose("#window", "Other…").write("3s\n");
        assertThat(app.settle().text("#stage")).contains("The window holds 4, 5, 6.");
    }

    @Test
    void oneKeyGoesToTheDriftAndOneClickTriesNan() {
        app.choose("#examples", "Three zeros that do not add up to zero").keys(KeyCode.D);
        List<Value> results = app.get(() -> workspace().player().frame().get().lanes().stream()
                .map(LaneFrame::result)
                .toList());
        assertThat(results.get(0)).isNotEqualTo(results.get(1));
        app.click("#try-NaN");
        assertThat(app.text("#stage")).contains("The window holds 1, 1, 1.", "The result is NaN.", "The result is 3.");
    }

    @Test
    void clickingTheTimelineSeeks() {
        app.click("#timeline");
        assertThat(position().done()).isBetween(10, 11);
    }

    @Test
    void aScenarioSurvivesSavingOpeningAndTheClipboard() throws IOException {
        Path file = home.resolve("mine.swl");
        app.keys(KeyCode.END).keys(KeyCode.R).willChoose(file);
        List<String> mine = values();
        app.keys(KeyCode.SHORTCUT, KeyCode.S).keys(KeyCode.SHORTCUT, KeyCode.C).keys(KeyCode.SHORTCUT, KeyCode.N);
        assertThat(values()).isEmpty();
        assertThat(app.get(Controls::pasted)).isEqualTo(Files.readString(file));
        app.keys(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(values()).hasSize(11).isEqualTo(mine);
        app.keys(KeyCode.SHORTCUT, KeyCode.N).willChoose(file);
        app.keys(KeyCode.SHORTCUT, KeyCode.O);
        assertThat(values()).isEqualTo(mine);
    }

    @Test
    void theTextEditorStaysOpenUntilTheTextRuns() {
        app.keys(KeyCode.SHORTCUT, KeyCode.E)
                .run(() -> script().setText("push 1\npop x2"))
                .click("#script-run");
        assertThat(app.text(".sheet .bad")).startsWith("Line 2: Cannot pop 2 times");
        app.run(() -> script().setText("push 8 9")).click("#script-run");
        assertThat(values()).containsExactly("8", "9");
    }

    @Test
    void unsavedWorkSurvivesClosingAndBeingReplaced() {
        app.keys(KeyCode.SHORTCUT, KeyCode.N).write("4 5 6\n");
        app.keys(KeyCode.PAGE_UP).restart();
        assertThat(values()).containsExactly("4", "5", "6");
        assertThat(position()).isEqualTo(Position.after(2));

        app.choose("#examples", "Ties in the deque").restart();
        app.choose("#file", "Earlier unsaved work");
        app.clickOn((Predicate<Node>)
                node -> node instanceof Label label && label.getText().matches("[\\d-]{10} [\\d:]{8}"));
        app.settle();
        assertThat(values()).containsExactly("4", "5", "6");
    }

    @Test
    void aDamagedAutosaveIsSetAsideAndReported() throws IOException {
        // Closing saves, so the damage is done while the app is closed.
        app.close();
        Files.writeString(home.resolve("playground.swl"), "swlab 99\npush 1");
        app = Driver.open(home);
        assertThat(app.notice()).contains("playground.swl.damaged", "newer");
        assertThat(home.resolve("playground.swl.damaged")).hasContent("swlab 99\npush 1");
        assertThat(values()).hasSize(10);
    }

    @Test
    void everyExampleIsListedAndRuns() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("lessons/examples"))) {
            assertThat(files.map(file -> file.getFileName().toString()).filter(name -> name.endsWith(".swl")))
                    .containsExactlyInAnyOrderElementsOf(Examples.names());
        }
        assertThat(Examples.names())
                .allSatisfy(name -> assertThat(Examples.read(name).title()).isNotBlank());
    }

    private Workspace workspace() {
        return ((PlaygroundScreen) app.shell().screen()).workspace();
    }

    private Bounds inScene(String query) {
        return app.get(() -> {
            Node node = app.scene().lookup(query);
            return node.localToScene(node.getLayoutBounds());
        });
    }

    private TextArea script() {
        return app.lookup("#script").queryAs(TextArea.class);
    }

    private Position position() {
        return app.get(() -> workspace().player().position());
    }

    private List<String> values() {
        return app.get(() -> workspace().playback().operations().elements().stream()
                .map(Element::text)
                .toList());
    }

    private List<String> onStage() {
        return app.get(() -> app.lookup("#stage").queryAs(PictureView.class).picture().texts().stream()
                .map(Shape.Text::text)
                .toList());
    }

    private List<String> litLines() {
        return app.get(() -> app.lookup(".code .label").queryAllAs(Label.class).stream()
                .filter(line -> line.getParent().isVisible())
                .filter(line -> line.getPseudoClassStates().contains(PseudoClass.getPseudoClass("lit")))
                .map(line -> line.getText().strip())
                .toList());
    }

    private List<String> rowsOnScreen() {
        return app.get(() -> app.lookup("#table .table-row-cell").queryAll().stream()
                .map(row -> (TableRow<?>) row)
                .filter(row -> row.isVisible() && row.getParent().isVisible() && !row.isEmpty())
                .sorted(Comparator.comparingInt(TableRow::getIndex))
                .map(row -> row.getChildrenUnmodifiable().stream()
                        .map(cell -> ((Labeled) cell).getText())
                        .collect(Collectors.joining("|")))
                .distinct()
                .toList());
    }

    private static Scenario waitThenRead(CountDownLatch gate, String text) {
        try {
            gate.await();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        return ScenarioReader.read(text, "");
    }

    @Test
    void theTableMarksARowOnlyWhileThePictureShowsIt() {
        app.click("#panel-table");
        TableView<?> table = app.get(() -> (TableView<?>) app.scene().lookup("#table"));
        Player player = app.workspace().player();
        app.run(() -> player.seek(Position.after(5)));
        assertThat(app.get(() -> table.getSelectionModel().isEmpty())).isTrue();
        app.run(() -> player.seek(Position.after(6)));
        assertThat(app.get(() -> table.getSelectionModel().getSelectedIndex())).isEqualTo(5);
    }

    @Test
    void valuesThatDoNotFitAChoiceCanBeSwappedAndBroughtBack() {
        app.scenario("aggregation concat\npush a b").choose("#aggregation", "Sum");
        assertThat(app.notice()).contains("not a number");
        assertThat(app.click("#notice-offer").text("#aggregation")).isEqualTo("Sum");
        assertThat(values()).hasSize(10);
        app.click("#undo");
        assertThat(values()).containsExactly("a", "b");
    }

    @Test
    void aMenusRefusalNamesNoIdOfTheScenarioFormat() {
        app.scenario("algorithms running\npush 1").choose("#aggregation", "Max");
        assertThat(app.notice()).startsWith("Running total cannot compute Max.").doesNotContain("two-stack");
    }
}
