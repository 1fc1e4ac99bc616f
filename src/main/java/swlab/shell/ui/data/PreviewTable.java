package swlab.shell.ui.data;

import static java.util.Objects.requireNonNull;

import java.util.List;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.CsvRecord;
import swlab.feature.csv.ReadingQuestion;
import swlab.feature.data.Reading;
import swlab.shell.ui.kit.Settings;

/** The start of the file, split into cells as it was understood. */
final class PreviewTable extends RowTable {
    private static final Messages TEXT = Messages.of(PreviewTable.class);
    private static final int MOST_COLUMNS = 100;

    PreviewTable(Settings settings, DataModel model) {
        super("data-preview", TEXT.get("tab.preview"));
        model.outcome.addListener((unused, old, next) -> {
            Reading reading = requireNonNull(next).reading();
            List<CsvRecord> lines = reading.sample();
            getColumns().clear();
            setRows(lines.size());
            addColumn(TEXT.get("line"), 4, row -> Long.toString(lines.get(row).number()), settings.textScale());
            reading.columns().stream()
                    .limit(MOST_COLUMNS)
                    .forEach(column -> addColumn(
                            column.title(),
                            lines.stream()
                                    .mapToInt(line -> line.cell(column.index()).length())
                                    .max()
                                    .orElse(0),
                            row -> lines.get(row).cell(column.index()).replaceAll("\\R", " "),
                            settings.textScale()));
            ReadingQuestion question = reading.question();
            BadInput complaint = next.complaint();
            long blamed = question != null ? question.line() : complaint != null ? complaint.line() : 0;
            int row = lines.stream().map(CsvRecord::number).toList().indexOf(blamed);
            getSelectionModel().select(row);
            current.show(row);
        });
    }
}
