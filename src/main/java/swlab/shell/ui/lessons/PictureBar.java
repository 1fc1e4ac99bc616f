package swlab.shell.ui.lessons;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.Stepper;

/** The buttons under a page's picture. Where their words do not fit on one line, they show icons. */
final class PictureBar extends HBox {
    private static final Messages TEXT = Messages.of(PictureBar.class);
    private static final double EMS_FOR_WORDS = 42;

    private final Stepper<?> player;

    PictureBar(Settings settings, Stepper<?> player) {
        this.player = player;
        getStyleClass().addAll("row", "bar", "foot", "picture-bar");
        setMinWidth(0);
        Button play = worded(Controls.button("play", TEXT.get("play"), player::togglePlay), Feather.PLAY, "key.play");
        player.playing().addListener((property, old, now) -> {
            play.setText(TEXT.get(now ? "pause" : "play"));
            play.setGraphic(new FontIcon(now ? Feather.PAUSE : Feather.PLAY));
        });

        getChildren()
                .addAll(
                        Controls.iconButton("start", Feather.SKIP_BACK, TEXT.get("key.start"), player::toStart),
                        worded(
                                Controls.button("back", TEXT.get("back"), player::back),
                                Feather.CHEVRON_LEFT,
                                "key.back"),
                        play,
                        worded(
                                Controls.button("step", TEXT.get("step"), player::forward),
                                Feather.CHEVRON_RIGHT,
                                "key.step"));
        Runnable fit = () -> pseudoClassStateChanged(
                PseudoClass.getPseudoClass("narrow"), getWidth() < EMS_FOR_WORDS * settings.em());
        Controls.whileShown(this, fit, widthProperty(), settings.textScale());
    }

    /** Adds the buttons that only a scenario has a use for. */
    PictureBar forScenario(Runnable tryIt) {
        ToggleButton lines = worded(new ToggleButton(TEXT.get("byLine")), Feather.LIST, "byLine.about");
        lines.setId("by-line");
        lines.selectedProperty().bindBidirectional(player.byLine());
        getChildren()
                .addAll(
                        Controls.spacer(),
                        lines,
                        worded(Controls.button("try", TEXT.get("try"), tryIt), Feather.EXTERNAL_LINK, "try.about"));
        return this;
    }

    List<Shortcut> shortcuts() {
        return List.of(
                Shortcut.of(TEXT.get("key.step"), player::forward, "Right"),
                Shortcut.of(TEXT.get("key.back"), player::back, "Left"),
                Shortcut.of(TEXT.get("key.play"), this::playUnlessTyping, "Space"),
                Shortcut.of(TEXT.get("key.start"), player::toStart, "Home"),
                Shortcut.of(TEXT.get("key.end"), player::toEnd, "End"));
    }

    /** A stray space in front of an answer must not restart the picture that the question is about. */
    private void playUnlessTyping() {
        if (!(getScene().getFocusOwner() instanceof TextInputControl)) {
            player.togglePlay();
        }
    }

    private static <B extends ButtonBase> B worded(B button, Feather icon, String meaning) {
        button.setGraphic(new FontIcon(icon));
        return Controls.explained(Controls.styled(button, "worded"), TEXT.get(meaning));
    }
}
