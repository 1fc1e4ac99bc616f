package swlab.feature.data.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.mistake.Mistake;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;
import swlab.feature.data.RowsScenario;

/**
 * An input on which the user's program goes wrong, as a scenario.
 *
 * @param values the input as a list
 * @param row the first row whose result is wrong, from 0
 * @param operations how many of the scenario's operations lead up to that result
 * @param shrunk false if no known cause could be run, so that this is all of the user's input up to that row
 * @param failsInPlayground whether the first lane gives the wrong result; otherwise the lanes show the right one
 */
public record Reproducer(
        Scenario scenario,
        String values,
        Rolling rolling,
        int rows,
        int row,
        int operations,
        double given,
        double expected,
        boolean shrunk,
        boolean failsInPlayground) {
    /** Rows past the first wrong one that shrinking may use: a smaller window may fail only a little later. */
    static final int ROWS_AFTER = 100;

    private static final Messages TEXT = Messages.of(Reproducer.class);
    private static final int MOST_ROWS = 100_000;

    /** Null if the results are right in their own way, or the input would be too long to be of use. */
    static @Nullable Reproducer of(OutputMatcher checked, OutputComparison comparison, List<Cause> causes) {
        int first = comparison.nextWrong(0);
        CheckedSeries all = checked.series();
        int start = IntStream.iterate(first, row -> row - 1)
                .filter(all::startsKey)
                .findFirst()
                .orElse(0);
        int end = IntStream.range(first + 1, all.size())
                .filter(all::startsKey)
                .findFirst()
                .orElse(all.size());
        List<Cause> runnable = causes.stream()
                .filter(cause -> !(cause.kind() instanceof Convention convention && convention.looksAhead()))
                .filter(cause -> cause.program() != null)
                .toList();
        List<Program> programs = runnable.stream()
                .map(cause -> Objects.requireNonNull(cause.program()))
                .toList();
        if (programs.isEmpty() && !causes.isEmpty()) {
            return null;
        }
        CheckedSeries begun = all.keep(row -> row >= start && row < Math.min(end, first + ROWS_AFTER));
        Mistake mistake = runnable.isEmpty() ? null : runnable.get(0).mistake();
        String title = runnable.isEmpty()
                ? TEXT.get("reproducer.start")
                : runnable.get(0).title();
        // It is best if the playground's version of the mistake fails too, because then it can be watched.
        for (boolean watchable : mistake == null ? List.of(false) : List.of(true, false)) {
            Mistake watched = watchable ? mistake : null;
            List<Program> failing = new ArrayList<>(programs);
            if (watched != null) {
                failing.add(
                        0,
                        Objects.requireNonNull(
                                MistakePrograms.asWatched(watched).program()));
            }
            Shrinker.Failure failure = new Shrinker(failing, checked.output().tolerance(), comparison.skipped() > 0)
                    .shrink(begun, checked.rolling());
            if (failure != null) {
                int row = failure.row();
                Draft draft = new Draft(
                        failure.series(),
                        failure.rolling(),
                        row,
                        failure.given().numbers()[row],
                        failure.expected().numbers()[row]);
                return draft.finish(checked.data(), title, watched, true);
            }
        }
        // The fault may lie in anything that came before the wrong window, so none of that is left out.
        int row = first - start;
        return new Draft(
                        begun.head(row + 1),
                        checked.rolling(),
                        row,
                        comparison.theirs(first),
                        comparison.expected(first))
                .finish(checked.data(), title, null, false);
    }

    private record Draft(CheckedSeries series, Rolling rolling, int row, double given, double expected) {
        @Nullable
        Reproducer finish(Dataset data, String title, @Nullable Mistake watched, boolean shrunk) {
            if (series.size() > Math.min(MOST_ROWS, rolling.aggregation().windowLimit())) {
                return null;
            }
            String sound = WindowProgram.suits("deque", rolling) ? "deque" : "two-stack";
            List<String> lanes = watched == null
                    ? List.of(sound)
                    : Stream.of(watched.algorithmId(), watched.changesCode() ? watched.original() : sound)
                            .distinct()
                            .toList();
            RowsScenario replay = RowsScenario.of(data.select(series.rows()), rolling, row, lanes);
            return new Reproducer(
                    replay.scenario().withTitle(title),
                    TestInput.text(series, rolling),
                    rolling,
                    series.size(),
                    row,
                    replay.operation(),
                    given,
                    expected,
                    shrunk,
                    watched != null);
        }
    }
}
