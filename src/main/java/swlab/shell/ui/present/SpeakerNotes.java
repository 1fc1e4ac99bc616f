package swlab.shell.ui.present;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.feature.lesson.slides.Slide;
import swlab.shell.ui.kit.Controls;

/** The notes of the page, for the lecturer: on another screen if there is one, and otherwise over the slide. */
final class SpeakerNotes extends VBox {
    private static final Messages TEXT = Messages.of(SpeakerNotes.class);

    private final Pane overSlide;
    private final Consumer<KeyEvent> keys;
    private @Nullable Stage window;

    /** @param keys takes what the clicker sends while the notes' own window has the focus */
    SpeakerNotes(Presenter presenter, Pane overSlide, Consumer<KeyEvent> keys) {
        this.overSlide = overSlide;
        this.keys = keys;
        getStyleClass().add("speaker-notes");
        Controls.addStyles(this, SpeakerNotes.class, "present.css");
        setMaxHeight(USE_PREF_SIZE);
        setMouseTransparent(true);
        List<Slide> slides = presenter.talk().slides();
        int count = presenter.talk().slideCount();
        Label place = Controls.text("", "place");
        place.textProperty()
                .bind(presenter.slide().map(slide -> TEXT.get("notes.place", slide.number(), count, slide.heading())));
        Label notes = Controls.text("");
        notes.setId("speaker-notes");
        notes.textProperty()
                .bind(presenter
                        .slide()
                        .map(slide ->
                                slide.notes().isEmpty() ? TEXT.get("notes.none") : String.join("\n", slide.notes())));
        Label next = Controls.text("", "place");
        next.textProperty()
                .bind(presenter
                        .slide()
                        .map(slide -> slides.stream()
                                .filter(later -> later.page() > slide.page())
                                .findFirst()
                                .map(later -> TEXT.get("notes.next", later.heading()))
                                .orElse("")));
        getChildren().addAll(place, notes, next);
    }

    void toggle() {
        if (window != null || getParent() != null) {
            close();
            return;
        }
        Window talk = overSlide.getScene().getWindow();
        Screen.getScreens().stream()
                .map(Screen::getBounds)
                .filter(screen ->
                        !screen.contains(talk.getX() + talk.getWidth() / 2, talk.getY() + talk.getHeight() / 2))
                .findFirst()
                .ifPresentOrElse(
                        screen -> openOn(screen, talk),
                        () -> overSlide.getChildren().add(this));
    }

    void close() {
        Stage open = window;
        window = null;
        if (open != null) {
            open.getScene().setRoot(new Region());
            open.close();
        }
        overSlide.getChildren().remove(this);
    }

    void openOn(Rectangle2D screen, Window talk) {
        Stage stage = new Stage();
        window = stage;
        stage.initOwner(talk);
        stage.setTitle(TEXT.get("notes"));
        stage.setScene(new Scene(this, screen.getWidth() * 0.8, screen.getHeight() * 0.7));
        stage.getScene().addEventFilter(KeyEvent.KEY_PRESSED, keys::accept);
        stage.setX(screen.getMinX() + screen.getWidth() * 0.1);
        stage.setY(screen.getMinY() + screen.getHeight() * 0.1);
        stage.setOnHidden(event -> close());
        stage.show();
        talk.requestFocus();
    }
}
