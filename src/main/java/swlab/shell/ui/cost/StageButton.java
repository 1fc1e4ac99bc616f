package swlab.shell.ui.cost;

import javafx.scene.control.Button;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.player.Player;

/** Puts a panel's chart on the stage, or takes it off again. */
public final class StageButton extends Button {
    private static final Messages TEXT = Messages.of(StageButton.class);

    public StageButton(Player player, StageContent content) {
        setId("on-stage-" + content.id());
        setMinWidth(USE_PREF_SIZE);
        setOnAction(event -> player.showOnStage(player.stage() == content ? StageContent.LANES : content));
        Controls.explained(this, content.about());
        Controls.whileShown(
                this,
                () -> setText(TEXT.get(player.stage() == content ? "stage.leave" : "stage.take")),
                player.options(),
                player.playback());
    }
}
