package swlab.shell.ui.player;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;

/** Back, Play and Step, and their keys. */
public final class Transport extends HBox {
    private static final Messages TEXT = Messages.of(Transport.class);

    public Transport(Stepper<?> player) {
        getStyleClass().add("row");
        Button start = Controls.iconButton("start", Feather.SKIP_BACK, TEXT.get("key.start"), player::toStart);
        Button back = Controls.explained(Controls.button("back", TEXT.get("back"), player::back), TEXT.get("key.back"));
        Button play = Controls.styled(Controls.primary("play", TEXT.get("play"), player::togglePlay), "play");
        Controls.explained(play, TEXT.get("key.play") + " (" + Shortcut.name("Space") + ")");
        Button step =
                Controls.explained(Controls.button("step", TEXT.get("step"), player::forward), TEXT.get("key.step"));
        player.playing().addListener((property, old, now) -> play.setText(TEXT.get(now ? "pause" : "play")));
        getChildren().addAll(start, Controls.orIcon(Feather.CHEVRON_LEFT, back), play, step);
    }

    public static List<Shortcut> shortcuts(Stepper<?> player) {
        return List.of(
                Shortcut.of(TEXT.get("key.play"), player::togglePlay, "Space"),
                Shortcut.of(TEXT.get("key.step"), player::forward, "Right"),
                Shortcut.of(TEXT.get("key.back"), player::back, "Left"),
                Shortcut.of(TEXT.get("key.nextOperation"), () -> player.forward(false), "Page Down", "Shift+Right"),
                Shortcut.of(TEXT.get("key.previousOperation"), () -> player.back(false), "Page Up", "Shift+Left"),
                Shortcut.of(TEXT.get("key.start"), player::toStart, "Home"),
                Shortcut.of(TEXT.get("key.end"), player::toEnd, "End"));
    }
}
