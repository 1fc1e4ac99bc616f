package swlab.engine.scenario;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.formula.Definition;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.input.WindowSize;
import swlab.engine.text.BadInput;
import swlab.engine.value.NumberType;

/**
 * Settings and a script of pushes and pops. {@link Operations#of} checks that they fit together.
 *
 * @param formulas the definition, one line each, of {@code aggregation custom}
 * @param bookmarks names by the number of operations done
 * @param stage what it opens on
 */
public record Scenario(
        String title,
        List<String> algorithms,
        String aggregation,
        NumberType numbers,
        WindowSize window,
        List<String> formulas,
        List<Command> commands,
        Map<Integer, String> bookmarks,
        Origin origin,
        StageContent stage) {
    public static final Scenario EMPTY = new Scenario(
            "",
            List.of("two-stack"),
            "sum",
            NumberType.DOUBLE,
            new WindowSize.Manual(),
            List.of(),
            List.of(),
            Map.of(),
            Origin.NONE,
            StageContent.LANES);

    public Scenario {
        algorithms = List.copyOf(algorithms);
        formulas = List.copyOf(formulas);
        commands = List.copyOf(commands);
        bookmarks = Collections.unmodifiableMap(new TreeMap<>(bookmarks));
    }

    public Scenario withTitle(String value) {
        return new Scenario(
                value, algorithms, aggregation, numbers, window, formulas, commands, bookmarks, origin, stage);
    }

    public Scenario withAlgorithms(List<String> value) {
        return new Scenario(title, value, aggregation, numbers, window, formulas, commands, bookmarks, origin, stage);
    }

    public Scenario withAggregation(String value) {
        return new Scenario(title, algorithms, value, numbers, window, formulas, commands, bookmarks, origin, stage);
    }

    public Scenario withNumbers(NumberType value) {
        return new Scenario(
                title, algorithms, aggregation, value, window, formulas, commands, bookmarks, origin, stage);
    }

    public Scenario withWindow(WindowSize value) {
        return new Scenario(
                title, algorithms, aggregation, numbers, value, formulas, commands, bookmarks, origin, stage);
    }

    public Scenario withFormulas(List<String> value) {
        return new Scenario(title, algorithms, aggregation, numbers, window, value, commands, bookmarks, origin, stage);
    }

    public Scenario withCommands(List<Command> value) {
        return new Scenario(title, algorithms, aggregation, numbers, window, formulas, value, bookmarks, origin, stage);
    }

    public Scenario withBookmarks(Map<Integer, String> value) {
        return new Scenario(title, algorithms, aggregation, numbers, window, formulas, commands, value, origin, stage);
    }

    public Scenario withOrigin(Origin value) {
        return new Scenario(
                title, algorithms, aggregation, numbers, window, formulas, commands, bookmarks, value, stage);
    }

    public Scenario withStage(StageContent value) {
        return new Scenario(
                title, algorithms, aggregation, numbers, window, formulas, commands, bookmarks, origin, value);
    }

    /** The script with one more line. */
    public Scenario then(Command command) {
        return withCommands(Stream.concat(commands.stream(), Stream.of(command)).toList());
    }

    /** The aggregation that the settings name. */
    public LabAggregation<?> createAggregation() {
        if (aggregation.equals(FormulaAggregation.ID)) {
            try {
                return new FormulaAggregation(Definition.parse(formulas), numbers);
            } catch (BadInput e) {
                throw origin.locate(new BadInput(e.reason()), "formula " + e.line(), "aggregation", "formula 1");
            }
        }
        try {
            return AggregationCatalogue.find(aggregation, numbers);
        } catch (BadInput e) {
            throw origin.locate(e, "aggregation");
        }
    }
}
