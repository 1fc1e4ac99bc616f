package swlab.feature.data.check;

import static swlab.engine.mistake.Mistake.DRIFT;
import static swlab.engine.mistake.Mistake.LAGGED;
import static swlab.engine.mistake.Mistake.MISSES_FIRST;
import static swlab.engine.mistake.Mistake.MISSES_LAST;
import static swlab.engine.mistake.Mistake.MISSES_NEWEST;
import static swlab.engine.mistake.Mistake.NEVER_POPS;
import static swlab.engine.mistake.Mistake.TOO_LONG;
import static swlab.engine.mistake.Mistake.TOO_SHORT;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.mistake.Mistake;
import swlab.engine.mistake.MistakeRun;
import swlab.feature.data.Rolling;

/** Turns the catalogue's mistakes into programs that run over rows. */
final class MistakePrograms {
    /** The combines that one run may take. Beyond it, a mistake that rescans its window is tried on some rows only. */
    private static final double BUDGET = 4e6;

    /** The rows from the first wrong one on that are tried in any case. */
    private static final int ROWS_IN_FOCUS = 4;

    private static final Set<Mistake> ABOUT_COUNTING =
            Set.of(TOO_LONG, TOO_SHORT, MISSES_NEWEST, LAGGED, MISSES_FIRST, MISSES_LAST);

    private MistakePrograms() {}

    /** The mistakes in a program's logic, as opposed to its rounding. */
    static List<Cause> ofLogic(Rolling rolling, int firstWrong) {
        return MistakeRun.all(rolling.aggregation()).stream()
                .filter(run -> run.mistake().changesCode())
                .filter(run -> !(rolling.isTimed()
                        && ABOUT_COUNTING.contains(run.mistake().family())))
                .filter(run ->
                        run.mistake().original().equals("recompute") || WindowProgram.suits("two-stack", rolling))
                .map(run -> Cause.of(
                        run.mistake(), (series, r) -> run(run.mistake(), run.pushesFirst(), firstWrong, series, r)))
                .toList();
    }

    /** Every form of a total that is kept by adding and subtracting, named as one of the mistakes that this makes. */
    static List<Cause> ofRunningTotal(Rolling rolling, Mistake mistake) {
        List<Program> all = new ArrayList<>();
        Stream.of(DRIFT.algorithmId(), "running-kahan", "running-neumaier")
                .filter(id -> WindowProgram.suits(id, rolling))
                .forEach(id -> all.add(WindowProgram.of(id)));
        if (rolling.is("sum", "sum-kahan", "mean")) {
            all.addAll(List.of(RunningTotal.values()));
        }
        return all.stream().map(program -> Cause.of(mistake, program)).toList();
    }

    /** The mistake just as the playground runs it. */
    static Cause asWatched(Mistake mistake) {
        return Cause.of(mistake, (series, rolling) -> run(mistake, false, 0, series, rolling));
    }

    private static @Nullable Results run(
            Mistake mistake, boolean pushesFirst, int focus, CheckedSeries series, Rolling rolling) {
        LabAggregation<?> aggregation = rolling.aggregation();
        int held = mistake == NEVER_POPS ? series.size() : series.longestWindow(rolling);
        double scan = mistake.original().equals("recompute") ? (double) held * aggregation.weight(held) : 0;
        if (scan > BUDGET / ROWS_IN_FOCUS || held > aggregation.windowLimit() || aggregation.is(Trait.APPROXIMATE)) {
            return null;
        }
        int stride = (int) Math.max(1, scan * series.size() / BUDGET);
        int last = series.size() - 1;
        Results results = new WindowProgram(
                        mistake::open,
                        pushesFirst,
                        row -> (last - row) % stride == 0 || (row >= focus && row < focus + ROWS_IN_FOCUS))
                .run(series, rolling);
        if (results == null || rolling.isTimed()) {
            return results;
        }
        if (mistake == TOO_LONG || mistake == LAGGED) {
            // Such a program waits for one more value before its first result.
            results.optional().or(series.notFull(rolling.withSpan(rolling.span() + 1)));
        } else if (mistake == TOO_SHORT) {
            // Such a program drops nothing while its window is still filling.
            double[] truth = series.truth(rolling);
            series.map(x -> 0).notFull(rolling).stream().forEach(row -> results.numbers()[row] = truth[row]);
        }
        return results;
    }
}
