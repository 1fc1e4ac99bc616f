package swlab.shell.ui.playground;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Edits;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.shell.ui.formula.FitTable;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.player.Workspace;

/** Carries out what is chosen in the pickers. A choice that does not fit the rest is refused with a way on. */
record PickerActions(App app, Workspace workspace) {
    private static final Messages TEXT = Messages.of(PickerActions.class);
    private static final String PLAIN_VALUES = "1..10";

    List<String> lanes() {
        return workspace.playback().runs().stream()
                .map(track -> track.algorithm().id())
                .toList();
    }

    /** If one of them cannot compute the aggregation, the refusal offers one that all of them can. */
    void lanes(List<String> lanes) {
        List<String> refusals = refusals(lanes, workspace.playback().aggregation());
        if (refusals.isEmpty()) {
            workspace.change(old -> old.withAlgorithms(lanes));
            return;
        }
        App.Offer[] remedies = Stream.of("sum", "max")
                .<LabAggregation<?>>map(
                        id -> AggregationCatalogue.find(id, workspace.scenario().numbers()))
                .filter(each -> refusals(lanes, each).isEmpty())
                .limit(1)
                .map(each -> new App.Offer(TEXT.get("remedy", each.title()), () -> change(each, lanes)))
                .toArray(App.Offer[]::new);
        app.complain(new BadInput(refusals.get(0)), remedies);
    }

    /** If a lane cannot compute it, the refusal offers to go on without that lane. */
    void aggregation(LabAggregation<?> chosen) {
        List<String> refusals = refusals(lanes(), chosen);
        if (refusals.isEmpty()) {
            change(old -> with(old, chosen));
            return;
        }
        List<String> able = AlgorithmCatalogue.fitting(lanes(), chosen);
        List<String> lanes = able.isEmpty() ? Scenario.EMPTY.algorithms() : able;
        String remedy = able.isEmpty()
                ? TEXT.get("remedy", AlgorithmCatalogue.find(lanes.get(0)).title())
                : TEXT.get("remedy.fewer", refusals.size());
        app.complain(new BadInput(refusals.get(0)), new App.Offer(remedy, () -> change(chosen, lanes)));
    }

    MenuItem fitItem() {
        return Controls.item(TEXT.get("fit"), () -> FitTable.show(app, workspace));
    }

    void numbers(NumberType type) {
        change(old -> old.withNumbers(type));
    }

    private void change(LabAggregation<?> aggregation, List<String> lanes) {
        change(old -> with(old, aggregation).withAlgorithms(lanes));
    }

    private void change(UnaryOperator<Scenario> edit) {
        workspace.change(edit, () -> otherValues(edit));
    }

    /** Nothing unless it is the values that do not fit. */
    private Optional<App.Offer> otherValues(UnaryOperator<Scenario> edit) {
        Supplier<Scenario> plain = () -> Edits.withValues(edit.apply(workspace.scenario()), PLAIN_VALUES);
        try {
            Playback unused = Playback.open(plain.get());
        } catch (BadInput notTheValues) {
            return Optional.empty();
        }
        return Optional.of(new App.Offer(
                TEXT.get("remedy.values", PLAIN_VALUES), () -> workspace.open(plain.get(), Position.START)));
    }

    private static Scenario with(Scenario scenario, LabAggregation<?> aggregation) {
        return scenario.withAggregation(aggregation.id()).withFormulas(List.of());
    }

    private static List<String> refusals(List<String> lanes, LabAggregation<?> aggregation) {
        return lanes.stream()
                .map(id -> AlgorithmCatalogue.find(id).cannot(aggregation))
                .filter(Objects::nonNull)
                .toList();
    }
}
