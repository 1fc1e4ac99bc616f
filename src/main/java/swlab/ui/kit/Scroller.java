package swlab.ui.kit;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.Skin;

/**
 * The scroll pane to use. The usual one caches its content as an image, redraws all of it at any change, and leaves the
 * image on the heap when it is thrown away.
 */
public class Scroller extends ScrollPane {
    @Override
    protected final Skin<?> createDefaultSkin() {
        Skin<?> skin = super.createDefaultSkin();
        stopCaching(this);
        return skin;
    }

    static void stopCaching(ScrollPane pane) {
        pane.getChildrenUnmodifiable().forEach(part -> part.setCache(false));
    }
}
