package swlab.shell.ui.kit;

import javafx.beans.property.DoubleProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Lets the keyboard scroll whatever the mouse wheel can. If a pane or table was reached with Tab, keys scroll it before
 * they step the run.
 */
public final class KeyScrolling {
    private KeyScrolling() {}

    /** Consumes the key if it scrolled. */
    public static void offer(KeyEvent event) {
        if (!(event.getTarget() instanceof Node focused) || !focused.isFocusVisible()) {
            return;
        }
        if (focused instanceof Scroller pane) {
            pane.scrollBy(event);
        } else if (focused instanceof TableView<?> table && isPlain(event)) {
            scrollSideways(table, event);
        }
    }

    private static void scrollSideways(TableView<?> table, KeyEvent key) {
        if (key.getCode() != KeyCode.LEFT && key.getCode() != KeyCode.RIGHT) {
            return;
        }
        double pixels = (key.getCode() == KeyCode.LEFT ? -1 : 1) * table.getWidth() / 4;
        for (Node part : table.lookupAll(".scroll-bar")) {
            if (part instanceof ScrollBar bar && bar.isVisible() && bar.getOrientation() == Orientation.HORIZONTAL) {
                move(bar.valueProperty(), pixels, bar.getMax(), key);
            }
        }
    }

    /** Stays between 0 and the end, and consumes the key if it moved. */
    static void move(DoubleProperty position, double distance, double end, KeyEvent key) {
        double reached = Math.max(0, Math.min(end, position.get() + distance));
        if (reached != position.get()) {
            position.set(reached);
            key.consume();
        }
    }

    static boolean isPlain(KeyEvent event) {
        return !event.isShiftDown() && !event.isShortcutDown() && !event.isAltDown();
    }
}
