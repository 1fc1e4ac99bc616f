package swlab.shell.ui.player;

import java.util.Comparator;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.layout.HBox;
import swlab.engine.playback.Position;
import swlab.engine.playback.floats.Additions;
import swlab.engine.playback.floats.Gallery;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Tabs;

/** A row that goes under the stage while a chart is, or was, on it: one click for each thing that the stage can show. */
public final class StageSwitch extends HBox {
    private static final Messages TEXT = Messages.of(StageSwitch.class);

    private final Player player;
    private final Button prices;
    private final Scenario ofPrices = Gallery.PRICES.scenario();
    private Tabs<StageContent> tabs;
    private List<StageContent> offered = List.of();

    public StageSwitch(Workspace workspace) {
        player = workspace.player();
        tabs = new Tabs<>(this::show);
        prices = Controls.button("stage-prices", TEXT.get("prices"), () -> {
            workspace.open(() -> ofPrices.withTitle(TEXT.get("prices.title")), Position.START, null);
            workspace.afterwards(player::togglePlay);
            // This button is about to vanish, and would hand the focus to whatever follows it.
            tabs.getChildren().get(0).requestFocus();
        });
        Controls.explained(prices, TEXT.get("prices.about"));
        setId("stage-switch");
        setAlignment(Pos.CENTER_LEFT);
        setPadding(new Insets(0, 12, 2, 8));
        setMinWidth(0);
        managedProperty().bind(visibleProperty());
        prices.managedProperty().bind(prices.visibleProperty());
        getChildren().addAll(tabs, Controls.spacer(), prices);
        player.playback().addListener((property, old, now) -> update());
        player.options().addListener((property, old, now) -> update());
        update();
    }

    /** The bits of a step that rounds nothing teach little, so they open on the nearest step that does. */
    private void show(StageContent content) {
        if (content == StageContent.BITS) {
            Additions.nearestRounding(
                            player.frame().get().playback(),
                            player.lane().get(),
                            player.position().operation())
                    .ifPresent(operation -> player.seek(Position.after(operation)));
        }
        player.showOnStage(content);
    }

    private void update() {
        Scenario scenario = player.frame().get().playback().scenario();
        boolean drift = scenario.stage() == StageContent.DRIFT;
        setVisible(scenario.stage() != StageContent.LANES || player.stage() != StageContent.LANES);
        prices.setVisible(drift && player.frame().get().playback().operations().count() < 1_000);
        // The drift comes first where it is the subject, and cost has no place there until it is asked for.
        List<StageContent> wanted = player.stages().stream()
                .filter(content ->
                        !drift || !content.isAboutCost() || player.stage().isAboutCost())
                .sorted(Comparator.comparing(content -> content != scenario.stage()))
                .toList();
        if (!wanted.equals(offered)) {
            offered = wanted;
            tabs = new Tabs<>(this::show);
            for (StageContent content : wanted) {
                tabs.add(content, "stage-" + content.id(), content.title());
                Controls.explained((Control) tabs.getChildren().get(wanted.indexOf(content)), content.about());
            }
            getChildren().set(0, tabs);
        }
        tabs.mark(player.stage());
    }
}
