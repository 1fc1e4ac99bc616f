package swlab.shell.ui.present;

import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;

/** A bar of buttons that shows while the mouse moves, and goes when it rests or the talk moves on by a key. */
final class TalkControls extends FlowPane {
    private static final double SECONDS_SHOWN = 4;

    private final PauseTransition stillness = new PauseTransition(javafx.util.Duration.seconds(SECONDS_SHOWN));

    TalkControls(Node screen, Presenter presenter, Node... buttons) {
        super(buttons);
        getStyleClass().addAll("flow", "talk-controls");
        // The keys must keep going to the talk, whatever was clicked.
        getChildren().forEach(button -> button.setFocusTraversable(false));
        stillness.setOnFinished(event -> setVisible(false));
        screen.addEventFilter(MouseEvent.MOUSE_MOVED, event -> wake());
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> wake());
        presenter.player().frame().addListener((property, old, now) -> hideUnlessInUse());
        presenter.slide().addListener((property, old, now) -> hideUnlessInUse());
        wake();
    }

    private void wake() {
        setVisible(true);
        stillness.playFromStart();
    }

    private void hideUnlessInUse() {
        setVisible(isVisible() && isHover());
    }
}
