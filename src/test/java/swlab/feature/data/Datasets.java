package swlab.feature.data;

import swlab.feature.csv.CsvOptions;
import swlab.feature.csv.CsvSource;
import swlab.feature.csv.Table;

/** Reads small tables for tests. */
public final class Datasets {

    private Datasets() {}

    public static Dataset read(String text, Rolling rolling) {
        try (Table table = Table.open(CsvSource.of("test", text), CsvOptions.GUESS)) {
            return Dataset.read(table, rolling.rows(table), RollingProgress.NONE);
        }
    }
}
