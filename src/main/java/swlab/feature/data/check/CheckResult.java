package swlab.feature.data.check;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.data.Algorithms;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;
import swlab.feature.data.RollingProgress;
import swlab.feature.data.RowsScenario;

/** All that a check found. A diagnosis needs a wrong output and a known mistake; a reproducer needs a wrong row. */
public record CheckResult(
        Dataset data,
        Rolling rolling,
        Output output,
        OutputComparison comparison,
        @Nullable OutputDiagnosis diagnosis,
        @Nullable Reproducer reproducer,
        Advice advice) {
    private static final Messages TEXT = Messages.of(CheckResult.class);
    private static final int ADVICE_ROWS = 100_000;

    /** Rows past the first wrong one that shrinking may use: a smaller window may fail only a little later. */
    private static final int ROWS_AFTER = 100;

    public static CheckResult of(
            Dataset data, Rolling rolling, Output output, Algorithms algorithms, RollingProgress progress) {
        if (IntStream.range(0, data.size()).anyMatch(row -> data.word(row) != null)
                && !rolling.is("count", "distinct")) {
            throw new BadInput(TEXT.get("words"));
        }
        Suspects suspects = new Suspects(algorithms, fraction -> progress.report(-1));
        OutputComparison comparison = OutputComparison.of(output, suspects.truth(data, rolling), data, rolling);
        if (comparison.compared() == 0 && comparison.isRight()) {
            throw new BadInput(TEXT.get("nothingToCompare"));
        }
        int first = comparison.nextWrong(0);
        Detective.Case solved =
                comparison.isRight() ? null : new Detective(data, rolling, output, comparison, suspects).solve();
        Advice advice =
                Advice.of(data.head(Math.max(ADVICE_ROWS, first + ROWS_AFTER)), rolling, output.tolerance(), suspects);
        CheckResult found = new CheckResult(
                data, rolling, output, comparison, solved == null ? null : solved.diagnosis(), null, advice);
        Reproducer reproducer =
                first < 0 ? null : found.reproduce(solved == null ? List.of() : solved.reproducers(), suspects);
        return new CheckResult(data, rolling, output, comparison, found.diagnosis, reproducer, advice);
    }

    /** Another aggregation or window that an unexplained output fits, or null. */
    public @Nullable Rolling lookalike() {
        return diagnosis == null && 2L * comparison.wrongCount() > comparison.compared()
                ? Lookalike.find(data, output, rolling)
                : null;
    }

    private @Nullable Reproducer reproduce(List<Suspect> candidates, Suspects suspects) {
        int first = comparison.nextWrong(0);
        Dataset begun = data.head(first + ROWS_AFTER);
        for (Suspect suspect : candidates) {
            Shrinker.Failure failure = new Shrinker(suspect, suspects, output.tolerance(), comparison.skipped() > 0)
                    .shrink(begun, rolling);
            if (failure != null) {
                return reproducer(failure, suspect.lane(), true, suspects);
            }
        }
        Dataset window = data.select(
                IntStream.rangeClosed(data.windowStart(rolling, first), first).toArray());
        return reproducer(
                new Shrinker.Failure(window, rolling, comparison.theirs(first), comparison.expected(first)),
                "",
                false,
                suspects);
    }

    /** Null if it is too long to be of use. */
    private @Nullable Reproducer reproducer(Shrinker.Failure failure, String lane, boolean shrunk, Suspects suspects) {
        int rows = failure.data().size();
        if (rows > Math.min(ADVICE_ROWS, rolling.aggregation().windowLimit())) {
            return null;
        }
        String sound = suspects.runs("deque", rolling) ? "deque" : "two-stack";
        List<String> lanes =
                Stream.of(lane, sound).filter(id -> !id.isEmpty()).distinct().toList();
        String title = TEXT.get(
                "reproducer.title",
                diagnosis == null
                        ? TEXT.get("reproducer.window")
                        : diagnosis.mistake().title(),
                Report.number(failure.given()),
                Report.number(failure.expected()));
        RowsScenario replay = RowsScenario.of(failure.data(), failure.rolling(), rows - 1, lanes);
        return new Reproducer(
                replay.scenario().withTitle(title),
                rows,
                replay.operation(),
                failure.given(),
                failure.expected(),
                shrunk,
                !lane.isEmpty());
    }
}
