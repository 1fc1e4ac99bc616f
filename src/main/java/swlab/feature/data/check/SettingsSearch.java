package swlab.feature.data.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import swlab.engine.input.WindowSize;
import swlab.feature.csv.CellKind;
import swlab.feature.csv.CsvOptions;
import swlab.feature.csv.Setting;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;

/** Looks for other settings under which the output is right: a key column, rows for a duration, or the reverse. */
final class SettingsSearch {
    private static final int MOST_COLUMNS_TRIED = 4;

    private final OutputMatcher checked;
    private final CheckedFile file;
    private final Rolling asked;

    SettingsSearch(OutputMatcher checked, CheckedFile file) {
        this.checked = checked;
        this.file = file;
        this.asked = checked.rolling();
    }

    /** The settings that give the output on every row. */
    List<Cause> exact() {
        List<Cause> found = new ArrayList<>();
        (asked.isTimed() ? rowsForDuration() : durationForRows()).findFirst().ifPresent(found::add);
        byKey().findFirst().ifPresent(found::add);
        return found;
    }

    private Stream<Cause> byKey() {
        // Labels are the likeliest keys, but hosts and sensors are often numbered.
        return file.columns().stream()
                .filter(column -> column.kind() == CellKind.TEXT || column.kind() == CellKind.NUMBER)
                .filter(column -> !checked.data().hasKeys() && file.columns().size() > 1)
                .filter(column -> Stream.of(Setting.VALUE, Setting.CHECK)
                        .noneMatch(role -> column.answer().equals(file.options().get(role))))
                .sorted(Comparator.comparing(column -> column.kind() != CellKind.TEXT))
                .limit(MOST_COLUMNS_TRIED)
                .flatMap(column -> {
                    CsvOptions options = file.options().with(Setting.BY, column.answer());
                    Dataset keyed = file.reread(options, asked);
                    return keyed != null && fits(keyed, asked)
                            ? Stream.of(Cause.ofSettings(
                                    Convention.BY_KEY, new OtherSettings(options, asked), column.title()))
                            : Stream.empty();
                });
    }

    /** Another aggregation or count window that most of the output fits, for it may be faulty as well. */
    List<Cause> similar(OutputComparison comparison) {
        Rolling other = 2L * comparison.wrongCount() > comparison.compared()
                ? Lookalike.find(checked.data(), checked.output(), asked)
                : null;
        return other == null
                ? List.of()
                : List.of(Cause.ofSettings(
                        Convention.OTHER_SETTINGS,
                        new OtherSettings(file.options(), other),
                        other.aggregation().noun(),
                        other.window().text()));
    }

    private Stream<Cause> rowsForDuration() {
        Rolling voted = Lookalike.find(checked.data(), checked.output(), asked);
        long step = usualStep(checked.data());
        // The number in "10m" may have been given as a number of rows, or the duration divided by the usual step.
        long number = Long.parseLong("0" + asked.window().text().replaceFirst("^(\\d{0,9}).*", "$1"));
        return LongStream.of(number, asked.span() / step, asked.span() / step + 1, voted == null ? 0 : voted.span())
                .filter(rows -> rows > 1 && rows <= checked.data().size())
                .distinct()
                .mapToObj(rows -> new Rolling(asked.aggregation(), new WindowSize.Count((int) rows)))
                .filter(rolling -> fits(checked.data(), rolling))
                .map(rolling -> cause(Convention.ROWS_FOR_DURATION, file.options(), rolling));
    }

    private Stream<Cause> durationForRows() {
        Dataset timed = checked.data().isTimed() ? checked.data() : file.reread(file.options(), lasting(1));
        if (timed == null) {
            return Stream.empty();
        }
        LongStream units = Stream.of(TimeUnit.SECONDS, TimeUnit.MINUTES, TimeUnit.HOURS, TimeUnit.DAYS)
                .mapToLong(unit -> unit.toNanos(1));
        return LongStream.concat(LongStream.of(usualStep(timed)), units)
                .filter(unit -> unit < Long.MAX_VALUE / 4 / asked.span())
                .distinct()
                .mapToObj(unit -> lasting(unit * asked.span()))
                .filter(rolling -> fits(timed, rolling))
                .map(rolling -> cause(Convention.DURATION_FOR_ROWS, file.options(), rolling));
    }

    private Rolling lasting(long nanos) {
        return new Rolling(asked.aggregation(), new WindowSize.Time(nanos));
    }

    private Cause cause(Convention convention, CsvOptions options, Rolling rolling) {
        return Cause.ofSettings(
                convention,
                new OtherSettings(options, rolling),
                rolling.window().text(),
                asked.window().text());
    }

    private boolean fits(Dataset data, Rolling rolling) {
        CheckedSeries series = CheckedSeries.of(data);
        return new OutputMatcher(data, series, rolling, checked.output().readFrom(data))
                .gives(Results.right(series, rolling));
    }

    /** The median time between rows, at least 1. */
    private static long usualStep(Dataset data) {
        long[] steps = IntStream.range(1, data.size())
                .mapToLong(row -> data.ticks(row) - data.ticks(row - 1))
                .filter(step -> step > 0)
                .sorted()
                .toArray();
        return steps.length == 0 ? 1 : steps[steps.length / 2];
    }
}
