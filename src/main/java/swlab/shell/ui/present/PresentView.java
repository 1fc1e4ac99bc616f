package swlab.shell.ui.present;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Playback;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.player.CaptionView;
import swlab.shell.ui.player.CodeView;
import swlab.shell.ui.player.StageView;
import swlab.shell.ui.player.Stepper;

/** Picture, caption and perhaps code, as large as the screen allows. Its controls show only while the mouse moves. */
public final class PresentView extends StackPane {
    private static final Messages TEXT = Messages.of(PresentView.class);
    private static final double CAPTION_SHARE = 0.12;

    private final App app;
    private final Presenter presenter;
    private final Runnable leave;
    private final BooleanProperty showsCode = new SimpleBooleanProperty();
    private final TextField field = Controls.field("room-value", TEXT.get("take"), TEXT.get("take.prompt"));

    public PresentView(App app, Talk talk, Runnable leave, Runnable showShortcuts) {
        this.app = app;
        this.presenter = new Presenter(app, talk);
        this.leave = leave;
        showsCode.set(presenter.isRecording());
        setId("presenting");
        Controls.addStyles(this, PresentView.class, "present.css");
        Region curtain = Controls.styled(new Region(), "curtain");
        curtain.visibleProperty().bind(presenter.blank());
        curtain.setOnMouseClicked(event -> presenter.next());
        getChildren().addAll(content(), status(), controls(showShortcuts), valueField(), curtain);
        addEventFilter(KeyEvent.KEY_TYPED, typed -> {
            if (!field.isVisible() && typed.getCharacter().matches("[0-9\\[-]")) {
                askForValue();
                field.appendText(typed.getCharacter());
                typed.consume();
            }
        });
    }

    public List<Shortcut> shortcuts() {
        Stepper<?> player = presenter.player();
        Set<String> forScenarios = Stream.of("ask", "take", "return", "byLine", "nextOperation", "previousOperation")
                .map(TEXT::get)
                .collect(Collectors.toSet());
        return Stream.of(
                        Shortcut.of(
                                TEXT.get("next"), () -> turn(presenter::next), "Page Down", "Right", "Space", "Down"),
                        Shortcut.of(
                                TEXT.get("previous"),
                                () -> turn(presenter::previous),
                                "Page Up",
                                "Left",
                                "Backspace",
                                "Up"),
                        Shortcut.of(TEXT.get("nextOperation"), () -> presenter.next(false), "Shift+Right"),
                        Shortcut.of(TEXT.get("previousOperation"), () -> presenter.previous(false), "Shift+Left"),
                        Shortcut.of(TEXT.get("blank"), () -> toggle(presenter.blank()), "B", "Period"),
                        Shortcut.of(TEXT.get("ask"), () -> toggle(presenter.asksTheRoom()), "A"),
                        Shortcut.of(TEXT.get("take"), this::askForValue, "Enter"),
                        Shortcut.of(TEXT.get("return"), presenter::returnToScript, "R"),
                        Shortcut.of(TEXT.get("code"), () -> toggle(showsCode), "C"),
                        Shortcut.of(TEXT.get("byLine"), () -> toggle(player.byLine()), "L"),
                        Shortcut.of(TEXT.get("mark"), presenter::toggleBookmark, "M"),
                        Shortcut.of(TEXT.get("toMark"), presenter::toBookmark, "N"),
                        Shortcut.of(TEXT.get("start"), () -> presenter.jump(player::toStart), "Home"),
                        Shortcut.of(TEXT.get("end"), () -> presenter.jump(player::toEnd), "End"),
                        Shortcut.of(
                                TEXT.get("leave"),
                                () -> (field.isVisible() ? (Runnable) this::closeField : leave).run(),
                                "Esc"))
                .filter(key -> !presenter.isRecording() || !forScenarios.contains(key.meaning()))
                .toList();
    }

    /** Tells the talk's owner where it stood. */
    public void end() {
        presenter.end();
    }

