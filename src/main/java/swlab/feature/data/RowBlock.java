package swlab.feature.data;

import java.io.IOException;

/** Collects rows that have only a value, so that they can be rolled and written together. */
final class RowBlock {
    private final Roller roller;
    private final CsvOut csv;
    private final double[] values = new double[Roller.BLOCK];
    private final double[] results = new double[Roller.BLOCK];
    private int count;

    RowBlock(Roller roller, CsvOut csv) {
        this.roller = roller;
        this.csv = csv;
    }

    void add(double value) throws IOException {
        values[count++] = value;
        if (count == values.length) {
            write();
        }
    }

    void write() throws IOException {
        int rows = count;
        count = 0;
        roller.nextBlock(values, 0, rows, results);
        for (int i = 0; i < rows; i++) {
            csv.number(values[i]);
            csv.number(results[i]);
            csv.endRow();
        }
    }
}
