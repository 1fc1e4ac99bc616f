package swlab.feature.bench.chart;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import swlab.engine.picture.Palette;
import swlab.engine.text.BadInput;
import swlab.feature.bench.BenchInput;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.OwnCode;
import swlab.feature.bench.Plan;
import swlab.feature.bench.report.Reports;
import swlab.feature.csv.CsvSource;
import swlab.feature.export.Png;
import swlab.feature.export.Svg;
import swlab.feature.files.AtomicFile;
import swlab.feature.files.CsvFile;

/** Writes a comparison to a file, as text, data or a picture. */
public final class ResultFiles {
    public static final List<String> ENDINGS = List.of("md", "csv", "json", "txt", "png", "svg");

    private ResultFiles() {}

    /** Throws {@link BadInput} for a file that the comparison reads. */
    public static void refuseAsTarget(Plan plan, Path file) {
        Stream.concat(
                        plan.inputs().stream().map(input -> input.is(BenchInput.DATA) ? input.content() : input.name()),
                        plan.own().stream().map(OwnCode::file))
                .filter(name -> !name.isEmpty())
                .forEach(name -> CsvSource.of(Path.of(name)).refuseAsTarget(file));
    }

    /** The detail is that of JSON, and the scale that of a PNG. */
    public static void write(Path file, String ending, Figure figure, Palette palette, double scale, boolean detail) {
        BenchResults results = figure.results();
        refuseAsTarget(results.plan(), file);
        switch (ending) {
            case "md" -> AtomicFile.write(file, Reports.markdown(results));
            case "csv" -> CsvFile.write(file, Reports.csv(results));
            case "json" -> AtomicFile.write(file, Reports.json(results, detail));
            case "png" -> AtomicFile.write(file, out -> Png.write(figure.export(), palette, scale, out));
            case "svg" -> AtomicFile.write(file, Svg.of(figure.export(), palette, figure.describe()));
            default -> AtomicFile.write(file, Reports.text(results));
        }
    }
}
