package swlab.feature.data.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Cancellation;
import swlab.feature.csv.Column;
import swlab.feature.csv.CsvOptions;
import swlab.feature.csv.CsvSource;
import swlab.feature.data.Dataset;
import swlab.feature.data.Reading;
import swlab.feature.data.Rolling;

/** Where the rows came from, so that a check can look at columns that the user did not name. */
public record CheckedFile(CsvSource source, CsvOptions options, List<Column> columns) {
    /** Null if the file cannot be read that way, or is a pipe, which cannot be read again. */
    @Nullable
    Dataset reread(CsvOptions other, Rolling rolling) {
        return source.size() < 0
                ? null
                : Reading.of(source, other, rolling, fraction -> Cancellation.check())
                        .data();
    }
}
