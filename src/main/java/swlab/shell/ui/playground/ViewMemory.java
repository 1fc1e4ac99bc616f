package swlab.shell.ui.playground;

import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import swlab.engine.lane.ViewOptions;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.SharedChoices;

/** Keeps the view choices across restarts. Cost is the subject while the user asks for it, or has its panel open. */
final class ViewMemory {
    private final Player player;
    private final BooleanProperty asksForCost;
    private final ObservableValue<Boolean> costPanelShows;
    private boolean followingPanel;

    private ViewMemory(Settings settings, Player player, ObservableValue<Boolean> costPanelShows) {
        this.costPanelShows = costPanelShows;
        this.player = player;
        this.asksForCost = settings.flag("view.cost", false);
    }

    static void keep(Settings settings, Player player, ObservableValue<Boolean> costPanelShows) {
        ViewMemory memory = new ViewMemory(settings, player, costPanelShows);
        memory.keepDrawing(settings);
        costPanelShows.addListener((property, old, now) -> memory.followPanel());
        memory.followPanel();
        SharedChoices.keepSpeed(settings, player);
        BooleanProperty byLine = settings.flag("view.byLine", true);
        player.byLine().set(byLine.get());
        player.byLine().addListener((property, old, now) -> byLine.set(now));
    }

    private void keepDrawing(Settings settings) {
        BooleanProperty expressions = settings.flag("view.expressions", ViewOptions.DEFAULT.expressions());
        BooleanProperty upright = settings.flag("view.upright", ViewOptions.DEFAULT.upright());
        player.options()
                .set(player.options().get().withExpressions(expressions.get()).withUpright(upright.get()));
        player.options().addListener((property, old, now) -> {
            expressions.set(now.expressions());
            upright.set(now.upright());
            if (!followingPanel && old.cost() != now.cost()) {
                asksForCost.set(now.cost());
            }
        });
    }

    private void followPanel() {
        followingPanel = true;
        player.options().set(player.options().get().withCost(costPanelShows.getValue() || asksForCost.get()));
        followingPanel = false;
    }
}
