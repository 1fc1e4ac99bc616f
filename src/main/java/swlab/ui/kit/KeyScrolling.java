package swlab.ui.kit;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Lets the keyboard reach whatever a wheel can: a pane or a table that was reached with Tab scrolls before keys step the run. */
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
            int direction = event.getCode() == KeyCode.LEFT ? -1 : event.getCode() == KeyCode.RIGHT ? 1 : 0;
            for (Node part : table.lookupAll(".scroll-bar")) {
                if (direction != 0
                        && part instanceof ScrollBar bar
                        && bar.isVisible()
                        && bar.getOrientation() == Orientation.HORIZONTAL) {
                    double before = bar.getValue();
                    bar.setValue(
                            Math.max(0, Math.min(bar.getMax(), bar.getValue() + direction * table.getWidth() / 4)));
                    if (bar.getValue() != before) {
                        event.consume();
                    }
                }
            }
        }
    }

    static boolean isPlain(KeyEvent event) {
        return !event.isShiftDown() && !event.isShortcutDown() && !event.isAltDown();
    }
}
