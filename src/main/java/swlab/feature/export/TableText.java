package swlab.feature.export;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import swlab.engine.text.Spreadsheet;

/** The operations table as CSV and as Markdown. */
final class TableText {
    /** An underscore inside a word, as in cum_aggs, means nothing to Markdown. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*\\[\\]<>|&~$]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})");

    private TableText() {}

    static void csv(OperationRows table, Writer out) throws IOException {
        CsvWriter csv = CsvWriter.builder().build(out);
        try {
            csv.writeRecord(table.header());
            for (int row = 0; row < table.rowCount(); row++) {
                csv.writeRecord(table.row(row).stream().map(Spreadsheet::inert).toList());
            }
            csv.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause() == null ? new IOException(e) : e.getCause();
        }
    }

    static void markdown(OperationRows table, Writer out) throws IOException {
        out.write(markdownRow(table.header()));
        out.write("|---".repeat(table.header().size()) + "|\n");
        for (int row = 0; row < table.rowCount(); row++) {
            out.write(markdownRow(table.row(row)));
        }
    }

    private static String markdownRow(List<String> cells) {
        return cells.stream()
                .map(cell -> MARKUP.matcher(cell).replaceAll("\\\\$0"))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
