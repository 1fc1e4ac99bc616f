package swlab.shell.ui.lessons;

import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import swlab.shell.ui.kit.Settings;

/** Lets text grow with a large window, as the picture beside it does. */
final class Zoom {
    private static final double USUAL_WIDTH_EMS = 84;
    private static final double USUAL_HEIGHT_EMS = 42;

    private Zoom() {}

    /** The font size for a screen of this size, in whole pixels and never below the one that the user chose. */
    static double em(Settings settings, Region screen) {
        double fitting = Math.min(screen.getWidth() / USUAL_WIDTH_EMS, screen.getHeight() / USUAL_HEIGHT_EMS);
        return Math.max(settings.em(), Math.floor(fitting));
    }

    static void apply(Settings settings, Region screen, Node text) {
        text.styleProperty()
                .bind(Bindings.createStringBinding(
                        () -> "-fx-font-size: " + em(settings, screen) + "px",
                        screen.widthProperty(),
                        screen.heightProperty(),
                        settings.textScale()));
    }
}
