package swlab.feature.data;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.feature.csv.ChosenColumns;
import swlab.feature.csv.Column;
import swlab.feature.csv.CsvOptions;
import swlab.feature.csv.CsvRecord;
import swlab.feature.csv.CsvSource;
import swlab.feature.csv.Findings;
import swlab.feature.csv.Precision;
import swlab.feature.csv.ReadingQuestion;
import swlab.feature.csv.Rows;
import swlab.feature.csv.Table;

/**
 * One attempt to read a whole file into memory. If it stops at a question or a fault, it keeps the start of the file,
 * so that the user can look at it while answering.
 *
 * @param selection null if it stopped before the columns were chosen
 * @param data null if it stopped; then there is a question or a complaint
 */
public record Reading(
        List<Column> columns,
        List<CsvRecord> sample,
        Findings findings,
        @Nullable ChosenColumns selection,
        @Nullable Dataset data,
        Precision precision,
        @Nullable ReadingQuestion question,
        @Nullable BadInput complaint) {

    public static Reading of(CsvSource source, CsvOptions options, Rolling rolling, RollingProgress progress) {
        Reading seen = new Reading(List.of(), List.of(), new Findings(), null, null, new Precision(), null, null);
        try (Table table = Table.open(source, options)) {
            seen = of(table, null, null);
            Rows rows = rolling.rows(table);
            seen = of(table, rows, null);
            return of(table, rows, Dataset.read(table, rows, progress));
        } catch (ReadingQuestion question) {
            return seen.stopped(question, null);
        } catch (BadInput complaint) {
            return seen.stopped(null, complaint);
        }
    }

    private static Reading of(Table table, @Nullable Rows rows, @Nullable Dataset data) {
        return new Reading(
                table.columns(),
                table.sample(),
                table.findings(),
                rows == null ? null : rows.selection(),
                data,
                rows == null ? new Precision() : rows.precision(),
                null,
                null);
    }

    private Reading stopped(@Nullable ReadingQuestion asked, @Nullable BadInput fault) {
        return new Reading(columns, sample, findings, selection, null, precision, asked, fault);
    }
}
