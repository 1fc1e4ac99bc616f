package swlab.feature.data.check;

import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.WindowSize;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;

/** Cuts an input down while a wrong program still fails on it: first the window, then rows in ever smaller runs. */
final class Shrinker {
    /** Rows that may be run in all. Counting work, not time, makes the reproducer the same on every machine. */
    private static final long BUDGET = 12_000_000;

    private static final int SMALL_WINDOW = 4;

    /** An input whose last row is the first that the suspect gets wrong. */
    record Failure(Dataset data, Rolling rolling, double given, double expected) {}

    private final Suspect suspect;
    private final Suspects suspects;
    private final double tolerance;
    private final boolean fullOnly;
    private long spent;

    Shrinker(Suspect suspect, Suspects suspects, double tolerance, boolean fullOnly) {
        this.suspect = suspect;
        this.suspects = suspects;
        this.tolerance = tolerance;
        this.fullOnly = fullOnly;
    }

    /** Null if the suspect does not fail on this input. */
    @Nullable
    Failure shrink(Dataset data, Rolling rolling) {
        Failure best = fails(data, rolling);
        if (best == null) {
            return null;
        }
        best = better(best, best.data(), row -> !Gap.is(data.value(row)));
        best = narrowed(best);
        for (int run = Math.max(1, best.data().size() / 2); spent < BUDGET; run = (run + 1) / 2) {
            int before = best.data().size();
            best = withoutRuns(best, run);
            if (run == 1 && best.data().size() == before) {
                break;
            }
        }
        return best;
    }

    private Failure narrowed(Failure failure) {
        Rolling rolling = failure.rolling();
        boolean aboutTime = suspect.mistake() == Mistake.CLOSED_EDGE;
        long most = rolling.isTimed() ? failure.data().size() : rolling.span();
        for (int size = 2;
                !aboutTime && most > SMALL_WINDOW && size < most && spent < BUDGET / 2;
                size += size < 8 ? 1 : size) {
            Failure smaller = fails(failure.data(), new Rolling(rolling.aggregation(), new WindowSize.Count(size)));
            if (smaller != null) {
                return smaller;
            }
        }
        return failure;
    }

    private Failure withoutRuns(Failure failure, int run) {
        Failure best = failure;
        for (int from = 0; from < best.data().size() && spent < BUDGET; ) {
            int cut = from;
            Failure tried = better(best, best.data(), row -> row < cut || row >= cut + run);
            from += tried.data().size() < best.data().size() ? 0 : run;
            best = tried;
        }
        return best;
    }

    private Failure better(Failure best, Dataset data, IntPredicate kept) {
        int[] rows = IntStream.range(0, data.size()).filter(kept).toArray();
        return Objects.requireNonNullElse(rows.length == 0 ? null : fails(data.select(rows), best.rolling()), best);
    }

    private @Nullable Failure fails(Dataset data, Rolling rolling) {
        spent += data.size() + 100;
        double[] given = suspect.run().apply(data, rolling);
        double[] expected = suspects.truth(data, rolling);
        for (int row = fullOnly && !rolling.isTimed() ? (int) rolling.span() - 1 : 0; row < given.length; row++) {
            if (!OutputComparison.agree(given[row], expected[row], tolerance)) {
                return new Failure(data.head(row + 1), rolling, given[row], expected[row]);
            }
        }
        return null;
    }
}
