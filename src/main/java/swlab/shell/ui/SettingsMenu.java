package swlab.shell.ui;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import swlab.engine.picture.Palette;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Shortcut;

/** Theme, text size, motion and language. */
final class SettingsMenu {
    private static final Messages TEXT = Messages.of(SettingsMenu.class);

    private SettingsMenu() {}

    static MenuButton of(Settings settings, Runnable showShortcuts) {
        MenuButton menu = Controls.menu("settings", "", () -> items(settings, showShortcuts));
        menu.setGraphic(new FontIcon(Feather.SETTINGS));
        return Controls.explained(Controls.styled(menu, "button-icon", "no-arrow"), TEXT.get("settings"));
    }

    static List<Shortcut> shortcuts(Settings settings) {
        return List.of(
                Shortcut.of(
                        TEXT.get("key.larger"),
                        () -> scale(settings, 1),
                        "Shortcut+Plus",
                        "Shortcut+Equals",
                        "Shortcut+Shift+Equals",
                        "Shortcut+Shift+Plus",
                        "Shortcut+Add"),
                Shortcut.of(TEXT.get("key.smaller"), () -> scale(settings, -1), "Shortcut+Minus", "Shortcut+Subtract"),
                Shortcut.of(TEXT.get("key.theme"), () -> nextTheme(settings), "Shortcut+T"));
    }

    private static List<MenuItem> items(Settings settings, Runnable showShortcuts) {
        List<MenuItem> items = new ArrayList<>();
        for (Palette palette : Palette.values()) {
            items.add(Controls.choice(
                    TEXT.get("theme." + palette.id()),
                    settings.palette().get() == palette,
                    () -> settings.palette().set(palette)));
        }
        items.add(new SeparatorMenuItem());
        items.add(Controls.submenu(
                TEXT.get("textSize"),
                Settings.TEXT_SCALES.stream()
                        .map(scale -> Controls.choice(
                                Math.round(scale * 100) + "%",
                                settings.textScale().get() == scale,
                                () -> settings.textScale().set(scale)))
                        .toList()));
        items.add(Controls.check(
                TEXT.get("reducedMotion"), settings.reducedMotion().get(), settings.reducedMotion()::set));
        items.add(Controls.submenu(
                TEXT.get("language"),
                Messages.LANGUAGES.stream()
                        .map(language -> Controls.choice(
                                language.getDisplayLanguage(language),
                                settings.language().get().equals(language),
                                () -> settings.language().set(language)))
                        .toList()));
        items.add(new SeparatorMenuItem());
        items.add(Controls.item(TEXT.get("shortcuts") + " (F1)", showShortcuts));
        return items;
    }

    private static void scale(Settings settings, int steps) {
        int index = Settings.TEXT_SCALES.indexOf(settings.textScale().get()) + steps;
        if (index >= 0 && index < Settings.TEXT_SCALES.size()) {
            settings.textScale().set(Settings.TEXT_SCALES.get(index));
        }
    }

    private static void nextTheme(Settings settings) {
        List<Palette> all = List.of(Palette.values());
        settings.palette().set(all.get((all.indexOf(settings.palette().get()) + 1) % all.size()));
    }
}
