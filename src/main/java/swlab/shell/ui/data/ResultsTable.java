package swlab.shell.ui.data;

import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.binding.DoubleExpression;
import javafx.css.PseudoClass;
import javafx.scene.control.TableRow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.feature.csv.Column;
import swlab.feature.data.Dataset;
import swlab.feature.data.check.OutputComparison;
import swlab.shell.ui.kit.Settings;

/** Every row with its result. A click or Enter opens the row in the playground. */
final class ResultsTable extends RowTable {
    private static final Messages TEXT = Messages.of(ResultsTable.class);
    private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");
    private static final int ROWS_MEASURED = 200;

    private final DataModel model;
    private final DoubleExpression textScale;

    ResultsTable(Settings settings, DataModel model, IntConsumer open) {
        super("data-results", TEXT.get("tab.results"));
        this.model = model;
        textScale = settings.textScale();
        setColumnResizePolicy(UNCONSTRAINED_RESIZE_POLICY);
        setRowFactory(unused -> row(open));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && model.selected.get() >= 0) {
                open.accept(model.selected.get());
                event.consume();
            }
        });
        getSelectionModel().selectedIndexProperty().addListener((unused, old, row) -> {
            if (row.intValue() >= 0) {
                model.selected.set(row.intValue());
            }
        });
        model.selected.addListener((unused, old, row) -> follow());
        model.outcome.addListener((unused, old, next) -> reload());
        model.verdict.addListener((unused, old, next) -> reload());
    }

    private void follow() {
        int row = model.selected.get();
        if (row < 0) {
            getSelectionModel().clearSelection();
        } else if (row != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().select(row);
            current.show(row);
        }
    }

    private void reload() {
        RolledData rolled = model.rolled();
        getColumns().clear();
        setRows(rolled == null ? 0 : rolled.data().size());
        if (rolled == null) {
            return;
        }
        Dataset data = rolled.data();
        add(TEXT.get("row"), row -> Messages.count(data.fileRow(row) + 1L));
        Column time = rolled.selection().time();
        if (time != null) {
            add(TimeLabels.title(data, time), row -> TimeLabels.of(data, row));
        }
        Column key = rolled.selection().key();
        if (key != null) {
            add(key.title(), data::keyName);
        }
        add(rolled.valueTitle(), rolled::valueText);
        add(
                rolled.resultTitle(),
                row -> marked(rolled.results().text(row), rolled.faults().get(row)));
        if (!rolled.request().algorithm().isEmpty()) {
            add(TEXT.get("truth"), rolled.truth()::text);
        }
        OutputComparison comparison = model.comparison();
        if (comparison != null) {
            add(
                    TEXT.get("yours"),
                    row -> marked(
                            Objects.requireNonNullElse(
                                    comparison.theirDigits(row), RolledData.text(comparison.theirs(row))),
                            comparison.isWrong(row)));
        }
        current.show(0);
        follow();
    }

    private void add(String title, IntFunction<String> text) {
        int last = getItems().size() - 1;
        int longest = IntStream.rangeClosed(0, ROWS_MEASURED)
                .map(i -> text.apply((int) ((long) i * last / ROWS_MEASURED)).length())
                .max()
                .orElse(0);
        addColumn(title, longest + 1, text, textScale);
    }

    private static String marked(String text, boolean wrong) {
        return wrong ? "× " + text : text;
    }

    private TableRow<Integer> row(IntConsumer open) {
        TableRow<Integer> row = new TableRow<>() {
            @Override
            protected void updateItem(@Nullable Integer item, boolean empty) {
                super.updateItem(item, empty);
                pseudoClassStateChanged(WRONG, item != null && model.isWrong(item));
            }
        };
        row.setOnMouseClicked(event -> {
            if (!row.isEmpty() && event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
                open.accept(row.getIndex());
            }
        });
        return row;
    }
}
