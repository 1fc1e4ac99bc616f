package swlab.feature.bench;

import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.input.InputShape;
import swlab.engine.input.Token;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.data.RowsScenario;

/** A scenario that shows one operation of a comparison, and that operation's number in it. */
public record OperationScenario(Scenario scenario, int operation) {
    private static final Messages TEXT = Messages.of(OperationScenario.class);
    private static final int VALUES_AFTER = 20;

    /**
     * The run from its start if the playground can hold that. Otherwise an excerpt that starts a whole number of windows
     * into the input and a window or more before the operation, so that flips fall on the same values and a deque holds
     * the same.
     */
    public static OperationScenario of(Plan plan, Row row, int operation) {
        Schedules schedules = new Schedules(plan, plan.readData());
        Workload workload = row.workload();
        List<String> algorithms = List.of(row.algorithm().id());
        String title = TEXT.get("replay", Messages.count(operation));
        Scenario script = schedules.script(workload);
        if (script != null) {
            return new OperationScenario(script.withAlgorithms(algorithms).withTitle(title), operation);
        }
        Schedule schedule = schedules.of(workload, row.algorithm());
        int element = schedule.rowWith(operation);
        if (workload.input().equals(BenchInput.DATA)) {
            RowsScenario rows = RowsScenario.of(schedules.data(), schedules.rolling(workload), element, algorithms);
            int toRowEnd = schedule.operationOf(schedule.rowEnds[element]) - operation;
            return new OperationScenario(
                    rows.scenario().withFormulas(plan.formulas()).withTitle(title),
                    Math.max(1, rows.operation() - toRowEnd));
        }
        int window = workload.generatedWindow();
        Scenario scenario = plan.settings()
                .withAlgorithms(algorithms)
                .withWindow(workload.size())
                .withTitle(title);
        InputShape shape = plan.input(workload.input()).shape();
        boolean asGenerated = shape != InputShape.PRICES && !schedules.takesFractions(workload.type());
        if (shape != null && asGenerated && 2L * schedule.values - window <= Operations.LIMIT) {
            return new OperationScenario(
                    scenario.then(new Command.Generate(shape, schedule.values, plan.seed(), 0)), operation);
        }
        int to = Math.min(schedule.values, element + VALUES_AFTER);
        int from = 2L * to - window <= Operations.LIMIT ? 0 : Math.max(0, element / window - 1) * window;
        if (Math.max(to - from, 2L * (to - from) - window) > Operations.LIMIT) {
            throw new BadInput(TEXT.get("tooWide", Messages.count(window), Messages.count(Operations.LIMIT)));
        }
        List<Token> values = IntStream.range(from, to)
                .mapToObj(i -> Token.of(schedule.element(i).value()))
                .toList();
        if (from > 0) {
            scenario = scenario.withTitle(
                    TEXT.get("replay.excerpt", Messages.count(operation), Messages.count(from + 1L)));
        }
        return new OperationScenario(scenario.then(new Command.Push(values, 0)), operation - 2 * from);
    }
}
