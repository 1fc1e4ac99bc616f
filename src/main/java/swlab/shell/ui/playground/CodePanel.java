package swlab.shell.ui.playground;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import swlab.engine.lane.Listing;
import swlab.engine.playback.Run;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.player.CodeView;
import swlab.shell.ui.player.Player;

/** The listing, with the choice of pseudocode or Java and of the lane to follow. */
final class CodePanel extends VBox {
    private static final Messages TEXT = Messages.of(CodePanel.class);

    private final CodeView code;
    private final ReadOnlyBooleanProperty showsJava;

    CodePanel(Player player) {
        code = Controls.growing(new CodeView(player));
        ToggleButton pseudocode = Controls.styled(new ToggleButton(TEXT.get("code.pseudo")), "small");
        ToggleButton java = Controls.styled(new ToggleButton("Java"), "small");
        java.setId("code-java");
        SegmentedButton language = new SegmentedButton(pseudocode, java);
        pseudocode.setSelected(true);
        language.getToggleGroup().selectedToggleProperty().addListener((property, old, now) -> {
            if (now == null) {
                old.setSelected(true);
            }
        });
        code.language().bind(java.selectedProperty().map(on -> on ? Listing.JAVA : Listing.PSEUDOCODE));
        showsJava = java.selectedProperty();
        MenuButton lane = Controls.styled(Controls.menu("code-lane", "", () -> laneItems(player)), "small");
        lane.setAccessibleHelp(TEXT.get("key.lane"));
        lane.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> player.frame()
                                .get()
                                .speaker(player.lane().get())
                                .algorithm()
                                .title(),
                        player.frame(),
                        player.lane()));
        Controls.showWhen(lane, player.playback().map(run -> run.runs().size() > 1));
        getChildren().addAll(Controls.styled(Controls.flow(language, lane), "code-choices"), code);
    }

    ReadOnlyBooleanProperty java() {
        return showsJava;
    }

    private static List<MenuItem> laneItems(Player player) {
        List<Run<?>> tracks = player.playback().get().runs();
        return IntStream.range(0, tracks.size())
                .mapToObj(i -> Controls.choice(
                        tracks.get(i).algorithm().title(),
                        player.lane().get() == i,
                        () -> player.lane().set(i)))
                .toList();
    }
}
