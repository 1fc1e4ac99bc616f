package swlab.feature.csv;

import java.util.List;

/** One record of a file, with the line on which it starts. */
public record CsvRecord(long number, List<String> cells) {
    /** Cells past the end are empty. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    boolean isBlank() {
        return filled() == 0;
    }

    boolean hasData() {
        return cells.stream().anyMatch(cell -> CellKind.of(cell).isData());
    }

    long dataCells() {
        return cells.stream().filter(cell -> CellKind.of(cell).isData()).count();
    }

    boolean hasText() {
        return cells.stream().anyMatch(cell -> CellKind.of(cell) == CellKind.TEXT);
    }

    String firstText() {
        return cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
    }
}
