package swlab.shell.ui.kit;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import swlab.engine.text.Messages;

/** A key, or several with one meaning. */
public record Shortcut(String meaning, List<KeyCodeCombination> keys, Runnable action) {
    private static final Set<KeyCode> SIDEWAYS = Set.of(KeyCode.LEFT, KeyCode.RIGHT);
    private static final Set<KeyCode> EDITING =
            Set.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.Y, KeyCode.Z);

    /** Keys are written as in {@code "Shortcut+Shift+Z"} or {@code "Page Down"}. */
    public static Shortcut of(String meaning, Runnable action, String... keys) {
        return new Shortcut(
                meaning,
                Stream.of(keys)
                        .map(key -> (KeyCodeCombination) KeyCombination.valueOf(key))
                        .toList(),
                action);
    }

    /** A key as this system's keyboards show it: "Shortcut+S" is Ctrl+S, or ⌘S on a Mac. Texts take it as an argument. */
    public static String name(String key) {
        return name(KeyCombination.valueOf(key));
    }

    public static String name(KeyCombination key) {
        Messages text = Messages.of(Shortcut.class);
        String name = key.getDisplayText().replace("↵", "Enter");
        for (String english : List.of("Ctrl", "Shift", "Space", "Page Down", "Page Up", "Home", "End")) {
            name = name.replace(english, text.get("keyName." + english.replace(" ", "")));
        }
        return name;
    }

    /** Runs the first shortcut that matches, unless the focused control has its own use for the key. */
    public static void dispatch(KeyEvent event, List<Shortcut> shortcuts) {
        if (event.getTarget() instanceof Node focused && needs(focused, event)) {
            return;
        }
        for (Shortcut shortcut : shortcuts) {
            if (shortcut.keys.stream().anyMatch(key -> key.match(event))) {
                event.consume();
                shortcut.action.run();
                return;
            }
        }
    }

    private static boolean needs(Node focused, KeyEvent event) {
        KeyCode code = event.getCode();
        if (code.isFunctionKey() || code == KeyCode.ESCAPE) {
            return false;
        }
        if (focused instanceof TextInputControl text) {
            boolean idle = text instanceof TextField && text.getLength() == 0;
            if (event.isShortcutDown()) {
                return code.isNavigationKey()
                        || (EDITING.contains(code) && !(idle && (code == KeyCode.Z || code == KeyCode.Y)));
            }
            boolean pages = text instanceof TextField && (code == KeyCode.PAGE_DOWN || code == KeyCode.PAGE_UP);
            return !pages && !(idle && (code.isNavigationKey() || code == KeyCode.SPACE));
        }
        if (focused.getAccessibleRole() == AccessibleRole.TEXT_AREA) {
            // The code editor, which is no TextInputControl.
            return !event.isShortcutDown() || event.isAltDown() || code.isNavigationKey() || EDITING.contains(code);
        }
        if (event.isShortcutDown()) {
            return false;
        }
        if (focused instanceof ComboBoxBase<?>
                || focused instanceof Spinner<?>
                || (focused instanceof MenuButton menu && menu.isShowing())) {
            return true;
        }
        if (focused instanceof TableView<?> || focused instanceof ListView<?>) {
            return code == KeyCode.ENTER || (code.isNavigationKey() && !SIDEWAYS.contains(code));
        }
        if (focused instanceof Slider) {
            return code.isNavigationKey();
        }
        // A button that was merely clicked must not swallow Space; one reached with Tab keeps it.
        return focused instanceof ButtonBase
                && focused.isFocusVisible()
                && (code == KeyCode.SPACE || code == KeyCode.ENTER);
    }
}