    private VBox content() {
        Settings settings = app.settings();
        DoubleBinding unit = Bindings.createDoubleBinding(
                () -> Math.max(0.7, Math.min(getWidth() / 1024, getHeight() / 768)), widthProperty(), heightProperty());
        ObservableValue<Boolean> hasRun = presenter.slide().map(slide -> slide.playback() != null);
        ObservableValue<Boolean> hasPicture =
                presenter.slide().map(slide -> slide.playback() != null || slide.figure() != null);
        SlideFigure figure = Controls.growing(new SlideFigure(presenter.slide()));
        figure.setOnMouseClicked(event -> presenter.next());
        StageView stage = Controls.growing(new StageView(settings, presenter.player()));
        stage.setOnMouseClicked(event -> (event.getButton() == MouseButton.PRIMARY
                        ? (Runnable) presenter::next
                        : (Runnable) presenter::previous)
                .run());
        stage.setPrefSize(0, 0);
        CodeView code = new CodeView(presenter.player());
        ObservableValue<Dimension2D> extent = code.extent();
        code.styleProperty()
                .bind(Bindings.createStringBinding(
                        () -> "-fx-font-size: " + codeSize(code, extent.getValue(), unit.get()) + "px",
                        unit,
                        extent,
                        code.widthProperty(),
                        code.heightProperty()));
        code.prefWidthProperty().bind(unit.multiply(presenter.isRecording() ? 540 : 390));
        code.setMinSize(USE_PREF_SIZE, 0);
        code.setPrefHeight(0);
        Controls.showWhen(code, showsCode);
        HBox picture = Controls.growing(new HBox(stage, code));
        CaptionView caption = new CaptionView(settings, presenter.caption(), unit.multiply(30));
        Controls.showWhen(picture, hasRun);
        Controls.showWhen(caption, hasRun);

        PictureView words = new PictureView(settings);
        words.setId("slide-text");
        words.setDrawing((width, height) -> {
            Sketch sketch = new Sketch(width, height);
            SlideText.draw(
                    sketch,
                    sketch.area()
                            .inset(hasPicture.getValue() ? 20 : width * 0.06, hasPicture.getValue() ? 4 : height * 0.1),
                    presenter.slide().get().text(),
                    unit.get() * (hasPicture.getValue() ? 26 : 40));
            return sketch.finish();
        });
        words.setOnMouseClicked(event -> presenter.next());
        words.accessibleTextProperty().bind(presenter.slide().map(Talk.Slide::text));
        words.prefHeightProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> hasPicture.getValue() ? heightAbovePicture(unit.get()) : getHeight(),
                        presenter.slide(),
                        unit,
                        widthProperty(),
                        heightProperty()));
        presenter.slide().addListener((property, old, now) -> words.redraw());
        Controls.showWhen(words, presenter.slide().map(slide -> !slide.text().isBlank()));
        return Controls.styled(new VBox(words, figure, picture, caption), "slide");
    }

    /** A long listing shrinks to fit, as far as it can still be read; a clicker cannot scroll. */
    private static int codeSize(CodeView code, Dimension2D ems, double unit) {
        double fitting = Math.min(code.getWidth() / ems.getWidth(), code.getHeight() / ems.getHeight());
        return (int) Math.max(13 * unit, Math.min(19 * unit, fitting));
    }

    /** Short texts all get the same height, so that the picture stays still. */
    private double heightAbovePicture(double unit) {
        double needed = SlideText.height(presenter.slide().get().text(), getWidth() - 40, unit * 26) + 10;
        return Math.min(getHeight() / 3, Math.max(unit * 112, needed));
    }

    /** Remarks go in the top corners, where they cover none of the values. */
    private Region status() {
        Label remark = Controls.styled(new Label(), "remark");
        remark.setId("talk-remark");
        remark.textProperty().bind(presenter.remark());
        Controls.showWhen(remark, presenter.remark().isNotEmpty());
        Label offScript = Controls.styled(new Label(TEXT.get("offScript")), "off-script");
        Controls.showWhen(offScript, presenter.offScript());
        HBox status = new HBox(offScript, Controls.growing(new Region()), remark);
        status.setMouseTransparent(true);
        return status;
    }

    private Region controls(Runnable showShortcuts) {
        TalkControls controls = new TalkControls(
                this,
                presenter,
                Controls.iconButton("talk-back", Feather.CHEVRON_LEFT, TEXT.get("previous"), presenter::previous),
                Controls.iconButton("talk-next", Feather.CHEVRON_RIGHT, TEXT.get("next"), presenter::next),
                toggleButton("talk-ask", TEXT.get("ask") + " (A)", presenter.asksTheRoom()),
                Controls.button("talk-take", TEXT.get("take.short") + " (Enter)", this::askForValue),
                toggleButton("talk-code", TEXT.get("code.short") + " (C)", showsCode),
                Controls.button("talk-keys", TEXT.get("keys") + " (F1)", showShortcuts),
                Controls.button("talk-leave", TEXT.get("leave") + " (Esc)", leave));
        if (presenter.isRecording()) {
            controls.getChildren()
                    .removeIf(button -> Set.of("talk-ask", "talk-take").contains(button.getId()));
        }
        overCaption(controls);
        return controls;
    }

    /** What comes and goes covers the caption, and never the values. */
    private void overCaption(Region passing) {
        setAlignment(passing, Pos.BOTTOM_CENTER);
        passing.prefHeightProperty().bind(heightProperty().multiply(CAPTION_SHARE));
        passing.setMaxHeight(USE_PREF_SIZE);
    }

    private TextField valueField() {
        field.setVisible(false);
        overCaption(field);
        // Under a sheet the caption would show through it.
        field.disabledProperty().addListener((property, old, now) -> field.setVisible(false));
        field.setOnAction(event -> {
            String typed = field.getText();
            if (typed.isBlank()) {
                closeField();
                return;
            }
            Runnable reopen = () -> {
                askForValue();
                field.appendText(typed);
            };
            closeField();
            try {
                presenter.take(typed, reopen);
            } catch (BadInput complaint) {
                reopen.run();
                app.complain(complaint);
            }
        });
        return field;
    }

    private void askForValue() {
        if (presenter.slide().get().playback() instanceof Playback) {
            presenter.blank().set(false);
            field.clear();
            field.setVisible(true);
            field.requestFocus();
        }
    }

    /** The clicker goes on, whatever has been typed. */
    private void turn(Runnable move) {
        if (field.isVisible()) {
            closeField();
        }
        move.run();
    }

    private void closeField() {
        field.setVisible(false);
        requestFocus();
    }

    private static ToggleButton toggleButton(String id, String text, BooleanProperty state) {
        ToggleButton button = new ToggleButton(text);
        button.setId(id);
        button.selectedProperty().bindBidirectional(state);
        return button;
    }

    private static void toggle(BooleanProperty state) {
        state.set(!state.get());
    }
}
