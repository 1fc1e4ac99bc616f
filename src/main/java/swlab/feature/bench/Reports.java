package swlab.feature.bench;

import com.fasterxml.jackson.jr.ob.JSON;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;

/** Results as JSON, CSV and text. */
public final class Reports {
    private static final Messages TEXT = Messages.of(Reports.class);

    private Reports() {}

    public static String json(BenchResults results, boolean detail) {
        try {
            return JSON.std
                            .with(JSON.Feature.PRETTY_PRINT_OUTPUT, JSON.Feature.WRITE_NULL_PROPERTIES)
                            .asString(ReportFields.tree(results, detail))
                    + "\n";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String csv(BenchResults results) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            for (int i = 0; i < results.rows().size(); i++) {
                Map<String, @Nullable Object> fields =
                        ReportFields.flat(results, results.rows().get(i));
                if (i == 0) {
                    csv.writeRecord(fields.keySet());
                }
                csv.writeRecord(fields.values().stream()
                        .map(value -> Objects.toString(value, ""))
                        .toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    public static String text(BenchResults results) {
        List<String> parts = new ArrayList<>();
        Machine machine = results.machine();
        parts.add(results.plan().preset().title() + "\n" + results.settings()
                + (machine == null ? "" : "\n" + machine.describe()));
        if (!results.isComplete()) {
            parts.add(incomplete(results));
        }
        parts.add(TEXT.get("text.times") + "\n" + table(ReportColumn.TIMES, results.rows()));
        parts.add(TEXT.get("text.queue") + "\n" + table(ReportColumn.WAITING, results.rows()));
        String overload = BenchResults.overload(results.rows());
        if (!overload.isEmpty()) {
            parts.add(overload);
        }
        if (!results.comparisons().isEmpty()) {
            parts.add(comparisons(results));
            parts.add(
                    results.whyDifferent().replaceAll("(.{1,100})( |$)", "$1\n").strip());
        }
        parts.add(check(results));
        return String.join("\n\n", parts) + "\n";
    }

    /** How far a run got that was cut short. */
    public static String incomplete(BenchResults results) {
        return TEXT.get("incomplete", results.rows().size(), results.plan().rowCount());
    }

    /** The outcome of the cross-check, in a sentence. */
    public static String check(BenchResults results) {
        return results.rows().stream()
                .filter(row -> !row.agrees())
                .findFirst()
                .map(row -> TEXT.get(
                        "disagrees", row.algorithm().title(), row.type().title(), Messages.count(row.window())))
                .orElseGet(() -> TEXT.get("agrees"));
    }

    private static String comparisons(BenchResults results) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(Stream.of("type", "window", "published", "here", "spread", "verdict")
                .map(key -> TEXT.get("column." + key))
                .toList());
        for (PublishedRatio comparison : results.comparisons()) {
            Published published = comparison.published();
            Repeats here = comparison.measured();
            lines.add(List.of(
                    published.type().title(),
                    Messages.count(published.window()),
                    Units.ratio(published.ratio()) + "×",
                    here == null ? "" : Units.ratio(here.median()) + "×",
                    here == null ? "" : Units.ratio(here.low()) + "–" + Units.ratio(here.high()),
                    here == null ? TEXT.get("notRun") : comparison.verdict().title()));
        }
        boolean latency = results.comparisons().get(0).published().isLatency();
        return TEXT.get(latency ? "text.latency" : "text.throughput") + "\n" + aligned(lines);
    }

    private static String table(List<ReportColumn> columns, List<Row> rows) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(columns.stream().map(ReportColumn::title).toList());
        rows.forEach(row ->
                lines.add(columns.stream().map(column -> column.text(row)).toList()));
        return aligned(lines);
    }

    /** The first column to the left, the others to the right. */
    private static String aligned(List<List<String>> lines) {
        StringBuilder form = new StringBuilder();
        for (int i = 0; i < lines.get(0).size(); i++) {
            int column = i;
            int width = lines.stream()
                    .mapToInt(line -> line.get(column).length())
                    .max()
                    .orElseThrow();
            form.append(i == 0 ? "%-" : "  %").append(width).append('s');
        }
        return lines.stream()
                .map(line -> String.format(Locale.ROOT, form.toString(), line.toArray()))
                .collect(Collectors.joining("\n"));
    }
}
