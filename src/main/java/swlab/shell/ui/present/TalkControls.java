package swlab.shell.ui.present;

import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/** A bar of buttons. It shows at the start and when the mouse comes to the top of the screen, and soon goes again. */
final class TalkControls extends FlowPane {
    private static final double SECONDS_SHOWN = 4;

    /** Lower down, the mouse is pointing at something that the bar might cover. */
    private static final double TOP = 0.06;

    private final PauseTransition stillness = new PauseTransition(javafx.util.Duration.seconds(SECONDS_SHOWN));

    TalkControls(Region screen, Node... buttons) {
        super(buttons);
        getStyleClass().addAll("flow", "talk-controls");
        // The keys must keep going to the talk, whatever was clicked.
        getChildren().forEach(button -> button.setFocusTraversable(false));
        stillness.setOnFinished(event -> setVisible(false));
        screen.addEventFilter(MouseEvent.MOUSE_MOVED, event -> {
            if (isHover() || event.getY() < TOP * screen.getHeight()) {
                wake();
            }
        });
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> wake());
        wake();
    }

    void hideUnlessInUse() {
        setVisible(isVisible() && isHover());
    }

    private void wake() {
        setVisible(true);
        stillness.playFromStart();
    }
}
