package swlab.shell.ui.code;

import java.util.List;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;

/** Lines of code to put in order: by dragging, with Shift and the arrow keys, or with two buttons. Each keeps its indentation. */
final class LineOrder extends VBox {
    private static final Messages TEXT = Messages.of(LineOrder.class);
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    private final ListView<String> list = Controls.growing(new ListView<>());
    private final StringProperty text = new SimpleStringProperty("");
    private int litLine;

    LineOrder() {
        getStyleClass().add("line-order");
        Controls.addStyles(this, LineOrder.class, "code.css");
        list.setId("line-order");
        list.setMinHeight(0);
        list.setAccessibleText(TEXT.get("order"));
        list.setAccessibleHelp(TEXT.get("order.help"));
        list.setCellFactory(unused -> new Line());
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            boolean vertical = key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN;
            if (vertical && (key.isShiftDown() || key.isAltDown())) {
                key.consume();
                moveTo(chosen() + (key.getCode() == KeyCode.UP ? -1 : 1));
            }
        });
        Label help = Controls.growing(Controls.text(TEXT.get("order.help"), "muted"));
        help.setMaxWidth(Double.MAX_VALUE);
        Node up = Controls.iconButton("line-up", Feather.ARROW_UP, TEXT.get("order.up"), () -> moveTo(chosen() - 1));
        Node down = Controls.iconButton(
                "line-down", Feather.ARROW_DOWN, TEXT.get("order.down"), () -> moveTo(chosen() + 1));
        getChildren().addAll(list, Controls.styled(Controls.row(help, up, down), "order-help"));
    }

    /** Shows the lines of a text in the order that it has them. */
    public void load(String source) {
        litLine = 0;
        list.getItems().setAll(source.lines().toList());
        list.getSelectionModel().selectFirst();
        publish();
    }

    /** The program that the lines make in their present order. */
    public ReadOnlyStringProperty text() {
        return text;
    }

    /** Marks the line that is running, counted from 1; 0 marks none. */
    public void light(int line) {
        litLine = line;
        list.refresh();
        reveal(line - 1);
    }

    public void takeFocus() {
        list.requestFocus();
    }

    private int chosen() {
        return list.getSelectionModel().getSelectedIndex();
    }

    private void moveTo(int place) {
        List<String> lines = list.getItems();
        int from = chosen();
        if (from >= 0 && place >= 0 && place < lines.size() && place != from) {
            litLine = 0;
            lines.add(place, lines.remove(from));
            list.getSelectionModel().clearAndSelect(place);
            reveal(place);
            publish();
        }
    }

    private void reveal(int index) {
        if (index >= 0 && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollTo(index);
        }
    }

    private void publish() {
        text.set(String.join("\n", list.getItems()) + "\n");
    }

    private final class Line extends ListCell<String> {
        private final Label number = Controls.styled(new Label(), "line-number");

        Line() {
            setOnDragDetected(event -> startFullDrag());
            setOnMouseDragEntered(
                    event -> moveTo(Math.min(getIndex(), list.getItems().size() - 1)));
        }

        @Override
        protected void updateItem(@Nullable String line, boolean empty) {
            super.updateItem(line, empty);
            number.setText(Integer.toString(getIndex() + 1));
            setText(empty ? null : line);
            setGraphic(empty ? null : number);
            pseudoClassStateChanged(LIT, !empty && getIndex() + 1 == litLine);
        }
    }
}
