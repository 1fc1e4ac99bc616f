package swlab.shell.ui.kit;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** A row of tabs, of which exactly one is chosen. */
public final class Tabs<T> extends HBox {
    private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();
    private final Consumer<T> onChosen;

    public Tabs(Consumer<T> onChosen) {
        this.onChosen = onChosen;
        getStyleClass().add("tabs");
    }

    public ToggleButton add(T value, String id, String text) {
        ToggleButton button = new ToggleButton(text);
        button.setId(id);
        button.setMinWidth(USE_PREF_SIZE);
        button.setAccessibleRole(AccessibleRole.TAB_ITEM);
        button.setOnAction(event -> {
            mark(value);
            onChosen.accept(value);
        });
        buttons.put(value, button);
        getChildren().add(button);
        return button;
    }

    /** Shows a tab as the chosen one, without calling the listener. */
    public void mark(T value) {
        buttons.forEach((each, button) -> button.setSelected(each.equals(value)));
    }
}
