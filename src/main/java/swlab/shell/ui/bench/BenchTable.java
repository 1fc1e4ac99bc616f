package swlab.shell.ui.bench;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import swlab.engine.picture.Face;
import swlab.engine.text.Messages;
import swlab.feature.bench.ReportColumn;
import swlab.feature.bench.Row;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Tabs;

/** Every row of a run as a table that sorts by value. If its columns do not all fit, it shows a group at a time. */
final class BenchTable {
    private static final Messages TEXT = Messages.of(BenchTable.class);

    /** A cell's padding, and a heading's sort arrow. */
    private static final double PADDING_EMS = 2;

    private static final double SCROLL_BAR_EMS = 1.5;

    private final TableView<Row> table = Controls.styled(new TableView<>(), "dense", "striped");
    private final Map<ReportColumn, TableColumn<Row, Shown>> columns = new EnumMap<>(ReportColumn.class);
    private final Tabs<ColumnGroup> groups = Controls.styled(new Tabs<ColumnGroup>(this::choose), "column-groups");
    private final VBox view = new VBox(groups, Controls.growing(table));
    private ColumnGroup group = ColumnGroup.TIMES;
    private double widthForAll;

    BenchTable() {
        table.setId("bench-table");
        table.setAccessibleText(TEXT.get("table.meaning"));
        table.setPlaceholder(Controls.text(TEXT.get("table.empty"), "muted"));
        for (ReportColumn each : ReportColumn.values()) {
            TableColumn<Row, Shown> column = new TableColumn<>(each.title());
            column.setCellValueFactory(cell ->
                    new ReadOnlyObjectWrapper<>(new Shown(each.value(cell.getValue()), each.text(cell.getValue()))));
            column.setComparator(Comparator.comparingDouble(Shown::value));
            if (each != ReportColumn.ALGORITHM && each != ReportColumn.TYPE) {
                column.getStyleClass().add("number");
            }
            columns.put(each, column);
            table.getColumns().add(column);
        }
        for (ColumnGroup each : ColumnGroup.values()) {
            groups.add(each, "bench-columns-" + each.id(), each.title());
        }
        view.setMinWidth(0);
        view.widthProperty().addListener((property, old, now) -> fit());
    }

    Region view() {
        return view;
    }

    /** Sizes the columns too: a table does that by itself only once, while it is still empty. */
    void show(List<Row> rows, double em) {
        table.getItems().setAll(rows);
        table.sort();
        widthForAll = SCROLL_BAR_EMS * em;
        columns.forEach((each, column) -> {
            double widest = rows.stream()
                    .mapToDouble(row -> Face.SANS.width(each.text(row), em))
                    .reduce(Face.BOLD.width(each.title(), em), Math::max);
            column.setPrefWidth(widest + PADDING_EMS * em);
            widthForAll += column.getPrefWidth();
        });
        fit();
    }

    private void choose(ColumnGroup chosen) {
        group = chosen;
        fit();
    }

    private void fit() {
        boolean all = widthForAll <= view.getWidth();
        ChartBar.reveal(groups, !all);
        groups.mark(group);
        columns.forEach((each, column) -> column.setVisible(all || group.has(each)));
    }

    private record Shown(double value, String text) {
        @Override
        public String toString() {
            return text;
        }
    }
}
