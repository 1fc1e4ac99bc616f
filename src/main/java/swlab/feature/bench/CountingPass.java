package swlab.feature.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Window;

/** One contender's run over one schedule, which counts its work and checks each of its results. */
final class CountingPass {
    /** The charts show a run in so many stretches. */
    private static final int STRETCHES = 250;

    /** Among equally full moments the last within so many windows is weighed, when the arrays have all grown. */
    private static final int WINDOWS_TO_GROW = 3;

    private final Contender contender;
    private final boolean own;
    private final CountedWindow counted;
    private final Schedule schedule;
    private final TrueResults truth;
    private final int stretch;
    private final int[] peaks;
    private final double[] curve;
    private final int[] most = new int[3];
    private int step;
    private int pushed;
    private int rows;
    private int worst = -1;
    private long lines;
    private long mostLines;
    private int costliest;
    private int cells = CountedWork.UNKNOWN;
    private int fullest;
    private int busyPops;
    private ResultErrors.Kind kind = ResultErrors.Kind.EXACT;
    private double largestError;
    private int leastAccurate;
    private int firstWrongRow;
    private String failure = "";

    /**
     * Runs until the schedule ends, the contender breaks down, or its work passes the limit.
     *
     * @param workOfSteps receives the work of each step, unless it is empty
     */
    CountingPass(
            Contender contender,
            CountedWindow counted,
            Schedule schedule,
            TrueResults truth,
            long limit,
            int[] workOfSteps) {
        this.contender = contender;
        this.own = contender.own();
        this.counted = counted;
        this.lines = counted.lines();
        this.schedule = schedule;
        this.truth = truth;
        this.stretch = (schedule.rowEnds.length + STRETCHES - 1) / STRETCHES;
        this.peaks = new int[(schedule.rowEnds.length + stretch - 1) / stretch];
        this.curve = new double[peaks.length];
        try {
            while (rows < schedule.rowEnds.length && counted.work() <= limit) {
                Cancellation.check();
                runRow(workOfSteps);
            }
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | StackOverflowError thrown) {
            // The adapter of a user's queue wraps what the queue throws.
            failure = describe(Objects.requireNonNullElse(thrown.getCause(), thrown));
        }
    }

    CountedWork work() {
        boolean shown = counted.work() > 0 || !contender.own();
        boolean flips = Spike.Cause.of(contender) == Spike.Cause.FLIP;
        return new CountedWork(
                pushed,
                schedule.steps.length - schedule.rowEnds.length,
                failure.isEmpty() && rows < schedule.rowEnds.length,
                shown ? counted.work() : CountedWork.UNKNOWN,
                most[Passes.PUSH],
                most[Passes.POP],
                most[Passes.EVAL],
                flips ? busyPops : 0,
                mostLines == 0 ? null : new CountedWork.Lines(counted.lines(), mostLines),
                counted.copies(),
                cells,
                schedule.operationOf(costliest),
                schedule.operationOf(fullest),
                Arrays.stream(peaks, 0, stretchesDone()).boxed().toList());
    }

    ResultErrors errors() {
        if (!failure.isEmpty()) {
            return ResultErrors.broken(schedule.operationOf(step), failure);
        }
        List<Double> done = Arrays.stream(curve, 0, stretchesDone()).boxed().toList();
        return new ResultErrors(kind, largestError, schedule.operationOf(leastAccurate), firstWrongRow, done, "");
    }

    private int stretchesDone() {
        return (rows + stretch - 1) / stretch;
    }

    private void runRow(int[] workOfSteps) {
        Window<Element, Value> window = counted.window();
        int part = rows / stretch;
        for (; step <= schedule.rowEnds[rows]; step++) {
            long before = counted.work();
            byte what = schedule.steps[step];
            switch (what) {
                case Passes.PUSH -> {
                    window.push(schedule.element(pushed++));
                    noteCells();
                }
                case Passes.POP -> window.pop();
                default -> check(window.eval(), part);
            }
            int work = (int) (counted.work() - before);
            busyPops += what == Passes.POP && work > 0 ? 1 : 0;
            most[what] = Math.max(most[what], work);
            peaks[part] = Math.max(peaks[part], work);
            if (work > worst) {
                worst = work;
                costliest = step;
            }
            if (own) {
                noteLines();
            }
            if (workOfSteps.length > 0) {
                workOfSteps[step] = work;
            }
        }
        rows++;
    }

    private void noteLines() {
        long ran = counted.lines() - lines;
        lines += ran;
        if (ran > mostLines) {
            mostLines = ran;
            costliest = step;
        }
    }

    private void noteCells() {
        int held = counted.cells();
        if (held > cells || (held == cells && pushed <= (long) WINDOWS_TO_GROW * schedule.largestWindow)) {
            cells = held;
            fullest = step;
        }
    }

    private void check(@Nullable Value result, int part) {
        double error = truth.error(rows, result);
        if (error == 0) {
            return;
        }
        curve[part] = Math.max(curve[part], error);
        if (error > largestError) {
            largestError = error;
            leastAccurate = step;
        }
        if (kind != ResultErrors.Kind.WRONG) {
            kind = truth.judge(rows, result);
            if (kind == ResultErrors.Kind.ESTIMATE && own && truth.isBeyondSketch(rows, result)) {
                kind = ResultErrors.Kind.WRONG;
            }
            firstWrongRow = kind == ResultErrors.Kind.WRONG ? schedule.rowNumber(rows) : 0;
        }
    }

    /** With the line of the user's file, if the exception came through it. */
    private String describe(Throwable thrown) {
        String what = thrown instanceof BadInput bad
                ? bad.reason()
                : thrown.getClass().getSimpleName();
        return Stream.of(thrown.getStackTrace())
                .filter(frame -> contender.own()
                        && frame.getModuleName() == null
                        && !frame.getClassName().startsWith("swlab."))
                .findFirst()
                .map(frame -> Messages.of(CountingPass.class).get("thrownAt", what, frame.getLineNumber()))
                .orElse(what);
    }
}
