package swlab.shell.ui.playground;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Side;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.lane.ViewOptions;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.Player;

/** The menus that choose how a run is drawn and stepped, and their keys. */
final class ViewMenus {
    private static final Messages TEXT = Messages.of(ViewMenus.class);

    private final Player player;
    private final BooleanProperty panelOpen;

    ViewMenus(Player player, BooleanProperty panelOpen) {
        this.player = player;
        this.panelOpen = panelOpen;
    }

    MenuButton view(Supplier<List<MenuItem>> jumps) {
        return Controls.menu("view", TEXT.get("view"), () -> {
            ViewOptions now = player.options().get();
            List<MenuItem> items = new ArrayList<>(List.of(
                    Controls.check(
                            TEXT.get("view.expressions"),
                            now.expressions(),
                            on -> player.options().set(now.withExpressions(on))),
                    Controls.check(
                            TEXT.get("view.bars"),
                            !now.upright(),
                            on -> player.options().set(now.withUpright(!on))),
                    Controls.check(
                            TEXT.get("view.cost"),
                            now.cost(),
                            on -> player.options().set(now.withCost(on))),
                    Controls.check(TEXT.get("view.panel"), panelOpen.get(), panelOpen::set),
                    new SeparatorMenuItem()));
            items.addAll(jumps.get());
            return items;
        });
    }

    HBox pace() {
        MenuButton unit = Controls.menu(
                "unit",
                "",
                () -> Stream.of(true, false)
                        .map(byLine -> Controls.choice(
                                unitTitle(byLine),
                                player.byLine().get() == byLine,
                                () -> player.byLine().set(byLine)))
                        .toList());
        unit.textProperty().bind(player.byLine().map(ViewMenus::unitTitle));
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
        unit.setPopupSide(Side.TOP);
        speed.setPopupSide(Side.TOP);
        return Controls.row(Controls.orIcon(Feather.LIST, unit), Controls.orIcon(Feather.FAST_FORWARD, speed));
    }

    List<Shortcut> shortcuts() {
        return List.of(
                Shortcut.of(
                        TEXT.get("key.unit"),
                        () -> player.byLine().set(!player.byLine().get()),
                        "L"),
                Shortcut.of(TEXT.get("key.faster"), () -> changeSpeed(1), "F"),
                Shortcut.of(TEXT.get("key.slower"), () -> changeSpeed(-1), "S"),
                Shortcut.of(
                        TEXT.get("view.expressions"),
                        () -> change(now -> now.withExpressions(!now.expressions())),
                        "E"),
                Shortcut.of(TEXT.get("view.bars"), () -> change(now -> now.withUpright(!now.upright())), "U"),
                Shortcut.of(
                        TEXT.get("key.lane"),
                        () -> player.lane()
                                .set((player.lane().get() + 1)
                                        % player.playback().get().runs().size()),
                        "K"),
                Shortcut.of(TEXT.get("view.panel"), () -> panelOpen.set(!panelOpen.get()), "C"));
    }

    private void change(UnaryOperator<ViewOptions> change) {
        player.options().set(change.apply(player.options().get()));
    }

    private void changeSpeed(int steps) {
        int index = Player.SPEEDS.indexOf(player.speed().get()) + steps;
        player.speed().set(Player.SPEEDS.get(Math.max(0, Math.min(Player.SPEEDS.size() - 1, index))));
    }

    private static String unitTitle(boolean byLine) {
        return TEXT.get(byLine ? "unit.line" : "unit.operation");
    }

    private static String speedTitle(double speed) {
        return (speed == 0.25 ? "¼" : speed == 0.5 ? "½" : Long.toString(Math.round(speed))) + "×";
    }
}
