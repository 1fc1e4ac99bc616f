package swlab.shell.ui.cost;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import swlab.engine.lane.Algorithm;
import swlab.engine.playback.Costs;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Run;
import swlab.engine.playback.cost.HardInput;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Scroller;
import swlab.shell.ui.kit.Tabs;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.Workspace;

/** What each lane has cost so far, as counts or as coins, with inputs that make it cost more. */
public final class CostPanel extends Scroller {
    private static final Messages TEXT = Messages.of(CostPanel.class);

    private final App app;
    private final Workspace workspace;
    private final FlowPane inputs = Controls.flow();
    private List<Algorithm> offeredFor = List.of();

    public CostPanel(App app, Workspace workspace) {
        this.app = app;
        this.workspace = workspace;
        setId("cost-panel");
        setFitToWidth(true);
        // A bar that came and went would shift the charts under the pointer.
        setVbarPolicy(ScrollBarPolicy.ALWAYS);
        Controls.addStyles(this, CostPanel.class, "cost.css");
        Player player = workspace.player();
        Node counts = Controls.column(new CountsView(player), new StageButton(player, StageContent.COST));
        VBox detail = new VBox(counts);
        Tabs<Node> views = new Tabs<>(chosen -> detail.getChildren().setAll(chosen));
        views.add(counts, "cost-counts", TEXT.get("tab.counts"));
        views.add(
                Controls.column(new CoinsView(app.settings(), player), new StageButton(player, StageContent.COINS)),
                "cost-coins",
                TEXT.get("tab.coins"));
        views.mark(counts);
        setContent(Controls.styled(
                Controls.column(views, detail, Controls.text(TEXT.get("inputs"), "strong"), inputs), "cost-panel"));
        Controls.whileShown(this, this::offerInputs, workspace.player().playback());
    }

    /** The buttons stay while the lanes do, so that the one just pressed keeps the focus. */
    private void offerInputs() {
        List<Algorithm> algorithms =
                workspace.playback().runs().stream().map(Run::algorithm).toList();
        if (!algorithms.equals(offeredFor)) {
            offeredFor = algorithms;
            inputs.getChildren()
                    .setAll(HardInput.all(algorithms).stream()
                            .map(input -> Controls.button("input-" + input.id(), input.title(), () -> open(input)))
                            .toList());
        }
    }

    /** Opens at the end, where the counts cover the whole input. */
    private void open(HardInput input) {
        Playback current = workspace.playback();
        workspace.open(() -> input.forPlayground(current), Position.after(Operations.LIMIT), null);
        if (input instanceof HardInput.Worst worst) {
            workspace.afterwards(() -> {
                if (!workspace.playback().equals(current)) {
                    offerCostliest(worst.target());
                }
            });
        }
    }

    private void offerCostliest(Algorithm target) {
        Playback run = workspace.playback();
        int lane = run.runs().stream().map(Run::algorithm).toList().indexOf(target);
        if (lane < 0) {
            return;
        }
        Costs costs = run.runs().get(lane).costs();
        int costliest = costs.costliest(run.operations().count());
        if (costliest == 0) {
            return;
        }
        String what = run.frame(Position.after(costliest)).lanes().get(lane).summary();
        app.tell(
                TEXT.get(
                        "costliest",
                        Messages.count(costliest),
                        target.work(costs.work(costliest)),
                        what,
                        target.title()),
                new App.Offer(TEXT.get("costliest.go"), () -> {
                    if (workspace.playback().equals(run)) {
                        workspace.player().lane().set(lane);
                        workspace.player().seek(Position.after(costliest - 1));
                    }
                }));
    }
}
