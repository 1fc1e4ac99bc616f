package swlab.shell.ui.present;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.slides.SlideScene;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.player.Stepper;

/** Picture, caption and perhaps code, as large as the screen allows. A clicker is enough to drive it. */
public final class PresentView extends StackPane {
    private static final Messages TEXT = Messages.of(PresentView.class);

    private final App app;
    private final Presenter presenter;
    private final Runnable leave;
    private final BooleanProperty showsCode = new SimpleBooleanProperty();

    /** Whether a scenario's picture has code beside it. That choice is kept, while a program's is its page's. */
    private final BooleanProperty showsAlgorithm;

    private final SpeakerNotes notes;
    private final Spotlight spotlight = new Spotlight(this);

    private final Region aboveField = Controls.growing(new Region());
    private final TextField field = Controls.field("room-value", TEXT.get("take"), TEXT.get("take.prompt"));

    public PresentView(App app, Talk talk, Runnable leave, Runnable showShortcuts) {
        this.app = app;
        this.presenter = new Presenter(app, talk);
        this.leave = leave;
        showsAlgorithm = app.settings().flag("present.code", false);
        followSlide();
        setId("presenting");
        Controls.addStyles(this, PresentView.class, "present.css");
        Region curtain = Controls.styled(new Region(), "curtain");
        curtain.visibleProperty().bind(presenter.blank());
        curtain.setOnMouseClicked(event -> presenter.next());
        SlideView slide = new SlideView(app.settings(), presenter, showsCode);
        VBox typing = new VBox(aboveField, valueField());
        typing.setPickOnBounds(false);
        aboveField.setMouseTransparent(true);
        // What comes and goes lies over the picture, and so covers neither code nor caption.
        TalkControls controls = controls(showShortcuts);
        StackPane overPicture = new StackPane(status(), typing);
        overPicture.setPickOnBounds(false);
        overPicture.setMinSize(0, 0);
        overPicture.paddingProperty().bind(slide.aroundPicture());
        StackPane besideCode = new StackPane(controls);
        besideCode.setPickOnBounds(false);
        besideCode.paddingProperty().bind(slide.aroundPicture().map(around -> new Insets(0, around.getRight(), 0, 0)));
        notes = new SpeakerNotes(presenter, this, key -> Shortcut.dispatch(key, shortcuts()));
        setAlignment(notes, Pos.BOTTOM_CENTER);
        getChildren().addAll(slide, spotlight, besideCode, overPicture, curtain);
        ChangeListener<Object> goesOn = (property, old, now) -> controls.hideUnlessInUse();
        presenter.slide().addListener(goesOn);
        presenter.caption().addListener(goesOn);
        presenter.player().flatMap(Stepper::frame).addListener(goesOn);
        presenter.slide().addListener((property, old, now) -> followSlide());
        showsCode.addListener((property, old, now) -> {
            if (!presenter.showsProgram()) {
                showsAlgorithm.set(now);
            }
        });
        addEventFilter(KeyEvent.KEY_TYPED, typed -> {
            if (!field.isVisible()
                    && presenter.takesValues()
                    && typed.getCharacter().matches("[0-9\\[-]")) {
                askForValue();
                field.appendText(typed.getCharacter());
                typed.consume();
            }
        });
    }

