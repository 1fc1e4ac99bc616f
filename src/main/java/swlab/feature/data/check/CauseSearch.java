package swlab.feature.data.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.input.WindowSize;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.feature.data.Rolling;
import swlab.feature.data.check.OutputDiagnosis.Fit;

/** Finds every known mistake and convention that gives the user's output. */
final class CauseSearch {
    /** A few units in the last place of a double, and of a 32-bit float. */
    private static final double DOUBLE_ERROR = 0x1p-50;

    private static final double FLOAT_ERROR = 0x1p-21;

    /** The causes that fit, with every form of each. */
    record Found(List<Cause> forms, Fit fit) {
        /** One form of each. */
        List<Cause> causes() {
            List<Cause> causes = new ArrayList<>();
            for (Cause form : forms) {
                if (causes.stream().noneMatch(named -> named.family() == form.family())) {
                    causes.add(form);
                }
            }
            return causes;
        }
    }

    private final OutputMatcher matcher;
    private final OutputComparison comparison;
    private final CheckedSeries series;
    private final Rolling rolling;
    private final int first;

    CauseSearch(OutputMatcher matcher, OutputComparison comparison) {
        this.matcher = matcher;
        this.comparison = comparison;
        series = matcher.series();
        rolling = matcher.rolling();
        first = Math.max(0, comparison.nextWrong(0));
    }

    /** The mistakes that give the same output as the user's right one. */
    Found passing() {
        return fitting(
                Stream.concat(
                        MistakePrograms.ofLogic(rolling, first).stream()
                                .filter(cause -> cause.kind() != Mistake.SINGLE_PRECISION),
                        MistakePrograms.ofRunningTotal(rolling, Mistake.DRIFT).stream()
                                .limit(1)),
                results -> true);
    }

    Found explain(SettingsSearch settings) {
        boolean stuck = isStuck();
        List<Cause> running = MistakePrograms.ofRunningTotal(rolling, stuck ? Mistake.STUCK_NAN : Mistake.DRIFT);
        // A running total can only go wrong once a value has left.
        boolean slid = matcher.data().windowStart(rolling, first) > 0;
        List<Cause> rounding = comparison.wrongCount() == 0 || stuck ? List.of() : bySizeOfError(running, slid);
        // Where the right window loses digits, so does every faulty one, and it would fit for the wrong reason.
        boolean cancels = !rounding.isEmpty() && rounding.get(0).kind() == Mistake.CANCELLATION;
        Results right = Results.right(series, rolling);
        Found found = fitting(
                Stream.of(
                                slid ? running : List.<Cause>of(),
                                cancels ? rounding : MistakePrograms.ofLogic(rolling, first),
                                ConventionPrograms.all(rolling, series))
                        .flatMap(List::stream),
                results -> !results.isSameAs(right));
        List<Cause> forms = new ArrayList<>(found.forms());
        if (stopsEarly() && forms.stream().noneMatch(cause -> cause.kind() == Mistake.MISSES_LAST)) {
            forms.add(0, Cause.of(Convention.STOPS_EARLY, null, Messages.count(comparison.wrongCount())));
        }
        forms.addAll(settings.exact());
        forms.sort(Comparator.comparing(Cause::needsStacks));
        if (!forms.isEmpty() || comparison.wrongCount() == 0) {
            return new Found(forms, found.fit());
        }
        List<Cause> resembling = stuck ? running : rounding;
        return new Found(resembling.isEmpty() ? settings.similar(comparison) : resembling, Fit.RESEMBLES);
    }

    private Found fitting(Stream<Cause> candidates, Predicate<Results> counts) {
        List<Cause> forms = new ArrayList<>();
        Fit weakest = Fit.EVERY_ROW;
        for (Cause cause : candidates.toList()) {
            Results results = matcher.match(cause);
            if (results != null && counts.test(results)) {
                boolean named = forms.stream().anyMatch(form -> form.family() == cause.family());
                weakest = results.untried().isEmpty() || named ? weakest : Fit.SAMPLE;
                forms.add(cause);
            }
        }
        return new Found(forms, weakest);
    }

    /** Whether the only fault is that the last rows have no results. */
    private boolean stopsEarly() {
        int missing = comparison.wrongCount();
        return missing > 0
                && missing < comparison.compared()
                && comparison
                        .wrongRows()
                        .allMatch(
                                row -> comparison.index(row) >= matcher.output().filledLength());
    }

    /** Whether nothing but NaN and infinities is wrong, after such a value or a missing one came in. */
    private boolean isStuck() {
        return comparison.wrongCount() > 0
                && IntStream.rangeClosed(0, first).anyMatch(row -> !Double.isFinite(series.value(row)))
                && comparison.wrongRows().noneMatch(row -> Double.isFinite(comparison.theirs(row)));
    }

    private List<Cause> bySizeOfError(List<Cause> running, boolean slid) {
        if (!Mistake.CANCELLATION.runsWith(rolling.aggregation())) {
            return List.of();
        }
        boolean leftOver = slid && comparison.expected(first) == 0;
        if (!leftOver && errorsAreWithinRounding(false)) {
            return List.of(MistakePrograms.asWatched(Mistake.CANCELLATION));
        }
        if (slid && errorsAreWithinRounding(true)) {
            return running;
        }
        boolean single = comparison
                .wrongRows()
                .allMatch(row ->
                        OutputComparison.agree(comparison.theirs(row), comparison.expected(row), 32 * FLOAT_ERROR));
        return single ? List.of(MistakePrograms.asWatched(Mistake.SINGLE_PRECISION)) : List.of();
    }

    /** Whether rounding alone could have made every error, working on the window or on all the rows so far. */
    private boolean errorsAreWithinRounding(boolean withHistory) {
        boolean squared = rolling.is("variance", "stddev");
        Rolling reach = new Rolling(
                AggregationCatalogue.find("sum", NumberType.DOUBLE),
                withHistory ? new WindowSize.Count(series.size()) : rolling.window());
        double[] mass = series.map(x -> !Double.isFinite(x) ? 0 : squared ? x * x : Math.abs(x))
                .truth(reach);
        double[] steps = ConventionPrograms.as("sum", series.map(x -> 1), rolling);
        boolean root = rolling.is("stddev");
        return comparison.wrongRows().allMatch(row -> {
            double theirs = comparison.theirs(row);
            double truth = comparison.expected(row);
            // The root of a variance that drifted below zero is NaN.
            double square = Double.isNaN(theirs) ? 0 : theirs * theirs;
            return Math.abs(root ? square - truth * truth : theirs - truth) <= DOUBLE_ERROR * mass[row] * steps[row];
        });
    }
}
