package swlab.shell.ui.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.formula.Template;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.ScenarioWriter;
import swlab.shell.ui.Driver;

@Tag("window")
class FitTableTest {
    private static void open(Driver app) {
        app.choose("#aggregation", "What works with what…");
    }

    @Test
    void everyYesRunsAndEveryNoIsRefusedWithItsReason() {
        Scenario scenario = ScenarioReader.read("aggregation quantile 0.25\nnumbers integer\npush 3 1 4", "f")
                .withFormulas(Template.MAX.formulas());
        List<List<FitCell>> table = FitCell.table(scenario);
        assertThat(table).extracting(row -> row.get(0).aggregation().id()).contains("quantile 0.25", "custom");
        table.stream()
                .flatMap(List::stream)
                .filter(cell -> cell.algorithm() != null)
                .forEach(cell -> {
                    if (cell.yes()) {
                        assertThat(Playback.open(cell.applyTo(scenario))
                                        .aggregation()
                                        .id())
                                .isEqualTo(cell.aggregation().id());
                    } else {
                        assertThatThrownBy(() -> Playback.open(cell.applyTo(scenario)))
                                .hasMessageContaining(cell.reason());
                    }
                });
    }

    @Test
    void aNoExplainsItselfAndAYesRuns(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            app.scenario("push 5 6");
            open(app);
            app.click("#fit-max-running");
            assertThat(app.text("#fit-reason")).contains("cannot compute Max", "when the 5 leaves");
            app.click("#fit-concat-commutative");
            assertThat(app.text("#fit-reason")).contains("b then a is ba");
            app.click("#fit-max-deque");
            assertThat(ScenarioWriter.write(app.get(app.workspace()::scenario)))
                    .contains("algorithms deque\naggregation max", "push 5 6");
        }
    }

    @Test
    void theKeysStartOnTheRunningPair(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            app.scenario("algorithms recompute\npush 5 6");
            open(app);
            app.keys(KeyCode.DOWN).keys(KeyCode.ENTER);
            assertThat(ScenarioWriter.write(app.get(app.workspace()::scenario)))
                    .contains("algorithms recompute\naggregation mean");
        }
    }

    @Test
    void valuesThatDoNotSuitAreReplacedOnlyOnRequest(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            app.scenario("push 0.5");
            open(app);
            app.click("#fit-gcd-two-stack");
            assertThat(app.notice()).contains("not a whole number");
            assertThat(app.get(app.workspace()::scenario).aggregation()).isEqualTo("sum");
            app.click("Run it on sample values");
            assertThat(app.get(app.workspace()::scenario).aggregation()).isEqualTo("gcd");
        }
    }
}
