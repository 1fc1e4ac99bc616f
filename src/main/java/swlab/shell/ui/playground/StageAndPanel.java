package swlab.shell.ui.playground;

import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import swlab.engine.scenario.StageContent;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.player.Player;

/** The stage beside the side panel. Until it is asked for, the panel folds away in a narrow window, and so does the code beside a chart. */
final class StageAndPanel extends SplitPane {
    /** Narrower than this, in ems, the side panel folds away. */
    private static final double ROOM_FOR_PANEL = 56;

    private static final double LEAST_PANEL_SHARE = 0.25;
    private static final double LARGEST_PANEL_SHARE = 0.5;

    /** With large text in a small window the page scrolls, rather than the picture vanishing. */
    private static final double LEAST_HEIGHT = 260;

    private final Settings settings;
    private final Player player;
    private final SidePanel panel;
    private final BooleanProperty open = new SimpleBooleanProperty();
    private final BooleanProperty usually;
    private final BooleanProperty codeBesideChart;

    /** In a narrow window the panel is opened for a moment, and that is not remembered. */
    private final BooleanProperty whenNarrow = new SimpleBooleanProperty();

    StageAndPanel(Settings settings, Player player, Region stage, SidePanel panel) {
        this.settings = settings;
        this.player = player;
        this.panel = panel;
        usually = settings.flag("view.panel", true);
        codeBesideChart = settings.flag("view.codeBesideChart", false);
        setMinHeight(LEAST_HEIGHT);
        setPrefHeight(0);
        getItems().setAll(stage);
        setResizableWithParent(panel, false);
        open.addListener((property, old, now) -> {
            wish().set(now);
            if (now) {
                getItems().add(panel);
            } else {
                getItems().remove(panel);
            }
            placeDivider();
        });
        player.options().addListener((property, old, now) -> {
            if (old.stage() != now.stage()) {
                open.set(wish().get());
            }
        });
        player.playback().addListener((property, old, now) -> open.set(wish().get()));
        settings.onTextScale(this, (property, old, now) -> resized());
        widthProperty().addListener((property, old, now) -> resized());
        panel.wantedWidth().addListener((property, old, now) -> placeDivider());
        open.set(wish().get());
    }

    BooleanProperty panelOpen() {
        return open;
    }

    /** The user's last word on the panel, in circumstances like the present ones. */
    private BooleanProperty wish() {
        if (getWidth() > 0 && getWidth() / settings.em() < ROOM_FOR_PANEL) {
            return whenNarrow;
        }
        return player.stage() != StageContent.LANES && panel.showsCode() ? codeBesideChart : usually;
    }

    private void resized() {
        open.set(wish().get());
        placeDivider();
        // The split pane moves its divider again in the layout that follows.
        Platform.runLater(this::placeDivider);
    }

    private void placeDivider() {
        if (getWidth() > 0) {
            double share = panel.wantedWidth().get() / getWidth();
            setDividerPositions(1 - Math.max(LEAST_PANEL_SHARE, Math.min(LARGEST_PANEL_SHARE, share)));
        }
    }
}
