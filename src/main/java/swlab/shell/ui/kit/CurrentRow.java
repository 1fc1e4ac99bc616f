package swlab.shell.ui.kit;

import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.skin.VirtualFlow;

/**
 * Brings a row of a list or a table into view. JavaFX's own {@code scrollTo} lands elsewhere if the rows have not been
 * laid out yet, as on a tab that is opened for the first time.
 */
public final class CurrentRow {
    private static final int NONE = -1;
    private static final int MOST_ROWS_BELOW = 2;

    private final Control list;
    private int wanted = NONE;

    public CurrentRow(Control list) {
        this.list = list;
    }

    public void show(int row) {
        wanted = Math.max(0, row);
        list.requestLayout();
    }

    /** The list calls this at the end of its {@code layoutChildren}. */
    public void scroll() {
        if (wanted == NONE || !(list.lookup(".virtual-flow") instanceof VirtualFlow<?> rows) || rows.getHeight() <= 0) {
            return;
        }
        rows.layout();
        IndexedCell<?> sample = rows.getFirstVisibleCell();
        if (sample != null) {
            int others = Math.max(0, (int) (rows.getHeight() / sample.getHeight()) - 1);
            rows.scrollToTop(Math.max(0, wanted - others + Math.min(MOST_ROWS_BELOW, others / 2)));
            // A scroll bar that appears in this layout would cover the last row.
            rows.layout();
            rows.scrollTo(wanted);
        }
        wanted = NONE;
    }
}
