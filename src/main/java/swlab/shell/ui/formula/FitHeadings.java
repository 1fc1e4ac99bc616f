package swlab.shell.ui.formula;

import java.util.List;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;

/** The headings of the {@link FitTable}. They stay in view when large text makes the table scroll. */
final class FitHeadings {
    static final int ROWS = 2;
    private static final Messages TEXT = Messages.of(FitHeadings.class);

    /** Breaks a heading into lines of about 8 characters, so that columns stay narrow. */
    private static final Pattern LINE = Pattern.compile("(\\S.{0,7}|\\S+)(?: |$)");

    private final GridPane grid;
    private final DoubleBinding scrolledX;
    private final DoubleBinding scrolledY;

    FitHeadings(GridPane grid, ScrollPane scroller) {
        this.grid = grid;
        ObjectProperty<Bounds> viewport = scroller.viewportBoundsProperty();
        scrolledX = scroller.hvalueProperty()
                .multiply(Bindings.createDoubleBinding(
                        () -> Math.max(0, grid.getWidth() - viewport.get().getWidth()),
                        viewport,
                        grid.widthProperty()));
        scrolledY = scroller.vvalueProperty()
                .multiply(Bindings.createDoubleBinding(
                        () -> Math.max(0, grid.getHeight() - viewport.get().getHeight()),
                        viewport,
                        grid.heightProperty()));
    }

    void add(List<List<FitCell>> cells) {
        List<FitCell> first = cells.get(0);
        int traits = FitCell.TRAITS.size();
        grid.add(onTop(label(TEXT.get("table.traits"), "group")), 1, 0, traits, 1);
        grid.add(onTop(label(TEXT.get("table.algorithms"), "group")), 1 + traits, 0, first.size() - traits, 1);
        for (int column = 0; column < first.size(); column++) {
            Label heading = label(
                    LINE.matcher(first.get(column).heading()).replaceAll("$1\n").strip(), "column-heading");
            GridPane.setHgrow(heading, Priority.ALWAYS);
            grid.add(onTop(heading), column + 1, 1);
        }
        for (int row = 0; row < cells.size(); row++) {
            grid.add(onLeft(label(cells.get(row).get(0).aggregation().title(), "row-heading")), 0, row + ROWS);
        }
        Label corner = Controls.text(TEXT.get("table.how"), "hint", "corner");
        corner.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        grid.add(onTop(onLeft(corner)), 0, 0, 1, ROWS);
    }

    private Label onTop(Label label) {
        label.translateYProperty().bind(scrolledY);
        label.setViewOrder(label.getViewOrder() - 1);
        return label;
    }

    private Label onLeft(Label label) {
        label.translateXProperty().bind(scrolledX);
        label.setViewOrder(label.getViewOrder() - 1);
        return label;
    }

    private static Label label(String text, String style) {
        Label label = Controls.styled(new Label(text), style);
        label.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        label.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        return label;
    }
}
