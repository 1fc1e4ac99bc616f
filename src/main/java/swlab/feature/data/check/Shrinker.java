package swlab.feature.data.check;

import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import swlab.feature.csv.Gap;
import swlab.feature.data.Rolling;

/**
 * Cuts an input down for as long as several programs all still fail on it: first the window, then the rows in ever
 * shorter stretches. Whichever of those programs the user wrote, it fails on what is left.
 */
final class Shrinker {
    /** Rows that may be run in all. Counting work, not time, makes the reproducer the same on every machine. */
    private static final long BUDGET = 12_000_000;

    private static final int SMALL_WINDOW = 4;

    /** An input, with the first row that the first program gets wrong. */
    record Failure(CheckedSeries series, Rolling rolling, int row, Results given, Results expected) {}

    private final List<Program> programs;
    private final double tolerance;
    private final boolean fullOnly;
    private long spent;

    /** With {@code fullOnly}, a wrong result counts only in a full window, as some programs give no others. */
    Shrinker(List<Program> programs, double tolerance, boolean fullOnly) {
        this.programs = programs;
        this.tolerance = tolerance;
        this.fullOnly = fullOnly;
    }

    /** Null unless all the programs fail on this input. */
    @Nullable
    Failure shrink(CheckedSeries series, Rolling rolling) {
        Failure found = fails(series, rolling);
        if (found == null) {
            return null;
        }
        Failure best = narrowed(better(found, row -> !Gap.is(found.series().value(row))));
        for (int run = Math.max(1, best.series().size() / 2); spent < BUDGET; run = (run + 1) / 2) {
            int before = best.series().size();
            best = withoutStretches(best, run);
            if (run == 1 && best.series().size() == before) {
                break;
            }
        }
        // The results so far may be those of a longer input, before it was cut after its failure.
        return Objects.requireNonNullElse(fails(best.series(), best.rolling()), best);
    }

    private Failure narrowed(Failure failure) {
        long most = failure.rolling().isTimed() ? 0 : failure.rolling().span();
        for (int size = 2; most > SMALL_WINDOW && size < most && spent < BUDGET / 2; size += size < 8 ? 1 : size) {
            Failure smaller = fails(failure.series(), failure.rolling().withSpan(size));
            if (smaller != null) {
                return smaller;
            }
        }
        return failure;
    }

    private Failure withoutStretches(Failure failure, int length) {
        Failure best = failure;
        for (int from = 0; from < best.series().size() && spent < BUDGET; ) {
            int cut = from;
            Failure tried = better(best, row -> row < cut || row >= cut + length);
            from += tried.series().size() < best.series().size() ? 0 : length;
            best = tried;
        }
        return best;
    }

    private Failure better(Failure best, IntPredicate kept) {
        CheckedSeries less = best.series().keep(kept);
        return Objects.requireNonNullElse(less.size() == 0 ? null : fails(less, best.rolling()), best);
    }

    private @Nullable Failure fails(CheckedSeries series, Rolling rolling) {
        Results expected = Results.right(series, rolling);
        Failure first = null;
        int end = 0;
        for (Program program : programs) {
            spent += series.size() + 100;
            Results given = program.run(series, rolling);
            int row = given == null ? -1 : firstWrong(given, expected);
            if (given == null || row < 0) {
                return null;
            }
            first = first == null ? new Failure(series, rolling, row, given, expected) : first;
            end = Math.max(end, row + 1);
        }
        return first == null ? null : new Failure(series.head(end), rolling, first.row, first.given, expected);
    }

    private int firstWrong(Results given, Results expected) {
        for (int row = 0; row < given.numbers().length; row++) {
            boolean counts = !given.untried().get(row)
                    && !(fullOnly
                            && (given.optional().get(row) || expected.optional().get(row)));
            if (counts && !OutputComparison.agree(given.numbers()[row], expected.numbers()[row], tolerance)) {
                return row;
            }
        }
        return -1;
    }
}