    public List<Shortcut> shortcuts() {
        Stepper<?> player = presenter.player().get();
        List<Shortcut> keys = new ArrayList<>(List.of(
                Shortcut.of(TEXT.get("next"), () -> turn(presenter::next), "Page Down", "Right", "Space", "Down"),
                Shortcut.of(
                        TEXT.get("previous"), () -> turn(presenter::previous), "Page Up", "Left", "Backspace", "Up"),
                Shortcut.of(TEXT.get("start"), () -> presenter.jump(player::toStart), "Home"),
                Shortcut.of(TEXT.get("end"), () -> presenter.jump(player::toEnd), "End"),
                Shortcut.of(TEXT.get("blank"), () -> toggle(presenter.blank()), "B", "Period"),
                Shortcut.of(TEXT.get("code"), () -> toggle(showsCode), "C"),
                Shortcut.of(TEXT.get("mark"), presenter::toggleBookmark, "M"),
                Shortcut.of(TEXT.get("toMark"), presenter::toBookmark, "N")));
        if (presenter.talk().slideCount() > 0) {
            keys.addAll(List.of(
                    Shortcut.of(TEXT.get("nextSlide"), () -> presenter.skipSlides(1), "Shift+Page Down", "Shift+Down"),
                    Shortcut.of(TEXT.get("previousSlide"), () -> presenter.skipSlides(-1), "Shift+Page Up", "Shift+Up"),
                    Shortcut.of(TEXT.get("notes"), notes::toggle, "T")));
        }
        if (presenter.showsProgram() && presenter.talk().slideCount() > 0) {
            keys.add(Shortcut.of(TEXT.get("byLine"), () -> toggle(player.byLine()), "L"));
        } else if (!presenter.showsProgram()) {
            keys.addAll(List.of(
                    Shortcut.of(TEXT.get("nextOperation"), () -> presenter.next(false), "Shift+Right"),
                    Shortcut.of(TEXT.get("previousOperation"), () -> presenter.previous(false), "Shift+Left"),
                    Shortcut.of(TEXT.get("ask"), () -> toggle(presenter.asksTheRoom()), "A"),
                    Shortcut.of(TEXT.get("take"), this::askForValue, "Enter"),
                    Shortcut.of(TEXT.get("return"), presenter::returnToScript, "R")));
            keys.addAll(presenter.playgroundKeys());
        }
        keys.add(Shortcut.of(
                TEXT.get("leave"), () -> (field.isVisible() ? (Runnable) this::closeField : leave).run(), "Esc"));
        return keys;
    }

    /** The part of the screen that a notice may cover. */
    public Region noticeArea() {
        return aboveField;
    }

    /** Tells the talk's owner where it stood. */
    public void end() {
        notes.close();
        presenter.end();
    }

    private void followSlide() {
        SlideScene scene = presenter.slide().get().scene();
        showsCode.set((scene != null && presenter.showsProgram()) ? scene.showsCode() : showsAlgorithm.get());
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

    private TalkControls controls(Runnable showShortcuts) {
        TalkControls controls = new TalkControls(
                this,
                Controls.iconButton("talk-back", Feather.CHEVRON_LEFT, TEXT.get("previous"), presenter::previous),
                Controls.iconButton("talk-next", Feather.CHEVRON_RIGHT, TEXT.get("next"), presenter::next),
                toggleButton("talk-ask", TEXT.get("ask") + " (A)", presenter.asksTheRoom()),
                Controls.button("talk-take", TEXT.get("take.short") + " (Enter)", this::askForValue),
                toggleButton("talk-code", TEXT.get("code.short") + " (C)", showsCode),
                Controls.button("talk-notes", TEXT.get("notes.short") + " (T)", this::toggleNotes),
                Controls.button("talk-keys", TEXT.get("keys") + " (F1)", showShortcuts),
                Controls.button("talk-leave", TEXT.get("leave") + " (Esc)", leave));
        ObservableValue<Boolean> takesValues = presenter.slide().map(slide -> presenter.takesValues());
        Controls.showWhen(controls.lookup("#talk-ask"), takesValues);
        Controls.showWhen(controls.lookup("#talk-take"), takesValues);
        Controls.showWhen(controls.lookup("#talk-code"), presenter.slide().map(slide -> slide.scene() != null));
        Controls.showWhen(controls.lookup("#talk-notes"), presenter.slide().map(slide -> slide.number() > 0));
        // At the bottom they would hide the combine and the result from a speaker who clicks them.
        setAlignment(controls, Pos.TOP_CENTER);
        controls.setMaxHeight(USE_PREF_SIZE);
        return controls;
    }

    private void toggleNotes() {
        notes.toggle();
    }

    private TextField valueField() {
        field.setVisible(false);

        // Under a sheet the picture would show through it.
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
        if (presenter.takesValues()) {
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
        spotlight.putOut();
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
