package swlab.feature.data;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.input.Durations;
import swlab.engine.input.Token;
import swlab.engine.input.WindowSize;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.engine.value.NumberType;
import swlab.feature.csv.Gap;

/**
 * Rows of a file as a scenario for the playground.
 *
 * @param operation how many operations are done when the chosen row's result is shown
 * @param firstRow above 0 if earlier rows did not fit, in which case drift and flips may differ from the full run's
 * @param hasGaps whether missing values were left out, with the pops written by hand so that the windows stay the same
 */
public record RowsScenario(Scenario scenario, int operation, int firstRow, boolean hasGaps) {
    private static final Messages TEXT = Messages.of(RowsScenario.class);
    private static final int ROWS_AFTER = 1_000;

    /** Each row is at most a pop and a push. */
    private static final int MOST_ROWS = Operations.LIMIT / 2;

    /** The run up to a row, with as much of its past as a scenario holds, and a little of its future. */
    public static RowsScenario of(Dataset data, Rolling rolling, int row, List<String> algorithms) {
        int[] ofKey = IntStream.range(0, data.size())
                .filter(i -> data.key(i) == data.key(row))
                .toArray();
        int end = Math.min(ofKey[0] + ofKey.length, row + 1 + ROWS_AFTER);
        int first = Math.max(ofKey[0], end - MOST_ROWS);
        if (data.windowStart(rolling, row) < first) {
            throw new BadInput(TEXT.get("windowTooLarge", Messages.count(MOST_ROWS - ROWS_AFTER)));
        }
        boolean gaps = IntStream.range(first, end).anyMatch(i -> Gap.is(data.value(i)));
        long origin = data.ticks(first);
        boolean byHand = gaps
                || (rolling.isTimed()
                        && IntStream.range(first, end).anyMatch(i -> (data.ticks(i) - origin) >>> 62 != 0));
        List<Command> commands = new ArrayList<>();
        List<Token> pushes = new ArrayList<>();
        int oldest = first;
        int done = 0;
        int operation = 0;
        for (int i = first; i < end; i++) {
            int pops = 0;
            for (; !data.holds(rolling, oldest, i); oldest++) {
                pops += Gap.is(data.value(oldest)) ? 0 : 1;
            }
            if (byHand && pops > 0) {
                flush(pushes, commands);
                commands.add(new Command.Pop(pops, 0));
            }
            done += pops;
            if (!Gap.is(data.value(i))) {
                String word = data.word(i);
                String time = rolling.isTimed() && !byHand ? Durations.write(data.ticks(i) - origin) : "";
                pushes.add(new Token(
                        word == null ? Digits.of(data.value(i)) : word, word != null && !data.isExact(), time));
                done++;
            }
            operation = i == row ? done : operation;
        }
        flush(pushes, commands);
        Scenario scenario = Scenario.EMPTY
                .withAlgorithms(algorithms)
                .withAggregation(rolling.aggregation().id())
                .withNumbers(data.isExact() ? NumberType.INTEGER : NumberType.DOUBLE)
                .withWindow(byHand ? new WindowSize.Manual() : rolling.window())
                .withCommands(commands);
        return new RowsScenario(scenario, operation, first - ofKey[0], gaps);
    }

    /** How the scenario differs from the file; empty if it does not. */
    public String caveat() {
        String start = firstRow > 0 ? TEXT.get("startsLate", Messages.count(firstRow + 1L)) : "";
        return (start + " " + (hasGaps ? TEXT.get("gapsLeftOut") : "")).strip();
    }

    private static void flush(List<Token> pushes, List<Command> commands) {
        if (!pushes.isEmpty()) {
            commands.add(new Command.Push(pushes, 0));
            pushes.clear();
        }
    }
}
