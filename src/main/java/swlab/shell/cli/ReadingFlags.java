package swlab.shell.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import swlab.feature.csv.CsvOptions;
import swlab.feature.csv.CsvSource;
import swlab.feature.csv.Setting;

/** The flags that say how to read a data file, for every command that reads one. */
final class ReadingFlags {
    @Option(names = "--value", paramLabel = "COL", description = "The values, if more than one column fits.")
    private @Nullable String value;

    @Option(names = "--time", paramLabel = "COL", description = "The times, oldest first.")
    private @Nullable String time;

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

    @Option(
            names = "--time-unit",
            paramLabel = "UNIT",
            description = "Of numbers as times: s (default), ms, us, ns, m, h or d.")
    private @Nullable String timeUnit;

    @Option(names = "--header-line", paramLabel = "N|none", description = "The line with the column names.")
    private @Nullable String headerLine;

    @Option(
            names = "--last-line",
            paramLabel = "N|none",
            description = "The last line of data; none reads footers as data too.")
    private @Nullable String lastLine;

    @Option(names = "--missing", paramLabel = "MARK", description = "One more mark for a missing value. Repeatable.")
    private List<String> missing = new ArrayList<>();

    /** A file, or standard input for {@code -}. */
    static CsvSource source(Path file, Console console) {
        return file.toString().equals("-") ? CsvSource.of("<stdin>", console.in()) : CsvSource.of(file);
    }

    CsvOptions options() {
        return CsvOptions.GUESS
                .with(Setting.VALUE, value)
                .with(Setting.TIME, time)
                .with(Setting.SEPARATOR, separator)
                .with(Setting.DECIMAL, decimal)
                .with(Setting.ENCODING, encoding)
                .with(Setting.DATE_ORDER, dateOrder)
                .with(Setting.TIME_UNIT, timeUnit)
                .with(Setting.HEADER_LINE, headerLine)
                .with(Setting.LAST_LINE, lastLine)
                .with(Setting.MISSING, missing.isEmpty() ? null : String.join("\n", missing));
    }
}
