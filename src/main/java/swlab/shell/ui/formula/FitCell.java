package swlab.shell.ui.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.playback.Run;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/**
 * One yes or no of the table, with its reason.
 *
 * @param algorithm null in a trait's column
 */
record FitCell(
        LabAggregation<?> aggregation, @Nullable Algorithm algorithm, String column, boolean yes, String reason) {
    static final List<Trait> TRAITS = List.of(Trait.INVERTIBLE, Trait.COMMUTATIVE, Trait.SELECTIVE);
    private static final Messages TEXT = Messages.of(FitCell.class);

    /** A row per aggregation: the built-in ones with the scenario's parameter, then its formulas if they can be read. */
    static List<List<FitCell>> table(Scenario scenario) {
        LabAggregation<?> current = scenario.createAggregation();
        List<LabAggregation<?>> all = new ArrayList<>(AggregationCatalogue.all(scenario.numbers()));
        all.replaceAll(op -> op.name().equals(current.name()) ? current : op);
        own(scenario).ifPresent(all::add);
        return all.stream()
                .map(op -> Stream.concat(
                                TRAITS.stream().map(trait -> of(op, trait)),
                                AlgorithmCatalogue.all().stream().map(algorithm -> of(op, algorithm)))
                        .toList())
                .toList();
    }

    String heading() {
        return algorithm == null ? TEXT.get("trait." + column) : algorithm.title();
    }

    /** The scenario with this pair in its only lane. */
    Scenario applyTo(Scenario scenario) {
        Scenario changed = aggregation instanceof FormulaAggregation
                ? AggregationSwitch.withFormulas(scenario, scenario.formulas())
                : scenario.withAggregation(aggregation.id());
        return changed.withAlgorithms(List.of(column));
    }

    private static Optional<LabAggregation<?>> own(Scenario scenario) {
        try {
            return Optional.of(AggregationSwitch.withFormulas(scenario, scenario.formulas())
                    .createAggregation());
        } catch (BadInput none) {
            return Optional.empty();
        }
    }

    private static FitCell of(LabAggregation<?> op, Trait trait) {
        String id = trait.name().toLowerCase(Locale.ROOT);
        String reason = op.is(trait)
                ? TEXT.get(op instanceof FormulaAggregation ? "claimed" : "is", op.title(), TEXT.get("trait." + id))
                        + " " + TEXT.get("trait." + id + ".means")
                : TEXT.get("isNot", op.title(), TEXT.get("trait." + id)) + " " + op.whyNot(trait);
        return new FitCell(op, null, id, op.is(trait), reason);
    }

    private static FitCell of(LabAggregation<?> op, Algorithm algorithm) {
        String refusal = algorithm.refusal(op);
        String limit =
                op.windowLimit() == Integer.MAX_VALUE ? "" : " " + TEXT.get("limit", Messages.count(op.windowLimit()));
        String reason = refusal == null
                ? TEXT.get(
                                op instanceof FormulaAggregation ? "canRun" : "can",
                                Run.title(algorithm, op),
                                op.title(),
                                algorithm.about())
                        + limit
                : TEXT.get("cannot", algorithm.title(), op.title(), refusal);
        return new FitCell(op, algorithm, algorithm.id(), refusal == null, reason);
    }
}
