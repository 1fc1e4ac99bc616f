package swlab.shell.ui;

import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.SpreadBar;
import swlab.shell.ui.kit.Tabs;

/** The tabs, the current screen's own controls, Present and the settings. */
final class TopBar {
    private static final Messages TEXT = Messages.of(TopBar.class);

    /** Narrower than this, in ems, a way back would need the room of the app's name, and the tabs must not jump for it. */
    private static final double ROOMY = 86;

    private final Tabs<Place> tabs;
    private final HBox actions = Controls.row();
    private final Label name = Controls.styled(new Label(TEXT.get("name")), "app-name");
    private final Button present;
    private final MenuButton settingsMenu;
    private final Consumer<Place> go;
    private final SpreadBar bar;

    TopBar(Settings settings, Consumer<Place> go, Runnable onPresent, Runnable showShortcuts) {
        this.go = go;
        tabs = new Tabs<>(go);
        for (Place place : Place.values()) {
            Controls.explained(
                    tabs.add(place, "tab-" + place.id(), place.title()), TEXT.get("place." + place.id() + ".help"));
        }
        present = Controls.explained(
                Controls.orIcon(Feather.MONITOR, Controls.button("present", TEXT.get("present"), onPresent)),
                TEXT.get("key.present") + " (F5)");
        settingsMenu = SettingsMenu.of(settings, showShortcuts);
        bar = Controls.styled(new SpreadBar(Controls.row(name, tabs), actions), "top-bar");
        Controls.showWhen(
                name,
                Bindings.createBooleanBinding(
                        () -> bar.getWidth() / settings.em() > ROOMY, bar.widthProperty(), settings.textScale()));
    }

    Region view() {
        return bar;
    }

    void show(Place place, Screen screen, @Nullable Place wayBack) {
        tabs.mark(place);
        actions.getChildren().clear();
        if (wayBack != null) {
            actions.getChildren()
                    .add(Controls.primary("way-back", TEXT.get("wayBack", wayBack.title()), () -> go.accept(wayBack)));
        }
        actions.getChildren().addAll(screen.actions());
        if (screen.presents()) {
            actions.getChildren().add(present);
        }
        actions.getChildren().add(settingsMenu);
    }
}
