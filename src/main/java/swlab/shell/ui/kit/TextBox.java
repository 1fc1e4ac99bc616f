package swlab.shell.ui.kit;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Skin;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The app's text area. Tab moves the focus out of it. Like a {@link Scroller}, it keeps no image of its content. */
public class TextBox extends TextArea {
    public TextBox() {
        this("");
    }

    public TextBox(String text) {
        super(text);
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isControlDown() && !key.isShiftDown()) {
                // Ctrl+Tab is how a text area moves the focus on.
                key.consume();
                fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
            }
        });
    }

    @Override
    protected final Skin<?> createDefaultSkin() {
        Skin<?> skin = super.createDefaultSkin();
        for (Node part : getChildrenUnmodifiable()) {
            if (part instanceof ScrollPane pane) {
                pane.skinProperty().addListener((property, old, now) -> Scroller.stopCaching(pane));
            }
        }
        return skin;
    }
}
