package swlab.shell.ui.playground;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.player.CaptionView;
import swlab.shell.ui.player.Player;

/** The caption. At the start of a run it says how to begin, and offers a first-time user the first lesson. */
final class CaptionBar extends HBox {
    private static final Messages TEXT = Messages.of(CaptionBar.class);
    private static final String FIRST_LESSON = "01-windows";

    CaptionBar(App app, Player player, Region page) {
        Settings settings = app.settings();
        getStyleClass().add("caption-box");
        // Larger than other text, as far as the page has room for two such lines.
        DoubleBinding size = Bindings.createDoubleBinding(
                () -> Math.max(settings.em(), Math.min(Math.max(20, page.getHeight() / 44), page.getWidth() / 50)),
                settings.textScale(),
                page.widthProperty(),
                page.heightProperty());
        CaptionView caption = new CaptionView(
                settings, Bindings.createStringBinding(() -> words(player), player.frame(), player.caption()), size);
        caption.setPrefWidth(0);
        HBox offer = offer(app);
        Controls.showWhen(
                offer,
                Bindings.createBooleanBinding(
                        () -> settings.newcomer().get() && atStart(player), settings.newcomer(), player.frame()));
        getChildren().addAll(Controls.growing(caption), offer);
    }

    private static HBox offer(App app) {
        Runnable answered = () -> app.settings().newcomer().set(false);
        Button accept = Controls.button("first-lesson", TEXT.get("newcomer"), () -> {
            answered.run();
            app.openLesson(FIRST_LESSON);
        });
        Button decline = Controls.iconButton("first-lesson-no", Feather.X, TEXT.get("newcomer.no"), answered);
        return Controls.styled(
                Controls.row(
                        Controls.explained(
                                Controls.styled(accept, "accent", "button-outlined"), TEXT.get("newcomer.help")),
                        Controls.styled(decline, "flat")),
                "offer");
    }

    private static boolean atStart(Player player) {
        return player.frame().get().position().equals(Position.START);
    }

    private static String words(Player player) {
        if (!atStart(player)) {
            return player.caption().get();
        }
        Playback run = player.frame().get().playback();
        String title = run.scenario().title();
        return Examples.introduction(run.scenario())
                .orElseGet(() -> (title.isBlank() ? "" : title + (title.matches(".*[.?!]") ? " " : ". "))
                        + TEXT.get(run.operations().count() == 0 ? "welcome.empty" : "welcome"));
    }
}
