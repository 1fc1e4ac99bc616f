package swlab.shell.ui.kit;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Skin;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * The app's scroll pane. It is a Tab stop while it hides something. Unlike a plain ScrollPane it does not cache its
 * content as an image, which would be redrawn whole at any change and stay on the heap afterwards.
 */
public class Scroller extends ScrollPane {
    /** How far an arrow key and a page key scroll, as shares of what is in view. */
    private static final double LINE = 0.2;

    private static final double PAGE = 0.85;

    public Scroller() {
        addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (event.getTarget() instanceof TextField field) {
                bringIntoView(field);
            }
        });
    }

    /** Consumes a key that scrolls in a direction in which something is hidden. */
    public final void scrollBy(KeyEvent key) {
        if (!KeyScrolling.isPlain(key)) {
            return;
        }
        Bounds view = getViewportBounds();
        if ((key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.RIGHT) && hiddenWidth() >= 1) {
            double pixels = view.getWidth() * (key.getCode() == KeyCode.LEFT ? -LINE : LINE);
            KeyScrolling.move(hvalueProperty(), pixels / hiddenWidth(), 1, key);
        }
        double views = switch (key.getCode()) {
            case UP -> -LINE;
            case DOWN -> LINE;
            case PAGE_UP -> -PAGE;
            case PAGE_DOWN -> PAGE;
            case HOME -> Double.NEGATIVE_INFINITY;
            case END -> Double.POSITIVE_INFINITY;
            default -> 0;
        };
        if (views != 0 && hiddenHeight() >= 1) {
            KeyScrolling.move(vvalueProperty(), views * view.getHeight() / hiddenHeight(), 1, key);
        }
    }

    /** Whether all of a part of its content is within the height in view. */
    public final boolean shows(Node part) {
        return overhang(part) == 0;
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        setFocusTraversable(hiddenHeight() >= 1 || (hiddenWidth() >= 1 && getHbarPolicy() != ScrollBarPolicy.NEVER));
    }

    @Override
    protected final Skin<?> createDefaultSkin() {
        Skin<?> skin = super.createDefaultSkin();
        stopCaching(this);
        return skin;
    }

    static void stopCaching(ScrollPane pane) {
        pane.getChildrenUnmodifiable().forEach(part -> part.setCache(false));
    }

    /** Scrolls just far enough to show a part of its content. */
    public final void bringIntoView(Node part) {
        if (!shows(part)) {
            setVvalue(Math.max(0, Math.min(1, getVvalue() + overhang(part) / hiddenHeight())));
        }
    }

    /** How far a part reaches below the view, or if negative, above it. */
    private double overhang(Node part) {
        if (hiddenHeight() < 1) {
            return 0;
        }
        Bounds place = getContent().sceneToLocal(part.localToScene(part.getLayoutBounds()));
        double top = getVvalue() * hiddenHeight();
        return place.getMinY() < top - 1
                ? place.getMinY() - top
                : Math.max(
                        0,
                        Math.floor(place.getMaxY() - top - getViewportBounds().getHeight()));
    }

    private double hiddenHeight() {
        return getContent() == null
                ? 0
                : getContent().getLayoutBounds().getHeight()
                        - getViewportBounds().getHeight();
    }

    private double hiddenWidth() {
        return getContent() == null
                ? 0
                : getContent().getLayoutBounds().getWidth()
                        - getViewportBounds().getWidth();
    }
}
