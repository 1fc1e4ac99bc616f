package swlab.shell.ui.code;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.feature.code.picture.CodeFrame;
import swlab.feature.code.picture.CodeRun;
import swlab.feature.code.picture.GrowthChart;
import swlab.feature.code.picture.Structure;
import swlab.feature.code.problem.Problem;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.CaptionView;

/** The side of the screen that shows things: the problem's example at first, and then a run or the chart of a slow solution. */
final class RunPane extends BorderPane {
    private static final Messages TEXT = Messages.of(RunPane.class);

    private final App app;
    private final Consumer<String> onInput;
    private final ReadOnlyObjectWrapper<Optional<CodeFrame>> frame = new ReadOnlyObjectWrapper<>(Optional.empty());

    /** The user's corrections of our guesses, which hold until the problem or the language changes. */
    private final Map<String, Structure> overruled = new HashMap<>();

    private @Nullable RunView view;

    RunPane(App app, Consumer<String> onInput) {
        this.app = app;
        this.onInput = onInput;
        setMinSize(0, 0);
    }

    /** The step on show, while a run is. */
    ReadOnlyObjectProperty<Optional<CodeFrame>> frame() {
        return frame.getReadOnlyProperty();
    }

    /** Empty unless a run is on show. */
    Optional<RunView> shown() {
        return Optional.ofNullable(view).filter(each -> each.equals(getCenter()));
    }

    void pause() {
        shown().ifPresent(each -> each.stepper().pause());
    }

    void invite(Problem problem) {
        overruled.clear();
        replaceRun(Controls.styled(
                new VBox(
                        Controls.text(TEXT.get("invitation.example"), "muted"),
                        Controls.text(problem.describe(problem.example()), "mono"),
                        Controls.text(TEXT.get("invitation.answer"), "muted"),
                        Controls.text(problem.describe(problem.expected(problem.example())), "mono", "good"),
                        Controls.text(""),
                        Controls.text(TEXT.get("invitation", Shortcut.name(CodeTrial.RUN_KEY)))),
                "invitation"));
    }

    void show(GrowthChart chart) {
        Settings settings = app.settings();
        PictureView picture = Controls.growing(new PictureView(settings));
        picture.setId("growth-chart");
        picture.setPrefSize(0, 0);
        picture.setAccessibleText(chart.caption());
        picture.setDrawing((width, height) ->
                chart.draw(width, height, settings.textScale().get()));
        VBox page = new VBox(picture);
        CaptionView caption = new CaptionView(
                settings, new SimpleStringProperty(chart.caption()), RunView.captionSize(settings, page));
        page.getChildren().add(Controls.styled(new VBox(caption), "caption-box"));
        replaceRun(page);
    }

    RunView show(CodeRun run, Position position) {
        RunView shown = view;
        if (shown == null) {
            shown = new RunView(app, run, onInput, this::overrule);
            shown.stepper().frame().addListener((property, old, now) -> frame.set(Optional.of(now)));
            view = shown;
        }
        setCenter(shown);
        shown.load(run.drawing(overruled), position);
        return shown;
    }

    private void overrule(Structure choice) {
        overruled.put(choice.name(), choice);
        shown().ifPresent(each -> show(each.run(), each.stepper().position()));
    }

    private void replaceRun(VBox page) {
        pause();
        setCenter(page);
        frame.set(Optional.empty());
    }
}
