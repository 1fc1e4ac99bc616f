package swlab.shell.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.feature.csv.CsvOptions;
import swlab.feature.csv.CsvSource;
import swlab.feature.csv.Setting;
import swlab.feature.data.Rolling;

/** The flags that say how to read a data file, for every command that reads one. */
final class ReadingFlags {
    @Option(names = "--value", paramLabel = "COL", description = "The values, if more than one column fits.")
    private @Nullable String value;

    @Option(names = "--time", paramLabel = "COL", description = "The times; none takes the rows as they stand.")
    private @Nullable String time;

    @Option(names = "--by", paramLabel = "COL", description = "Keep one window for each value of this column.")
    private @Nullable String by;

    @Option(names = "--sort", description = "Roll in time order, whatever the order of the file.")
    private boolean sort;

    @Option(names = "--zone", paramLabel = "NAME", description = "Where local times were taken, such as Europe/Berlin.")
    private @Nullable String zone;

    @Option(
            names = "--repeated-hour",
            paramLabel = "first|second",
            description = "For a time that comes twice in that zone, if the rows do not show which.")
    private @Nullable String repeatedHour;

    @Option(
            names = "--separator",
            paramLabel = "SEP",
            description = "comma, semicolon, tab, pipe, space, none or a character.")
    private @Nullable String separator;

    @Option(names = "--decimal", paramLabel = "point|comma", description = "The decimal mark.")
    private @Nullable String decimal;

    @Option(names = "--encoding", paramLabel = "NAME", description = "utf-8, utf-16le, windows-1252, ...")
    private @Nullable String encoding;

    @Option(names = "--date-order", paramLabel = "ORDER", description = "dmy, mdy or ymd.")
    private @Nullable String dateOrder;

    @Option(names = "--time-unit", paramLabel = "UNIT", description = "Of numbers as times: s, ms, us, ns, m, h or d.")
    private @Nullable String timeUnit;

    @Option(names = "--header-line", paramLabel = "N|none", description = "The line with the column names.")
    private @Nullable String headerLine;

    @Option(
            names = "--last-line",
            paramLabel = "N|none",
            description = "The last line of data; none reads footers as data too.")
    private @Nullable String lastLine;

    @Option(
            names = "--missing",
            paramLabel = "MARK",
            description = "One more mark for a missing value; none reads -9999 as a number. Repeatable.")
    private List<String> missing = new ArrayList<>();

    @Option(names = "--skip", paramLabel = "TEXT", description = "Leave out rows whose first cell is this. Repeatable.")
    private List<String> skip = new ArrayList<>();

    @Option(
            names = "--numbers",
            paramLabel = "integer|double",
            description = "Keep long whole numbers exact, or round them.")
    private @Nullable String numbers;

    /** A file, or standard input for {@code -}. */
    static CsvSource source(Path file, Console console) {
        return file.toString().equals("-") ? CsvSource.of("<stdin>", console.in()) : CsvSource.of(file);
    }

    CsvOptions options() {
        return CsvOptions.GUESS
                .with(Setting.VALUE, value)
                .with(Setting.TIME, time)
                .with(Setting.BY, by)
                .with(Setting.SORT, sort ? "yes" : null)
                .with(Setting.ZONE, zone)
                .with(Setting.REPEATED_HOUR, repeatedHour)
                .with(Setting.NUMBERS, numbers)
                .with(Setting.SKIP, skip.isEmpty() ? null : String.join("\n", skip))
                .with(Setting.SEPARATOR, separator)
                .with(Setting.DECIMAL, decimal)
                .with(Setting.ENCODING, encoding)
                .with(Setting.DATE_ORDER, dateOrder)
                .with(Setting.TIME_UNIT, timeUnit)
                .with(Setting.HEADER_LINE, headerLine)
                .with(Setting.LAST_LINE, lastLine)
                .with(Setting.MISSING, missing.isEmpty() ? null : String.join("\n", missing));
    }

    /** The aggregation that {@code --agg} names, or that the formula lines of the scenario after {@code --formula} define. */
    static LabAggregation<?> aggregation(@Nullable String id, @Nullable Path formulas, Console console) {
        Messages text = Messages.of(Rolling.class);
        if (id != null && formulas == null) {
            return AggregationCatalogue.find(id, NumberType.DOUBLE);
        }
        if (id != null || formulas == null) {
            throw new BadInput(text.get("aggOrFormula"));
        }
        Scenario scenario = console.scenario(formulas);
        if (scenario.formulas().isEmpty()) {
            throw new BadInput(formulas.toString(), 0, text.get("noFormulas"));
        }
        return scenario.withAggregation(FormulaAggregation.ID)
                .withNumbers(NumberType.DOUBLE)
                .createAggregation();
    }
}
