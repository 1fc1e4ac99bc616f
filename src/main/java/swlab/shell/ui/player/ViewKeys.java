package swlab.shell.ui.player;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import javafx.scene.control.MenuItem;
import swlab.engine.lane.ViewOptions;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Shortcut;

/** The keys that change how a run is drawn and stepped. They are the same in the playground and in Present. */
public record ViewKeys(Settings settings, Player player) {
    private static final Messages TEXT = Messages.of(ViewKeys.class);

    /** A way of drawing that is either on or off. */
    private record Toggle(
            String id, String key, Predicate<ViewOptions> isOn, BiFunction<ViewOptions, Boolean, ViewOptions> set) {}

    private static final List<Toggle> TOGGLES = List.of(
            new Toggle("view.expressions", "E", ViewOptions::expressions, ViewOptions::withExpressions),
            new Toggle("view.bars", "U", options -> !options.upright(), (options, on) -> options.withUpright(!on)),
            new Toggle("view.cost", "O", ViewOptions::cost, ViewOptions::withCost));

    public List<Shortcut> shortcuts() {
        List<Shortcut> keys = new ArrayList<>(pace());
        TOGGLES.forEach(toggle -> keys.add(Shortcut.of(TEXT.get(toggle.id()), () -> flip(toggle), toggle.key())));
        keys.add(Shortcut.of(TEXT.get("key.stage"), player::nextStage, "V"));
        keys.add(Shortcut.of(TEXT.get("key.lane"), this::followNextLane, "K"));
        keys.add(Shortcut.of(TEXT.get("key.language"), () -> SharedChoices.nextCodeLanguage(settings), "Y"));
        return keys;
    }

    /** The ways of drawing, for a menu. */
    public List<MenuItem> items() {
        return TOGGLES.stream()
                .map(toggle -> Controls.check(
                        TEXT.get(toggle.id()) + " (" + toggle.key() + ")",
                        toggle.isOn().test(player.options().get()),
                        unused -> flip(toggle)))
                .toList();
    }

    private List<Shortcut> pace() {
        return List.of(
                Shortcut.of(
                        TEXT.get("key.unit"),
                        () -> player.byLine().set(!player.byLine().get()),
                        "L"),
                Shortcut.of(TEXT.get("key.faster"), () -> changeSpeed(1), "F"),
                Shortcut.of(TEXT.get("key.slower"), () -> changeSpeed(-1), "S"));
    }

    private void flip(Toggle toggle) {
        ViewOptions now = player.options().get();
        player.options().set(toggle.set().apply(now, !toggle.isOn().test(now)));
    }

    private void followNextLane() {
        player.lane()
                .set((player.lane().get() + 1) % player.playback().get().runs().size());
    }

    private void changeSpeed(int steps) {
        int index = Player.SPEEDS.indexOf(player.speed().get()) + steps;
        player.speed().set(Player.SPEEDS.get(Math.max(0, Math.min(Player.SPEEDS.size() - 1, index))));
    }
}
