package swlab.engine.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Disagreements;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.value.NumberType;
import swlab.feature.files.TextFile;
import swlab.shell.cli.Cli;

class FormulaLanesTest {
    @ParameterizedTest
    @EnumSource(names = {"MEAN", "MAX", "RANGE", "DECAYING_MEAN"})
    void everyLaneThatFitsAgreesWithRecompute(Template template) {
        Scenario scenario = ScenarioReader.read(Runs.script(new Random(1), 20, 5), "f.swl")
                .withAggregation("custom")
                .withFormulas(template.formulas());
        List<String> fitting = Runs.algorithms()
                .filter(algorithm -> algorithm.refusal(scenario.createAggregation()) == null)
                .map(Algorithm::id)
                .toList();
        assertThat(fitting).contains("two-stack", "recompute");
        assertThat(fitting.contains("running")).isEqualTo(template == Template.MEAN);
        assertThat(fitting.contains("deque")).isEqualTo(template == Template.MAX);
        assertThat(Disagreements.find(Playback.open(scenario.withAlgorithms(fitting))).stream())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"(a + b) / 2", "if(a > b + 2, b, a)", "a / b - b"})
    void falseClaimsGiveWrongResultsButBreakNoLane(String combine) {
        String formulas =
                "formula empty 0\nformula unit x - 3\nformula inverse a * b\nformula claims selective commutative\nformula combine ";
        Scenario scenario =
                ScenarioReader.read(formulas + combine + "\n" + Runs.script(new Random(2), 14, 5) + "pop all", "f.swl");
        Runs.algorithms()
                .filter(algorithm -> algorithm.refusal(scenario.createAggregation()) == null)
                .forEach(algorithm -> {
                    Playback playback = Playback.open(scenario.withAlgorithms(List.of(algorithm.id())));
                    for (Position position : Runs.positions(playback)) {
                        Frame frame = playback.frame(position);
                        assertThat(List.of(frame.caption(0, true), frame.caption(0, false), frame.describe()))
                                .noneMatch(String::isBlank);
                        assertThat(Stage.draw(frame, ViewOptions.DEFAULT, 1024, 500)
                                        .shapes())
                                .isNotEmpty();
                    }
                });
    }

    @Test
    void aLaneThatDoesNotFitSaysWhatTheFormulasLack() {
        Cli refused = Cli.withInput(
                "algorithms running\nformula empty 0\nformula unit x\nformula combine a + b", "trace", "-");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(":1: ", "give no inverse");
    }

    @Test
    void theManualsScenariosTraceAndRender(@TempDir Path folder) throws IOException {
        String manual = TextFile.read(Path.of("docs/aggregations.md"), 1);
        List<String> scenarios = Pattern.compile("(?s)```\n(.*?)```")
                .matcher(manual)
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(Cli.withInput(scenarios.get(0), "trace", "-", "--format", "json")
                        .out()
                        .replace(" ", ""))
                .contains("\"result\":8.5", "{\"sum\":34,\"count\":4}");
        Path picture = folder.resolve("halves.svg");
        assertThat(Cli.withInput(scenarios.get(1), "render", "-", "--out", picture.toString())
                        .status())
                .isZero();
        assertThat(Files.readString(picture)).contains("differs from Recompute");
    }

    @Test
    void theManualListsEveryAggregationAndFunction() {
        assertThat(TextFile.read(Path.of("docs/aggregations.md"), 1))
                .contains(AggregationCatalogue.all(NumberType.DOUBLE).stream()
                        .map(op -> "`" + op.id() + "`")
                        .toList())
                .contains(Definition.functions());
    }
}
