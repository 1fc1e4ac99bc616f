package swlab.shell.ui.data;

import java.util.BitSet;
import java.util.Objects;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.csv.ChosenColumns;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;
import swlab.feature.data.RollingProgress;
import swlab.feature.data.RollingResults;
import swlab.feature.data.check.Output;
import swlab.feature.data.check.OutputComparison;

/**
 * A file's rows with their results.
 *
 * @param truth the same object as the results unless the user chose an algorithm
 * @param faults the rows on which that algorithm misses the truth
 */
record RolledData(
        Request request,
        ChosenColumns selection,
        Dataset data,
        RollingResults results,
        RollingResults truth,
        BitSet faults) {
    static RolledData of(Request request, ChosenColumns selection, Dataset data, RollingProgress progress) {
        RollingResults results = new RollingResults(data, request.rollers(data.isExact()), progress);
        BitSet faults = new BitSet();
        if (request.algorithm().isEmpty()) {
            return new RolledData(request, selection, data, results, results, faults);
        }
        RollingResults truth =
                new RollingResults(data, request.withAlgorithm("").rollers(data.isExact()), progress);
        for (int row = 0; row < data.size(); row++) {
            faults.set(
                    row, !OutputComparison.agree(results.numbers()[row], truth.numbers()[row], Output.USUAL_TOLERANCE));
        }
        return new RolledData(request, selection, data, results, truth, faults);
    }

    Rolling rolling() {
        return request.rolling();
    }

    String valueTitle() {
        return selection.value().name().isEmpty()
                ? Messages.of(RolledData.class).get("value")
                : selection.value().name();
    }

    String resultTitle() {
        String key = rolling().isTimed() ? "result.time" : "result.count";
        return Messages.of(RolledData.class)
                .get(key, rolling().aggregation().title(), rolling().window().text());
    }

    String valueText(int row) {
        return Objects.requireNonNullElseGet(data.word(row), () -> text(data.value(row)));
    }

    static String text(double number) {
        return Gap.is(number) ? "" : Digits.of(number);
    }
}
