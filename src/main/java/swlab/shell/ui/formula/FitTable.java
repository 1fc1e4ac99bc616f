package swlab.shell.ui.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.player.Workspace;

/** Which algorithm can compute which aggregation, and why not. The table is one Tab stop; the arrow keys move in it. */
public final class FitTable {
    private static final Messages TEXT = Messages.of(FitTable.class);
    private static final PseudoClass POINTED = PseudoClass.getPseudoClass("pointed");

    private final Workspace workspace;
    private final List<List<FitCell>> cells;
    private final int columns;
    private final GridPane grid = Controls.styled(new GridPane(), "fit-grid");
    private final ScrollPane scroller = Controls.growing(Controls.scrolling(grid));
    private final List<Button> buttons = new ArrayList<>();
    private final Label reason = Controls.text("");
    private Runnable close = () -> {};

    private FitTable(Workspace workspace) {
        this.workspace = workspace;
        this.cells = FitCell.table(workspace.scenario());
        this.columns = cells.get(0).size();
    }

    public static void show(App app, Workspace workspace) {
        FitTable table = new FitTable(workspace);
        table.close = app.showSheet(TEXT.get("table"), table.view());
        table.start();
    }

    private Region view() {
        new FitHeadings(grid, scroller).add(cells);
        for (int row = 0; row < cells.size(); row++) {

            for (int column = 0; column < columns; column++) {
                grid.add(button(row, column), column + 1, row + FitHeadings.ROWS);
            }
        }

        reason.setId("fit-reason");

        HBox footer = new HBox(Controls.styled(new Region(), "reason-strut"), reason);

        VBox view = Controls.styled(Controls.column(scroller, footer), "fit-table");
        Controls.addStyles(view, FitTable.class, "formula.css");
        return view;
    }

    /** Begins on the pair that the playground runs. */
    private void start() {
        int index = IntStream.range(0, buttons.size())
                .filter(i -> buttons.get(i).getStyleClass().contains("current"))
                .findFirst()
                .orElse(0);
        point(index);
        focus(index / columns, index % columns);
    }

    private Button button(int row, int column) {
        FitCell cell = cells.get(row).get(column);
        int index = buttons.size();
        boolean isTrait = cell.algorithm() == null;
        String text = isTrait ? TEXT.get(cell.yes() ? "yes" : "no") : cell.yes() ? "✓" : "✗";
        Button button = Controls.button(
                "fit-" + cell.aggregation().name() + "-" + cell.column(), text, () -> choose(cell, index));
        button.getStyleClass().setAll("fit-cell", isTrait ? "trait" : "pair", cell.yes() ? "yes" : "no");
        if (cell.aggregation().id().equals(workspace.playback().aggregation().id())
                && workspace.scenario().algorithms().contains(cell.column())) {
            button.getStyleClass().add("current");
        }
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        button.setAccessibleText(cell.reason());
        button.setFocusTraversable(false);
        button.setOnMouseMoved(event -> point(index));
        button.setOnKeyPressed(key -> move(key, row, column));
        button.focusedProperty().addListener((property, old, focused) -> {
            if (focused) {
                point(index);
            }
        });
        buttons.add(button);
        return button;
    }

    private void choose(FitCell cell, int index) {
        point(index);
        if (cell.yes() && cell.algorithm() != null) {
            close.run();
            AggregationSwitch.apply(workspace, cell::applyTo);
        }
    }

    /** Explains a cell, and marks the headings that it lies under. */
    private void point(int index) {
        int row = index / columns;
        int column = index % columns;
        reason.setText(cells.get(row).get(column).reason());
        for (Node node : grid.getChildren()) {
            int x = GridPane.getColumnIndex(node);
            int y = GridPane.getRowIndex(node);
            node.pseudoClassStateChanged(
                    POINTED, (x == 0 || x == column + 1) && (y == 1 || y == row + FitHeadings.ROWS));
        }
    }

    private void move(KeyEvent key, int row, int column) {
        switch (key.getCode()) {
            case LEFT -> focus(row, column - 1);
            case RIGHT -> focus(row, column + 1);
            case UP -> focus(row - 1, column);
            case DOWN -> focus(row + 1, column);
            case HOME -> focus(row, 0);
            case END -> focus(row, columns - 1);
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void focus(int row, int column) {
        if (row < 0 || row >= cells.size() || column < 0 || column >= columns) {
            return;
        }
        Button target = buttons.get(row * columns + column);
        target.requestFocus();
        buttons.forEach(button -> button.setFocusTraversable(button.equals(target)));
        // Scrolling in proportion keeps the cell in view when large text makes the table overflow.
        scroller.setVvalue(row / (cells.size() - 1.0));
        scroller.setHvalue(column / (columns - 1.0));
    }
}
