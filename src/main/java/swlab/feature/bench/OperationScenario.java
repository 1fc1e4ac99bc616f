package swlab.feature.bench;

import java.util.Arrays;
import java.util.List;
import swlab.engine.input.InputShape;
import swlab.engine.input.Token;
import swlab.engine.input.WindowSize;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** A scenario that shows one operation of a benchmark, and that operation's number in it. */
public record OperationScenario(Scenario scenario, int operation) {
    private static final Messages TEXT = Messages.of(OperationScenario.class);
    private static final int VALUES_AFTER = 20;

    /**
     * The whole run if the playground can hold it. Otherwise an excerpt that starts a whole number of windows into the
     * input and a window or more before the spike, so that flips fall on the same values and a deque holds the same.
     */
    public static OperationScenario of(Plan plan, Row row, Spike spike) {
        int window = row.window();
        InputShape shape = plan.input().shape();
        Scenario scenario = Scenario.EMPTY
                .withAlgorithms(List.of(row.algorithm().id()))
                .withAggregation(plan.aggregate().id())
                .withWindow(new WindowSize.Count(window));
        String number = Messages.count(spike.operation(window));
        if (shape != null && 2L * plan.elements() - window <= Operations.LIMIT) {
            return new OperationScenario(
                    scenario.withTitle(TEXT.get("replay", number))
                            .then(new Command.Generate(shape, plan.elements(), plan.seed(), 0)),
                    (int) spike.operation(window));
        }
        int from = Math.max(0, spike.element() / window - 1) * window;
        int to = Math.min(plan.elements(), spike.element() + VALUES_AFTER);
        if (Math.max(to - from, 2L * (to - from) - window) > Operations.LIMIT) {
            throw new BadInput(TEXT.get("tooWide", Messages.count(window), Messages.count(Operations.LIMIT)));
        }
        List<Token> values = Arrays.stream(plan.input().numbers(plan, window), from, to)
                .mapToObj(value -> Token.of(Long.toString(value)))
                .toList();
        Spike moved = new Spike(spike.element() - from, spike.pop(), spike.nanos(), spike.combines(), spike.cause());
        return new OperationScenario(
                scenario.withTitle(TEXT.get("replay.excerpt", number, Messages.count(from + 1L)))
                        .then(new Command.Push(values, 0)),
                (int) moved.operation(window));
    }
}
