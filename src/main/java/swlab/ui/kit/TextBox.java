package swlab.ui.kit;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Skin;
import javafx.scene.control.TextArea;

/** The text area to use: like a {@link Scroller}, it keeps no image of its content. */
public class TextBox extends TextArea {
    public TextBox() {
        this("");
    }

    public TextBox(String text) {
        super(text);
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
