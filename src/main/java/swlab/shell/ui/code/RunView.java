package swlab.shell.ui.code;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.feature.code.picture.CodeFrame;
import swlab.feature.code.picture.CodeRun;
import swlab.feature.code.picture.Structure;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.SpreadBar;
import swlab.shell.ui.player.CaptionView;
import swlab.shell.ui.player.ScrubberView;
import swlab.shell.ui.player.StageView;
import swlab.shell.ui.player.Stepper;
import swlab.shell.ui.player.Transport;

/** A recorded run to step through: its picture, caption and timeline, and a field for another input. */
final class RunView extends VBox {
    private static final Messages TEXT = Messages.of(RunView.class);
    private static final int PRINTED_LINES = 2;
    private static final double ROOM_FOR_BUTTONS_EMS = 29;

    private final Stepper<CodeFrame> stepper;
    private final StageView stage;
    private final TextField input = Controls.field("run-input", TEXT.get("input"), "");
    private final Label printed = Controls.styled(new Label(), "printed", "mono", "muted");
    private final Consumer<Structure> onOverruled;
    private CodeRun run;

    RunView(App app, CodeRun first, Consumer<String> onInput, Consumer<Structure> onOverruled) {
        Settings settings = app.settings();
        this.run = first;
        this.onOverruled = onOverruled;
        this.stepper = new Stepper<>(app, first);
        this.stage = Controls.growing(new StageView(settings, stepper));
        stage.setPrefSize(0, 0);
        stage.onSpotClicked(spot -> run.structures().stream()
                .filter(structure -> spot.key().endsWith(Structure.SPOT + structure.name()))
                .forEach(structure -> {
                    Point2D at = stage.onScreen(spot.bounds().x(), spot.bounds().bottom());
                    new ContextMenu(forms(structure).toArray(MenuItem[]::new))
                            .show(getScene().getWindow(), at.getX(), at.getY());
                }));
        printed.setId("printed");
        printed.managedProperty().bind(printed.visibleProperty());
        stepper.frame().addListener((property, old, now) -> printed.setText(lastLines(now.printed())));
        input.prefWidthProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.max(9 * settings.em(), getWidth() - ROOM_FOR_BUTTONS_EMS * settings.em()),
                        widthProperty(),
                        settings.textScale()));
        input.setOnAction(event -> onInput.accept(input.getText()));
        SpreadBar controls = new SpreadBar(
                Controls.row(
                        Controls.growing(input),
                        Controls.iconButton(
                                "run-on-input",
                                Feather.CORNER_DOWN_LEFT,
                                TEXT.get("input.run"),
                                () -> onInput.accept(input.getText()))),
                new Transport(stepper));
        getChildren()
                .addAll(
                        stage,
                        printed,
                        Controls.styled(
                                new VBox(new CaptionView(settings, stepper.caption(), captionSize(settings, this))),
                                "caption-box"),
                        new ScrubberView(settings, stepper),
                        Controls.styled(controls, "shaded"));
    }

    /** Larger than other text, as far as the view has room for two such lines. */
    static DoubleBinding captionSize(Settings settings, VBox view) {
        return Bindings.createDoubleBinding(
                () -> Math.max(settings.em() * 1.1, Math.min(28, view.getWidth() / 41)),
                settings.textScale(),
                view.widthProperty());
    }

    Stepper<CodeFrame> stepper() {
        return stepper;
    }

    CodeRun run() {
        return run;
    }

    void load(CodeRun next, Position position) {
        run = next;
        input.setText(next.submission().problem().describe(next.recording().input()));
        printed.setVisible(!next.frame(next.end()).printed().isEmpty());
        stepper.load(next, position);
    }

    void focusStage() {
        stage.requestFocus();
    }

    void focusInput() {
        input.requestFocus();
        input.selectAll();
    }

    /** The speed, and for each collection the ways to draw it. */
    List<MenuItem> viewItems() {
        List<MenuItem> items = new ArrayList<>();
        items.add(Controls.submenu(
                TEXT.get("speed"),
                Stepper.SPEEDS.stream()
                        .map(speed -> Controls.choice(
                                speed.toString().replaceFirst("\\.0$", "") + "×",
                                stepper.speed().get() == speed,
                                () -> stepper.speed().set(speed)))
                        .toList()));
        run.structures().forEach(each -> items.add(Controls.submenu(TEXT.get("drawAs", each.name()), forms(each))));
        return items;
    }

    private List<MenuItem> forms(Structure structure) {
        BiConsumer<Structure.Form, Boolean> choose =
                (form, indices) -> onOverruled.accept(structure.drawnAs(form, indices));
        List<MenuItem> items = new ArrayList<>(Stream.of(Structure.Form.values())
                .map(form -> Controls.choice(
                        form.title(), form == structure.form(), () -> choose.accept(form, structure.holdsIndices())))
                .toList());
        items.add(new SeparatorMenuItem());
        items.add(Controls.check(
                TEXT.get("drawAs.indices"), structure.holdsIndices(), on -> choose.accept(structure.form(), on)));
        return items;
    }

    private static String lastLines(String text) {
        List<String> lines = text.lines().toList();
        return TEXT.get(
                "printed", String.join("\n", lines.subList(Math.max(0, lines.size() - PRINTED_LINES), lines.size())));
    }
}
