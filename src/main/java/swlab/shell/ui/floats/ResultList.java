package swlab.shell.ui.floats;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.floats.ErrorCurve;
import swlab.engine.playback.floats.Errors;
import swlab.engine.scenario.Operation;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.engine.value.NumberType;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.CurrentRow;
import swlab.shell.ui.kit.RowNumbers;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.player.Player;

/** Every operation with the followed lane's result after it. The chosen row and the player follow each other. */
final class ResultList extends ListView<Integer> {
    private static final Messages TEXT = Messages.of(ResultList.class);
    private static final int ROWS = 3;

    private final Player player;
    private final ObservableValue<Optional<Errors>> errors;
    private final CurrentRow current = new CurrentRow(this);
    private @Nullable ErrorCurve curve;
    private @Nullable Playback playback;
    private boolean following;

    ResultList(Settings settings, Player player, ObservableValue<Optional<Errors>> errors) {
        this.player = player;
        this.errors = errors;
        setId("ledger");
        setAccessibleText(TEXT.get("ledger"));
        fixedCellSizeProperty().bind(settings.textScale().multiply(20));
        prefHeightProperty().bind(fixedCellSizeProperty().multiply(ROWS).add(4));
        setMinHeight(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        setCellFactory(list -> new Row());
        getSelectionModel().selectedIndexProperty().addListener((property, old, index) -> {
            if (!following && index.intValue() >= 0) {
                player.seek(Position.after(index.intValue() + 1));
            }
        });
        Controls.whileShown(this, this::follow, player.frame(), player.lane(), errors);
        Controls.whenHidden(this, () -> {
            curve = null;
            playback = null;
        });
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        current.scroll();
    }

    private void follow() {
        Frame frame = player.frame().get();
        ErrorCurve wanted = errors.getValue()
                .filter(all -> all.playback().equals(frame.playback())
                        && all.playback().scenario().numbers() != NumberType.INTEGER)
                .flatMap(all -> all.curve(frame.lanes().get(player.lane().get()).algorithm()))
                .orElse(null);
        following = true;
        if (!Objects.equals(wanted, curve)) {
            curve = wanted;
            playback = frame.playback();
            setItems(new RowNumbers(wanted == null ? 0 : playback.operations().count()));
            refresh();
        }
        setVisible(curve != null);
        int index = frame.position().operation() - 1;
        if (index != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().clearAndSelect(index);
            current.show(index);
        }
        following = false;
    }

    private final class Row extends ListCell<Integer> {
        private final Label change = new Label();
        private final Label result = Controls.styled(new Label(), "result");
        private final HBox both = Controls.row(change, Controls.spacer(), result);

        Row() {
            setPrefWidth(0);
            result.setMinWidth(USE_PREF_SIZE);
        }

        @Override
        protected void updateItem(@Nullable Integer row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(null);
            if (empty
                    || row == null
                    || curve == null
                    || playback == null
                    || row >= playback.operations().count()) {
                return;
            }
            int number = row + 1;
            Operation operation = playback.operations().get(number);
            OptionalDouble value = curve.result(number);
            String text = AggregateFormatter.result(
                    value.isPresent() ? playback.scenario().numbers().of(value.getAsDouble()) : null);
            String operand = operation.element().text();
            change.setText(operation.verb() + " " + (operand.length() > 8 ? Digits.shorten(operand, 3) : operand));
            result.setText((curve.verdict(number) == Accuracy.Verdict.RIGHT
                            ? ""
                            : curve.verdict(number).sign() + " ")
                    + text);
            result.pseudoClassStateChanged(PseudoClass.getPseudoClass("wrong"), curve.isWrong(number));
            setAccessibleText(TEXT.get(
                    "row",
                    operation.verb() + " " + operand,
                    text,
                    curve.verdict(number).title()));
            setGraphic(both);
        }
    }
}
