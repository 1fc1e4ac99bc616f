package swlab.feature.data.check;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.feature.data.Dataset;
import swlab.feature.data.Roller;
import swlab.feature.data.Rolling;
import swlab.feature.data.RollingResults;

/**
 * All that a check found.
 *
 * @param tooFewDigits whether some wrong results would be right if so few digits could be trusted
 * @param diagnosis null if the output is right, or fits nothing known
 * @param reproducer null if no row is wrong, or no small input can show it
 * @param harderTests for a right output: inputs that catch the mistakes which would have given the same output
 */
public record CheckResult(
        Dataset data,
        Rolling rolling,
        Output output,
        OutputComparison comparison,
        boolean tooFewDigits,
        @Nullable OutputDiagnosis diagnosis,
        @Nullable Reproducer reproducer,
        List<TestInput> harderTests,
        Advice advice) {
    /** Fewer wrong results than this often match a mistake by chance. */
    static final int CONVINCING = 5;

    private static final Messages TEXT = Messages.of(CheckResult.class);
    private static final int ADVICE_ROWS = 100_000;

    public static CheckResult of(Dataset data, Rolling rolling, Output printed, CheckedFile file) {
        if (!data.isExact()
                && IntStream.range(0, data.size()).anyMatch(row -> data.word(row) != null)
                && !rolling.is("count", "distinct")) {
            throw new BadInput(TEXT.get("words"));
        }
        CheckedSeries series = CheckedSeries.of(data);
        RollingResults truth =
                new RollingResults(data, Roller.supplier(rolling, data.isExact(), ""), done -> Cancellation.check());
        OutputComparison comparison = OutputComparison.of(printed, truth, data, rolling);
        boolean coarse = printed.isTooCoarseFor(truth.numbers());
        boolean tooFewDigits = coarse && comparison.rounded() > 0;
        Output output = coarse ? printed.unrounded() : printed;
        comparison = tooFewDigits ? OutputComparison.of(output, truth, data, rolling) : comparison;
        if (comparison.compared() == 0 && comparison.isRight()) {
            throw new BadInput(TEXT.get("nothingToCompare"));
        }
        int first = comparison.nextWrong(0);
        Advice advice = Advice.of(
                series.head(Math.max(ADVICE_ROWS, first + Reproducer.ROWS_AFTER)), rolling, output.tolerance());
        if (data.isExact()) {
            // The known mistakes are run on doubles, which cannot tell these values apart.
            return new CheckResult(data, rolling, output, comparison, tooFewDigits, null, null, List.of(), advice);
        }
        OutputMatcher matcher = new OutputMatcher(data, series, rolling, output);
        CauseSearch search = new CauseSearch(matcher, comparison);
        boolean everyRow = output.filledLength() == data.size() || !output.isList();
        if (comparison.isRight()) {
            List<TestInput> harder = TestInput.catching(search.passing().causes(), rolling, everyRow);
            return new CheckResult(data, rolling, output, comparison, false, null, null, harder, advice);
        }
        CauseSearch.Found found = search.explain(new SettingsSearch(matcher, file));
        List<Cause> causes = found.causes();
        // A rounding error that agrees in all its digits is no chance.
        boolean matchesRounding =
                causes.stream().map(Cause::mistake).allMatch(each -> each != null && !each.changesCode());
        boolean doubtful = found.fit() != OutputDiagnosis.Fit.RESEMBLES
                && (causes.size() > 1 || (comparison.wrongCount() < CONVINCING && !matchesRounding));
        OutputDiagnosis diagnosis = causes.isEmpty()
                ? null
                : new OutputDiagnosis(
                        causes,
                        found.fit(),
                        causes.size() == 1 ? CulpritSearch.of(causes.get(0), data, rolling, comparison) : -1,
                        doubtful ? TestInput.tellingApart(found.forms(), rolling, everyRow) : null);
        Reproducer reproducer = first < 0 ? null : Reproducer.of(matcher, comparison, found.forms());
        return new CheckResult(
                data, rolling, output, comparison, tooFewDigits, diagnosis, reproducer, List.of(), advice);
    }
}
