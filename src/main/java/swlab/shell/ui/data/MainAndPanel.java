package swlab.shell.ui.data;

import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Scroller;
import swlab.shell.ui.kit.Settings;

/** A main part with a panel beside it. With large text or a small window the panel moves below, and the whole scrolls. */
final class MainAndPanel extends Scroller {
    private static final double LEAST_EMS_WIDE = 60;
    private static final double LEAST_EMS_HIGH = 36;
    private static final double MAIN_SHARE = 0.68;
    private static final double MAIN_SHARE_STACKED = 0.62;

    private final Settings settings;
    private final SplitPane split;

    MainAndPanel(Settings settings, Region main, Region panel) {
        this.settings = settings;
        split = new SplitPane(main, panel);
        split.setDividerPositions(MAIN_SHARE);
        split.setMinWidth(0);
        setContent(split);
        setFitToWidth(true);
        setFitToHeight(true);
        setFocusTraversable(false);
        Controls.whileShown(this, this::arrange, widthProperty(), settings.textScale());
    }

    private void arrange() {
        boolean stacked = getWidth() > 0 && getWidth() < LEAST_EMS_WIDE * settings.em();
        split.setMinHeight(LEAST_EMS_HIGH * settings.em() / (stacked ? MAIN_SHARE_STACKED : 1));
        if (stacked != (split.getOrientation() == Orientation.VERTICAL)) {
            split.setOrientation(stacked ? Orientation.VERTICAL : Orientation.HORIZONTAL);
            split.setDividerPositions(stacked ? MAIN_SHARE_STACKED : MAIN_SHARE);
        }
    }
}
