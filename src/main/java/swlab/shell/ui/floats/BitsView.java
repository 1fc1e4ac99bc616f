package swlab.shell.ui.floats;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.picture.Picture;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.floats.Addition;
import swlab.engine.playback.floats.Additions;
import swlab.engine.playback.floats.BitPicture;
import swlab.engine.playback.floats.Errors;
import swlab.engine.text.Messages;
import swlab.engine.value.Value;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.player.Player;

/** The followed lane's additions in the current operation, one at a time, bit by bit. */
final class BitsView extends VBox {
    private static final Messages TEXT = Messages.of(BitsView.class);
    private static final int MOST_ADDITIONS = 1_000;

    private final Player player;
    private final PictureView picture;
    private final Label equation = Controls.text("", "mono");
    private final Label explanation = Controls.text("");
    private final Label place = Controls.text("", "muted");
    private final BooleanProperty several = new SimpleBooleanProperty();
    private List<Addition> additions = List.of();
    private int index;

    BitsView(App app, Player player, ObservableValue<Optional<Errors>> errors) {
        this.player = player;
        Settings settings = app.settings();
        getStyleClass().add("column");
        equation.setId("equation");
        explanation.setId("bits-explanation");

        picture = new PictureView(settings);
        picture.setId("bits");
        picture.prefHeightProperty().bind(settings.textScale().multiply(100));
        picture.setMinHeight(USE_PREF_SIZE);
        picture.setLeastSize(220, 80);
        picture.managedProperty().bind(picture.visibleProperty());
        picture.setDrawing((width, height) -> shown().map(addition -> BitPicture.draw(
                        addition, width, height, settings.textScale().get()))
                .orElse(Picture.EMPTY));
        HBox chooser = Controls.row(turner("previous", "‹", -1), place, turner("next", "›", 1));
        Controls.showWhen(chooser, several);
        Addition classic = new Addition(new Value.Real(0.1), new Value.Real(0.2), false);
        Button enlarge = Controls.iconButton(
                "bits-open",
                Feather.MAXIMIZE_2,
                TEXT.get("enlarge"),
                () -> app.showSheet(TEXT.get("sheet"), new BitSheet(settings, shown().orElse(classic))));
        getChildren()
                .addAll(
                        new ResultList(settings, player, errors),
                        Controls.row(equation, Controls.spacer(), enlarge),
                        picture,
                        explanation,
                        chooser);
        picture.setCursor(Cursor.HAND);
        picture.setOnMouseClicked(event -> enlarge.fire());
        Controls.whileShown(this, this::update, player.frame(), player.lane());
    }

    private Button turner(String name, String arrow, int by) {
        Button button =
                Controls.button("addition-" + name, arrow, () -> show(Math.floorMod(index + by, additions.size())));
        button.setAccessibleText(TEXT.get(name));
        return Controls.explained(button, TEXT.get(name));
    }

    /** Between lines it is the addition just made; once the operation is done, the one that did the damage. */
    private void update() {
        LaneFrame<?> lane = player.frame().get().lanes().get(player.lane().get());
        additions = Additions.of(lane, MOST_ADDITIONS);
        several.set(additions.size() > 1);
        show(
                lane.done()
                        ? Additions.telling(additions)
                                .map(additions::lastIndexOf)
                                .orElse(-1)
                        : additions.size() - 1);
    }

    private void show(int chosen) {
        index = chosen;
        place.setText(TEXT.get("place", index + 1, additions.size()));
        equation.setText(shown().map(Addition::text).orElse(""));
        explanation.setText(shown().map(Addition::explanation).orElse(TEXT.get("noAddition")));
        picture.setVisible(shown().filter(Addition::isFinite).isPresent());
        picture.setAccessibleText(equation.getText() + ". " + explanation.getText());
        picture.redraw();
    }

    private Optional<Addition> shown() {
        return index >= 0 && index < additions.size() ? Optional.of(additions.get(index)) : Optional.empty();
    }
}
