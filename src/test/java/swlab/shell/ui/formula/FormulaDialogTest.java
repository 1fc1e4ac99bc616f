package swlab.shell.ui.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.value.Value;
import swlab.shell.ui.Driver;
import swlab.shell.ui.player.Workspace;

@Tag("window")
class FormulaDialogTest {
    private static void open(Driver app) {
        app.choose("#aggregation", "Your own…");
    }

    private static void type(Driver app, String box, String text) {
        app.run(() -> app.lookup("#formula-" + box).queryTextInputControl().setText(text));
    }

    @Test
    void theFormulasAreStillThereAfterABuiltInAggregationAndARestart(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            open(app);
            type(app, "combine", "a+b+2*a*b");
            app.click("#formula-use").choose("#aggregation", "Mean").restart();
            open(app);
            assertThat(app.text("#formula-combine")).isEqualTo("a+b+2*a*b");
            type(app, "combine", "max(a,");
            open(app.restart());
            assertThat(app.text("#formula-combine")).isEqualTo("max(a,");
        }
    }

    @Test
    void afterUndoTheEditorShowsTheFormulasThatRun(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            for (String combine : List.of("max(a,b)", "min(a,b)")) {
                open(app);
                type(app, "combine", combine);
                app.click("#formula-use");
            }
            app.run(app.workspace()::undo);
            open(app);
            assertThat(app.text("#formula-combine")).isEqualTo("max(a,b)");
        }
    }

    @Test
    void oneClickMakesTwoStacksDisagreeWithRecompute(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            app.scenario("push 5 6");
            open(app);
            type(app, "combine", "(a+b)/2");
            assertThat(app.text("#law-associativity")).contains("Broken", "2.25", "1.75");
            assertThat(app.text("#law-commutativity")).contains("No counterexample in 2,000 tries");

            app.click("#show-associativity");
            Workspace workspace = app.workspace();
            assertThat(app.get(() -> workspace.scenario().algorithms())).containsExactly("two-stack", "recompute");
            assertThat(app.get(() -> workspace
                            .disagreements()
                            .get()
                            .get(workspace.player().position().operation())))
                    .isTrue();

            assertThat(app.notice()).contains("2.25", "no identity");

            app.run(workspace::undo);
            assertThat(app.get(() -> ScenarioWriter.write(workspace.scenario())))
                    .contains("push 5 6");
        }
    }

    @Test
    void aMistakeIsNamedAtOnceAndTheMendedFormulasRun(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            app.scenario("algorithms deque recompute\naggregation max\nnumbers integer\npush 2 4");
            open(app);
            app.choose("#formula-templates", "Mean");
            assertThat(app.text("#law-associativity")).contains("Only ordinary rounding");
            type(app, "unit", "sum = y, count = 1");
            assertThat(app.text("#formula-status")).contains("unit", "\"y\" is unknown");
            assertThat(app.text("#law-associativity")).contains("Not checked");
            assertThat(app.get(() -> app.lookup("#formula-use").query().isDisabled()))
                    .isTrue();

            type(app, "unit", "sum = x * x, count = 1");
            app.click("#formula-use");
            Playback run = app.get(app.workspace()::playback);
            assertThat(run.scenario().algorithms()).containsExactly("recompute");
            assertThat(run.frame(run.end()).lanes().get(0).result()).isEqualTo(new Value.Real(10));
            assertThat(ScenarioWriter.write(run.scenario())).contains("formula unit sum = x * x, count = 1");
        }
    }

    @Test
    void tabLeavesTheCombineBoxAndEscapeLosesNothing(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            open(app);
            type(app, "combine", "sum = half done");
            app.click("#formula-combine").keys(KeyCode.TAB);
            assertThat(app.get(() -> app.scene().getFocusOwner().getId())).isEqualTo("formula-finalize");
            app.keys(KeyCode.ESCAPE);
            open(app);
            assertThat(app.text("#formula-combine")).isEqualTo("sum = half done");
        }
    }
}
