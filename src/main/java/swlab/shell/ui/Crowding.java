package swlab.shell.ui;

import javafx.beans.InvalidationListener;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import swlab.shell.ui.kit.Settings;

/** Tells the style sheets how small the window is for its text, so that the bars give way and the picture does not. */
final class Crowding {
    /** Lower than this many ems, controls give up some of their padding. */
    private static final double CRAMPED = 42;

    /** Narrower than this, the player's lesser buttons show icons. */
    private static final double NARROW = 56;

    /** Narrower than this, so do the menus above the picture. */
    private static final double TIGHT = 47;

    private Crowding() {}

    static void mark(Node pages, Scene scene, Settings settings) {
        Runnable mark = () -> {
            double width = scene.getWidth() / settings.em();
            double height = scene.getHeight() / settings.em();
            pages.pseudoClassStateChanged(PseudoClass.getPseudoClass("cramped"), height < CRAMPED);
            pages.pseudoClassStateChanged(PseudoClass.getPseudoClass("narrow"), width < NARROW);
            pages.pseudoClassStateChanged(PseudoClass.getPseudoClass("tight"), width < TIGHT);
        };
        InvalidationListener listener = unused -> mark.run();
        scene.widthProperty().addListener(listener);
        scene.heightProperty().addListener(listener);
        settings.textScale().addListener(listener);
        mark.run();
    }
}
