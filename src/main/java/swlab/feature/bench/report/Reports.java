package swlab.feature.bench.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.jr.ob.JSON;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.engine.text.Spreadsheet;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Published;
import swlab.feature.bench.PublishedRatio;
import swlab.feature.bench.Repeats;
import swlab.feature.bench.Row;
import swlab.feature.bench.Units;
import swlab.feature.bench.ValueType;
import swlab.feature.bench.Workload;

/** Results as JSON, CSV, Markdown and text. */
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
                        .map(value -> Spreadsheet.inert(Objects.toString(value, "")))
                        .toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** For a design review: the advice, a table for each workload, the machine and the command. */
    public static String markdown(BenchResults results) {
        Plan plan = results.plan();
        List<String> parts = new ArrayList<>(List.of("## " + escaped(Notes.settings(results))));
        if (!results.isComplete()) {
            parts.add(Notes.incomplete(results));
        }
        boolean several = plan.workloads().size() > 1;
        if (several) {
            parts.add(advice(Recommendation.of(results)));
        }
        for (Workload workload :
                results.rows().stream().map(Row::workload).distinct().toList()) {
            if (several) {
                parts.add("### " + escaped(Notes.describe(plan, workload)));
            }
            parts.add(advice(Recommendation.of(results.rows(workload))));
            parts.add(piped(table(results, mainColumns(results), results.rows(workload), false)));
        }
        if (results.timed() && !results.comparisons().isEmpty()) {
            parts.addAll(List.of(
                    comparisonTitle(results), piped(comparisons(results)), escaped(Notes.whyDifferent(results))));
        }
        parts.add(escaped(String.join(" ", notes(results))));
        parts.add(escaped(machine(results)) + " " + TEXT.get("repeat"));
        parts.add(RepeatCommand.of(results).indent(4).stripTrailing());
        return String.join("\n\n", parts) + "\n";
    }

    public static String text(BenchResults results) {
        List<String> parts = new ArrayList<>();
        parts.add(results.plan().preset().title() + "\n" + Notes.settings(results) + "\n" + machine(results));
        if (!results.isComplete()) {
            parts.add(Notes.incomplete(results));
        }
        parts.add(wrapped(Recommendation.of(results).text()));
        parts.add(aligned(table(results, mainColumns(results), results.rows(), true)));
        parts.add(wrapped(String.join(" ", notes(results))));
        if (results.timed()) {
            List<Row> timed =
                    results.rows().stream().filter(row -> row.timing() != null).toList();
            parts.add(wrapped(TEXT.get("text.times", ReportColumn.PAUSE)) + "\n"
                    + aligned(table(results, ReportColumn.TIMES, timed, true)));
            parts.add(TEXT.get("text.queue") + "\n" + aligned(table(results, ReportColumn.WAITING, timed, true)));
            parts.add(wrapped(Notes.overload(results.plan(), timed)));
            if (!results.comparisons().isEmpty()) {
                parts.add(comparisonTitle(results) + "\n" + aligned(comparisons(results)));
                parts.add(wrapped(Notes.whyDifferent(results)));
            }
        }
        parts.add(TEXT.get("repeat") + " " + RepeatCommand.of(results));
        return parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining("\n\n", "", "\n"));
    }

    private static List<ReportColumn> mainColumns(BenchResults results) {
        return ReportColumn.main(results.plan()).stream()
                .filter(column -> results.timed() || (column != ReportColumn.TIME && column != ReportColumn.ALLOCATED))
                .toList();
    }

    private static List<String> notes(BenchResults results) {
        List<String> notes = new ArrayList<>(List.of(TEXT.get("units"), Notes.check(results)));
        notes.addAll(Notes.about(results.plan(), results.rows()));
        return notes;
    }

    private static String machine(BenchResults results) {
        return requireNonNull(results.machine()).describe() + ".";
    }

    private static String advice(Recommendation advice) {
        return ("**" + escaped(advice.headline()) + "** " + escaped(advice.reason())).strip();
    }

    private static String comparisonTitle(BenchResults results) {
        return TEXT.get(results.comparisons().get(0).published().isLatency() ? "text.latency" : "text.throughput");
    }

    private static List<List<String>> comparisons(BenchResults results) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(Stream.of("type", "window", "published", "here", "range", "verdict", "plain")
                .map(key -> TEXT.get("column." + key))
                .toList());
        for (PublishedRatio comparison : results.comparisons()) {
            Published published = comparison.published();
            Repeats here = comparison.measured();
            Repeats plain = comparison.against(comparison.plainDeque());
            lines.add(List.of(
                    published.type().title(),
                    Messages.count(published.window()),
                    Units.ratio(published.ratio()) + "×",
                    here == null ? "" : Units.ratio(here.median()) + "×",
                    here == null ? "" : Units.ratio(here.low()) + "–" + Units.ratio(here.high()),
                    here == null ? TEXT.get("notRun") : comparison.verdict().title(),
                    plain == null ? "" : Units.ratio(plain.median()) + "×"));
        }
        return lines;
    }

    /** The headings, and a line for each row. A table of mixed workloads says which each row has. */
    private static List<List<String>> table(
            BenchResults results, List<ReportColumn> columns, List<Row> rows, boolean mixed) {
        Plan plan = results.plan();
        Map<String, Function<Row, String>> cells = new LinkedHashMap<>();
        cells.put(TEXT.get("column.algorithm"), row -> row.algorithm().title());
        if (mixed && plan.inputs().size() > 1) {
            cells.put(
                    TEXT.get("column.input"),
                    row -> plan.input(row.workload().input()).title());
        }
        if (mixed && !plan.types().equals(List.of(ValueType.DOUBLE))) {
            cells.put(TEXT.get("column.type"), row -> row.workload().type().title());
        }
        if (mixed && plan.windows().size() > 1) {
            cells.put(TEXT.get("column.window"), row -> row.workload().windowTitle());
        }
        columns.forEach(column -> cells.put(column.title(), column::text));
        List<List<String>> lines = new ArrayList<>(List.of(List.copyOf(cells.keySet())));
        rows.forEach(row ->
                lines.add(cells.values().stream().map(cell -> cell.apply(row)).toList()));
        return lines;
    }

    private static String piped(List<List<String>> lines) {
        List<String> written = new ArrayList<>();
        lines.forEach(line ->
                written.add(line.stream().map(Reports::escaped).collect(Collectors.joining(" | ", "| ", " |"))));
        written.add(1, "|---" + "|--:".repeat(lines.get(0).size() - 1) + "|");
        return String.join("\n", written);
    }

    /** File names and users' messages stay text in Markdown. */
    private static String escaped(String text) {
        return text.replaceAll("[\\\\`*_|<>\\[\\]&#~$]", "\\\\$0").replaceAll("\\R", " ");
    }

    private static String wrapped(String text) {
        return text.replaceAll("(.{1,100})( |$)", "$1\n").strip();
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
                .map(line -> String.format(Locale.ROOT, form.toString(), line.toArray())
                        .stripTrailing())
                .collect(Collectors.joining("\n"));
    }
}
