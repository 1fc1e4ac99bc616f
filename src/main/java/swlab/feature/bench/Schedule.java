package swlab.feature.bench;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import swlab.engine.scenario.Bisection;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;

/**
 * A workload spelled out as steps. A row is any number of pops, then at most one push, then an eval. Pushes and pops
 * are the operations, numbered from 1 as in the playground.
 */
final class Schedule {
    final byte[] steps;

    /** For each row, the index of its eval among the steps. */
    final int[] rowEnds;

    final int values;
    final int largestWindow;

    /** The sizes of the windows at all evals, added up. */
    final long valuesEvaluated;

    private final IntFunction<Value> value;
    private IntUnaryOperator fileRow = row -> row;

    private Schedule(byte[] steps, IntFunction<Value> value) {
        this.steps = steps;
        this.value = value;
        int pushes = 0;
        int pops = 0;
        int largest = 0;
        long evaluated = 0;
        for (byte step : steps) {
            pushes += step == Passes.PUSH ? 1 : 0;
            pops += step == Passes.POP ? 1 : 0;
            largest = Math.max(largest, pushes - pops);
            evaluated += step == Passes.EVAL ? pushes - pops : 0;
        }
        values = pushes;
        valuesEvaluated = evaluated;
        largestWindow = largest;
        rowEnds = new int[steps.length - pushes - pops];
        for (int step = 0, row = 0; step < steps.length; step++) {
            if (steps[step] == Passes.EVAL) {
                rowEnds[row++] = step;
            }
        }
    }

    /** Values in a count window. */
    static Schedule sliding(int values, int window, IntFunction<Value> value) {
        byte[] steps = new byte[2 * values + Math.max(0, values - window)];
        for (int i = 0, step = 0; i < values; i++) {
            if (i >= window) {
                steps[step++] = Passes.POP;
            }
            steps[step++] = Passes.PUSH;
            steps[step++] = Passes.EVAL;
        }
        return new Schedule(steps, value);
    }

    static Schedule of(Operations operations) {
        byte[] steps = new byte[operations.count() + operations.rowCount() - 1];
        for (int operation = 1, row = 1, step = 0; operation <= operations.count(); operation++) {
            steps[step++] = operations.isPush(operation) ? Passes.PUSH : Passes.POP;
            if (operation == operations.rowEnd(row)) {
                steps[step++] = Passes.EVAL;
                row++;
            }
        }
        return new Schedule(steps, arrival -> operations.elements().get(arrival).value());
    }

    /** A row with a missing value moves the window and has a result, but pushes nothing. */
    static Schedule of(Dataset data, Rolling rolling) {
        byte[] steps = new byte[3 * data.size()];
        int[] rows = new int[data.size()];
        int step = 0;
        for (int row = 0, pushed = 0, popped = 0; row < data.size(); row++) {
            for (; popped < pushed && !data.holds(rolling, rows[popped], row); popped++) {
                steps[step++] = Passes.POP;
            }
            if (!Gap.is(data.value(row))) {
                rows[pushed++] = row;
                steps[step++] = Passes.PUSH;
            }
            steps[step++] = Passes.EVAL;
        }
        Schedule schedule = new Schedule(Arrays.copyOf(steps, step), arrival -> {
            String word = data.word(rows[arrival]);
            return word == null ? new Value.Real(data.value(rows[arrival])) : new Value.Word(word);
        });
        schedule.fileRow = data::fileRow;
        return schedule;
    }

    /** A row's number from 1. A file's rows may be rolled in another order, and keep their numbers. */
    int rowNumber(int row) {
        return fileRow.applyAsInt(row) + 1;
    }

    Element element(int arrival) {
        return new Element(arrival, value.apply(arrival));
    }

    /** The row, from 0, that a step belongs to. */
    int rowOf(int step) {
        int found = Arrays.binarySearch(rowEnds, step);
        return found >= 0 ? found : -found - 1;
    }

    /** The number of a push or pop; for an eval, that of the operation before it. */
    int operationOf(int step) {
        return step - rowOf(step) + (steps[step] == Passes.EVAL ? 0 : 1);
    }

    /** The row, from 0, that holds an operation. */
    int rowWith(int operation) {
        return Bisection.first(0, rowEnds.length - 1, row -> rowEnds[row] - row >= operation);
    }
}
