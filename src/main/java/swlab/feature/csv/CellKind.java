package swlab.feature.csv;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a cell, or most of a column, looks like. */
public enum CellKind {
    EMPTY,
    NUMBER,
    DATE,
    TEXT;

    private static final Pattern MISSING_MARK = Pattern.compile(
            "|n/?a|n\\.a\\.|#n/a|#nv|<na>|nat|null|none|nil|missing|\\\\n|k\\. ?a\\.|[-–—]{1,3}|\\*+|\\?|\\.{1,3}|…",
            Pattern.CASE_INSENSITIVE);

    static CellKind of(String cell) {
        if (isMissingMark(cell)) {
            return EMPTY;
        }
        if (NumberParts.read(cell, '.') != null || NumberParts.read(cell, ',') != null) {
            return NUMBER;
        }
        return Dates.looksLike(cell) ? DATE : TEXT;
    }

    static boolean isMissingMark(String cell) {
        return MISSING_MARK.matcher(cell).matches();
    }

    /**
     * Returns the commonest kind in a column. A tie goes to data, so that a bad cell is reported and not the whole
     * column.
     */
    static CellKind of(List<CsvRecord> lines, int column, List<String> missingMarks) {
        Map<CellKind, Long> counts = lines.stream()
                .map(line -> line.cell(column))
                .filter(cell -> !missingMarks.contains(cell))
                .collect(Collectors.groupingBy(CellKind::of, Collectors.counting()));
        return Stream.of(NUMBER, DATE, TEXT)
                .filter(counts::containsKey)
                .max(Comparator.comparing(kind -> counts.getOrDefault(kind, 0L)))
                .orElse(EMPTY);
    }

    boolean isData() {
        return this == NUMBER || this == DATE;
    }
}
