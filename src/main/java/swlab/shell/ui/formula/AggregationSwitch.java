package swlab.shell.ui.formula;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.input.WindowSize;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Edits;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.player.Workspace;

/** Moves a scenario to another aggregation, keeping its values and whichever of its lanes still fit. */
final class AggregationSwitch {
    private static final Messages TEXT = Messages.of(AggregationSwitch.class);

    private AggregationSwitch() {}

    /** Formulas have no exact integers. */
    static Scenario withFormulas(Scenario scenario, List<String> formulas) {
        return scenario.withAggregation(FormulaAggregation.ID)
                .withFormulas(formulas)
                .withNumbers(scenario.numbers() == NumberType.INTEGER ? NumberType.DOUBLE : scenario.numbers());
    }

    static Scenario keepFittingLanes(Scenario scenario) {
        List<String> fitting = AlgorithmCatalogue.fitting(scenario.algorithms(), scenario.createAggregation());
        return scenario.withAlgorithms(fitting.isEmpty() ? Scenario.EMPTY.algorithms() : fitting);
    }

    /**
     * Changes the scenario. The user's values are replaced by a sample only if there are none, or if they are refused
     * and the user agrees.
     */
    static void apply(Workspace workspace, UnaryOperator<Scenario> change) {
        Runnable onSample = () -> workspace.open(sampled(change.apply(workspace.scenario())), Position.START);
        if (workspace.playback().operations().count() == 0) {
            onSample.run();
        } else {
            workspace.change(change, () -> Optional.of(new App.Offer(TEXT.get("sample"), onSample)));
        }
    }

    /** Small whole numbers suit every aggregation. */
    private static Scenario sampled(Scenario scenario) {
        return Edits.withValues(scenario, "3 1 4 1 5 9 2 6 5 3").withWindow(new WindowSize.Count(4));
    }
}
