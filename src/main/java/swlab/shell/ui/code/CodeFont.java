package swlab.shell.ui.code;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import swlab.engine.picture.Face;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Settings;

/** Sizes the code in a region so that its longest line is seen whole, as far as it then stays easy to read. */
final class CodeFont {
    private static final double LEAST_EMS = 0.86;
    private static final double LARGEST_EMS = 1.15;

    /** For the line numbers and a scroll bar. */
    private static final double MARGIN_EMS = 4.6;

    /** A smaller change is typing, under which the size must not shift. */
    private static final int PASTE = 16;

    private CodeFont() {}

    static void fit(Region region, ObservableValue<String> source, Settings settings) {
        Runnable fit = () -> {
            double widest = source.getValue()
                    .lines()
                    .mapToDouble(line -> Face.MONO.width(line.replace("\t", "    "), 1))
                    .max()
                    .orElse(0);
            double fitting = region.getWidth() / (widest + MARGIN_EMS);
            double size = Math.max(LEAST_EMS * settings.em(), Math.min(LARGEST_EMS * settings.em(), fitting));
            region.setStyle("-fx-font-size: " + Math.floor(size * 2) / 2 + "px");
        };
        Controls.whileShown(region, fit, region.widthProperty(), settings.textScale());
        source.addListener((property, old, now) -> {
            if (!region.isFocusWithin() || Math.abs(now.length() - old.length()) > PASTE) {
                fit.run();
            }
        });
    }
}
