package swlab.shell.ui.playground;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Side;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.ViewKeys;

/** The menus that choose how a run is drawn and stepped, and their keys. */
final class ViewMenus {
    private static final Messages TEXT = Messages.of(ViewMenus.class);

    private final Player player;
    private final ViewKeys keys;
    private final BooleanProperty panelOpen;

    ViewMenus(Settings settings, Player player, BooleanProperty panelOpen) {
        this.keys = new ViewKeys(settings, player);
        this.player = player;
        this.panelOpen = panelOpen;
    }

    MenuButton view(Supplier<List<MenuItem>> jumps) {
        MenuButton menu = Controls.menu("view", TEXT.get("view"), () -> {
            List<MenuItem> items = new ArrayList<>();
            player.stages()
                    .forEach(content -> items.add(Controls.choice(
                            content.title(), content == player.stage(), () -> player.showOnStage(content))));
            items.add(new SeparatorMenuItem());
            items.addAll(keys.items());
            items.add(Controls.check(TEXT.get("view.panel") + " (C)", panelOpen.get(), panelOpen::set));
            items.add(new SeparatorMenuItem());
            items.addAll(jumps.get());
            return items;
        });
        return Controls.explained(Controls.orIcon(Feather.EYE, menu), TEXT.get("view.help"));
    }

    HBox pace() {
        MenuButton unit = Controls.menu(
                "unit", "", () -> Stream.of(true, false).map(this::unitChoice).toList());
        unit.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> unitTitle(stepsByLine()), player.byLine(), player.options(), player.playback()));
        MenuButton speed = Controls.menu(
                "speed",
                "",
                () -> Player.SPEEDS.stream()
                        .map(each -> Controls.choice(
                                speedTitle(each),
                                player.speed().get() == each,
                                () -> player.speed().set(each)))
                        .toList());
        speed.textProperty().bind(player.speed().map(each -> TEXT.get("speed", speedTitle(each.doubleValue()))));
        Controls.explained(unit, TEXT.get("unit.help"));
        Controls.explained(speed, TEXT.get("speed.help"));
        unit.setPopupSide(Side.TOP);
        speed.setPopupSide(Side.TOP);
        return Controls.row(Controls.orIcon(Feather.LIST, unit), Controls.orIcon(Feather.FAST_FORWARD, speed));
    }

    List<Shortcut> shortcuts() {
        List<Shortcut> all = new ArrayList<>(keys.shortcuts());
        all.add(Shortcut.of(TEXT.get("view.panel"), () -> panelOpen.set(!panelOpen.get()), "C"));
        return all;
    }

    /** A chart shows whole operations. The choice of lines is kept for when the algorithms return. */
    private boolean stepsByLine() {
        return player.byLine().get() && player.stage() == StageContent.LANES;
    }

    private MenuItem unitChoice(boolean byLine) {
        MenuItem item = Controls.choice(
                unitTitle(byLine),
                stepsByLine() == byLine,
                () -> player.byLine().set(byLine));
        item.setDisable(byLine && player.stage() != StageContent.LANES);
        return item;
    }

    private static String unitTitle(boolean byLine) {
        return TEXT.get(byLine ? "unit.line" : "unit.operation");
    }

    private static String speedTitle(double speed) {
        return (speed == 0.25 ? "¼" : speed == 0.5 ? "½" : Long.toString(Math.round(speed))) + "×";
    }
}
