package swlab.shell.ui;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import swlab.shell.ui.kit.KeyScrolling;
import swlab.shell.ui.kit.Shortcut;

/** Sends each key to whoever is in front: a complaint, a sheet, or else the shortcuts of what is showing. */
final class KeyRouter {
    private final Sheets sheets;
    private final Notices notices;
    private final Supplier<List<Shortcut>> shortcuts;
    private boolean keyDownOutsideField;

    KeyRouter(Sheets sheets, Notices notices, Supplier<List<Shortcut>> shortcuts) {
        this.sheets = sheets;
        this.notices = notices;
        this.shortcuts = shortcuts;
    }

    void listenTo(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        scene.addEventFilter(KeyEvent.KEY_TYPED, this::type);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> keyDownOutsideField = false);
    }

    /** A key may put the focus in a field, and its letter must not land there. */
    private void type(KeyEvent event) {
        if (keyDownOutsideField && event.getTarget() instanceof TextInputControl) {
            event.consume();
        }
    }

    private void press(KeyEvent event) {
        keyDownOutsideField = !(event.getTarget() instanceof TextInputControl);
        KeyScrolling.offer(event);
        if (event.isConsumed()) {
            return;
        }
        if (event.getCode() == KeyCode.ESCAPE && (notices.isComplaining() || sheets.isOpen())) {
            event.consume();
            if (notices.isComplaining()) {
                notices.dismiss();
            } else {
                sheets.closeTop();
            }
        } else if (!sheets.isOpen()) {
            if (!Set.of(KeyCode.TAB, KeyCode.SHIFT).contains(event.getCode()) && !notices.isFocusWithin()) {
                notices.dismissComplaint();
            }
            Shortcut.dispatch(event, shortcuts.get());
        }
    }
}
