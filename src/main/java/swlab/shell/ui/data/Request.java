package swlab.shell.ui.data;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.WindowSize;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.feature.csv.CsvOptions;
import swlab.feature.csv.CsvSource;
import swlab.feature.csv.Setting;
import swlab.feature.data.Roller;
import swlab.feature.data.Rolling;
import swlab.feature.data.check.Output;

/**
 * Everything the user has chosen on the screen.
 *
 * @param algorithm empty for the careful default
 * @param list the user's own results as pasted; empty if there are none or they are in a column
 */
record Request(CsvSource source, CsvOptions options, Rolling rolling, String algorithm, String list, double tolerance) {

    static Request of(CsvSource source, Rolling rolling) {
        return new Request(source, CsvOptions.GUESS, rolling, "", "", Output.USUAL_TOLERANCE);
    }

    Request withSource(CsvSource value) {
        return new Request(value, options, rolling, algorithm, list, tolerance);
    }

    Request withOptions(CsvOptions value) {
        return new Request(source, value, rolling, algorithm, value.has(Setting.CHECK) ? "" : list, tolerance);
    }

    /** A null answer goes back to guessing. */
    Request with(Setting setting, @Nullable String answer) {
        return withOptions(options.with(setting, answer));
    }

    /** An algorithm that cannot compute the new aggregation gives way to the default. */
    Request withRolling(Rolling value) {
        boolean fits =
                !algorithm.isEmpty() && AlgorithmCatalogue.find(algorithm).refusal(value.aggregation()) == null;
        return new Request(source, options, value, fits ? algorithm : "", list, tolerance);
    }

    /** Returns the request without times. A window by duration becomes a window of ten rows. */
    Request byCount() {
        return with(Setting.TIME, null)
                .with(Setting.SORT, null)
                .withRolling(
                        rolling.isTimed() ? new Rolling(rolling.aggregation(), new WindowSize.Count(10)) : rolling);
    }

    Request withAlgorithm(String value) {
        return new Request(source, options, rolling, value, list, tolerance);
    }

    Request withList(String value) {
        return new Request(
                source,
                value.isBlank() ? options : options.with(Setting.CHECK, null),
                rolling,
                algorithm,
                value,
                tolerance);
    }

    Request withTolerance(double value) {
        return new Request(source, options, rolling, algorithm, list, value);
    }

    boolean isPasted() {
        return source.file() == null && !Sample.made(this);
    }

    /** Call this only if the request {@link #isPasted}. */
    String pastedText() {
        try (InputStream bytes = source.opener().open()) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean checks() {
        return !list.isBlank() || options.has(Setting.CHECK);
    }

    /** Whether the rows read for another request will do for this one. */
    boolean readsLike(Request other) {
        return source.equals(other.source)
                && options.equals(other.options)
                && rolling.isTimed() == other.rolling.isTimed()
                && rolling.cells() == other.rolling.cells();
    }

    boolean rollsLike(Request other) {
        return readsLike(other)
                && rolling.is(other.rolling.aggregation().id())
                && rolling.window().equals(other.rolling.window())
                && algorithm.equals(other.algorithm);
    }

    Supplier<Roller> rollers(boolean exact) {
        return Roller.supplier(rolling, exact, algorithm);
    }

    /** The file's name without its folder. */
    String name() {
        Path file = source.file();
        return file == null ? source.name() : String.valueOf(file.getFileName());
    }
}
