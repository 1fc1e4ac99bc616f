package swlab.shell.ui.playground;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Face;
import swlab.engine.playback.Frame;
import swlab.engine.playback.OperationTable;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;
import swlab.engine.value.Cut;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.CurrentRow;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.RowNumbers;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.player.Player;

/** The table of operations. It holds the rows that the run has reached; choosing one goes there. */
final class TablePanel extends TableView<Integer> {

    private static final int ROWS_MEASURED = 24;
    /** In characters. Any float fits, and a longer list leaves out its middle items. */
    private static final int WIDEST_CELL = 24;

    /** Any float fits with its error. Only words and exact numbers can be longer. */
    private static final int WIDEST_RESULT = 80;

    private final Player player;
    private final Settings settings;
    private final Job job;
    private final DoubleProperty neededWidth = new SimpleDoubleProperty();
    private final CurrentRow current = new CurrentRow(this);
    private List<Object> tabulated = List.of();
    private @Nullable TableRows rows;
    private boolean following;

    TablePanel(App app, Player player) {
        this.settings = app.settings();
        this.job = new Job(app);
        this.player = player;
        setId("table");
        getStyleClass().addAll("operations", "edge-to-edge");
        setAccessibleText(Messages.of(TablePanel.class).get("panel.table.help"));
        fixedCellSizeProperty()
                .bind(Bindings.createDoubleBinding(() -> Math.round(settings.em() * 1.8) + 0.0, settings.textScale()));
        Controls.whileShown(this, this::follow, player.frame(), player.options(), settings.textScale());
        Controls.whenHidden(this, this::release);
        getSelectionModel().selectedIndexProperty().addListener((property, old, row) -> {
            if (!following && row.intValue() >= 0) {
                player.seek(Position.after(
                        player.frame().get().playback().operations().rowEnd(row.intValue())));
            }
        });
    }

    /** The width at which no column is out of view. */
    ReadOnlyDoubleProperty neededWidth() {
        return neededWidth;
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        current.scroll();
    }

    private void follow() {
        following = true;
        Frame frame = player.frame().get();
        List<Object> wanted = List.of(frame.playback(), player.options().get().expressions(), settings.em());
        if (!wanted.equals(tabulated)) {
            tabulated = wanted;
            tabulate(frame.playback(), player.options().get().expressions());
        }
        Operations operations = frame.playback().operations();
        int row = operations.rowOf(frame.position().done());
        int complete = operations.rowEnd(row) == frame.position().done() ? row : row - 1;
        if (complete >= getItems().size()) {
            setItems(new RowNumbers(complete + 1));
        }
        if (complete != row) {
            // Between a row's pop and its push, no row holds what the picture shows.
            getSelectionModel().clearSelection();
            current.show(complete);
        } else if (getSelectionModel().getSelectedIndex() != complete) {
            getSelectionModel().clearAndSelect(complete);
            current.show(complete);
        }
        following = false;
    }

    private void release() {
        if (rows != null) {
            rows.stop();
        }
        tabulated = List.of();
    }

    private void tabulate(Playback run, boolean expressions) {
        if (rows != null) {
            rows.stop();
        }
        Supplier<OperationTable> tables = () -> new OperationTable(run, expressions).forReaders();
        TableRows cells = new TableRows(tables, run.isLarge(), job, this::refresh);
        rows = cells;
        OperationTable table = tables.get();
        // The first rows are quick in any run, because the window has only begun to fill.
        List<List<String>> first = IntStream.range(0, Math.min(table.rowCount(), ROWS_MEASURED))
                .mapToObj(table::row)
                .toList();
        setItems(new RowNumbers(0));
        getColumns().clear();
        List<String> header = table.header();
        for (int i = 0; i < header.size(); i++) {
            int index = i;
            // A lane's name goes on a line of its own.
            String title = i == 0 ? "#" : header.get(i).replaceFirst(" ", "\n");
            TableColumn<Integer, String> column = new TableColumn<>(title);
            column.setSortable(false);
            column.setReorderable(false);
            column.setCellValueFactory(cell -> new SimpleStringProperty(cells.cell(cell.getValue(), index)));
            column.setCellFactory(unused -> new WholeTextCell());
            column.setPrefWidth(
                    widthOf(title.lines().mapToInt(String::length).max().orElse(0)));
            column.setUserData(OperationTable.isResult(header.get(i)) ? WIDEST_RESULT : WIDEST_CELL);
            getColumns().add(column);
            first.forEach(row -> widen(column, row.get(index)));
        }
        widen(getColumns().get(0), Integer.toString(table.rowCount()));
        widen(getColumns().get(1), table.task(table.rowCount() - 1));
    }

    /** A column only grows, so that it keeps still while the table scrolls. */
    private void widen(TableColumn<Integer, ?> column, String text) {
        column.setPrefWidth(Math.max(column.getPrefWidth(), widthFor(column, text)));
        neededWidth.set(settings.em() * 1.2
                + getColumns().stream().mapToDouble(TableColumn::getPrefWidth).sum());
    }

    private double widthFor(TableColumn<Integer, ?> column, String text) {
        return widthOf(Math.min((Integer) column.getUserData(), text.length()));
    }

    private double widthOf(int characters) {
        return Math.ceil(Face.MONO.width("0", settings.em() * 0.9) * (characters + 1.7));
    }

    /** Where a column cuts a text off, the tooltip has all of it. */
    private final class WholeTextCell extends TableCell<Integer, String> {
        WholeTextCell() {
            widthProperty().addListener(changed -> fit());
            fontProperty().addListener(changed -> fit());
            setOnMouseEntered(event -> setTooltip(isEmpty() || getItem().length() < 8 ? null : new Tooltip(getItem())));
        }

        @Override
        protected void updateItem(String item, boolean empty) {
            super.updateItem(item, empty);
            setAccessibleText(item);
            TableColumn<Integer, String> column = getTableColumn();
            if (!empty && item != null && widthFor(column, item) > column.getPrefWidth()) {
                // The table is in the middle of its layout.
                Platform.runLater(() -> widen(column, item));
            }
            fit();
        }

        private void fit() {
            double room = getWidth() - snappedLeftInset() - snappedRightInset();
            int characters = (int) (room / Face.MONO.width("0", getFont().getSize()));
            setText(isEmpty() ? null : Cut.middle(getItem(), characters));
        }
    }
}
