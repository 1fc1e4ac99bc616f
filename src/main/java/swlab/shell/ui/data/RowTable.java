package swlab.shell.ui.data;

import java.util.function.IntFunction;
import javafx.beans.binding.DoubleExpression;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import swlab.shell.ui.kit.CurrentRow;
import swlab.shell.ui.kit.RowNumbers;

/** A table of texts that are made only for the rows on screen. */
class RowTable extends TableView<Integer> {
    final CurrentRow current = new CurrentRow(this);

    RowTable(String id, String meaning) {
        setId(id);
        setAccessibleText(meaning);
        setPlaceholder(new Label());
        getStyleClass().addAll("dense", "edge-to-edge", "data-table");
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        current.scroll();
    }

    final void setRows(int count) {
        getSelectionModel().clearSelection();
        setItems(new RowNumbers(count));
    }

    /** As wide as its title or its longest text, given in characters. */
    final void addColumn(String title, int characters, IntFunction<String> text, DoubleExpression textScale) {
        TableColumn<Integer, String> column = new TableColumn<>(title);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.prefWidthProperty()
                .bind(textScale.multiply(22 + 8.2 * Math.min(30, Math.max(characters, title.length()))));
        getColumns().add(column);
    }
}
