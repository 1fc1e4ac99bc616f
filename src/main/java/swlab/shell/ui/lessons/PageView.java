package swlab.shell.ui.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.StyledText;
import swlab.feature.lesson.query.PageRun;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Scroller;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.Player;

/** A lesson's page: a few sentences and perhaps an exercise, beside the live picture. */
final class PageView extends HBox {
    private static final Messages TEXT = Messages.of(PageView.class);
    private static final double TEXT_EMS = 27.5;

    private final App app;
    private final CourseNavigator study;
    private final LivePicture picture;
    private final ProseView prose = new ProseView(this::follow);
    private final VBox words = Controls.styled(new VBox(), "words");
    private final Scroller scroller = Controls.growing(Controls.scrolling(words));
    private final Label lessonTitle = Controls.styled(new Label(), "muted");
    private final PageBar bar;
    private @Nullable ExerciseView exercise;

    PageView(App app, CourseNavigator study) {
        this.app = app;
        this.study = study;
        this.picture = Controls.growing(new LivePicture(app));
        this.bar = new PageBar(study);
        setId("lesson-page");
        setAlignment(Pos.TOP_CENTER);
        words.setId("words");
        Zoom.apply(app.settings(), this, words);
        lessonTitle.setId("lesson-title");
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setPrefHeight(0);
        Button toList = Controls.styled(Controls.button("to-course", TEXT.get("toCourse"), study::showList), "flat");
        VBox column = new VBox(Controls.styled(Controls.row(toList, lessonTitle), "crumbs"), scroller, bar);
        column.prefWidthProperty()
                .bind(Bindings.createDoubleBinding(
                        this::textWidth,
                        widthProperty(),
                        heightProperty(),
                        picture.visibleProperty(),
                        app.settings().textScale()));
        column.setMinWidth(USE_PREF_SIZE);
        picture.managedProperty().bind(picture.visibleProperty());
        picture.setPrefWidth(0);
        picture.setMinWidth(0);
        getChildren().addAll(column, picture);
        addEventHandler(KeyEvent.KEY_PRESSED, this::enter);
        addEventFilter(KeyEvent.KEY_PRESSED, this::scroll);
    }

    /** Shows the page that the study is on. */
    void update() {
        ShownPage sitting = study.sitting();
        Lesson lesson = study.lesson();
        BadInput problem = study.problem();
        requestFocus();
        exercise = null;
        lessonTitle.setText(lesson == null ? "" : lesson.title());
        words.getChildren().clear();
        picture.setVisible(sitting != null && sitting.page().run() != null);
        if (problem != null) {
            words.getChildren()
                    .addAll(
                            Controls.text(TEXT.get("broken"), "heading"),
                            problem(problem),
                            Controls.text(TEXT.get("broken.fix"), "muted"));
        }
        if (sitting != null) {
            show(sitting);
        }
        scroller.setVvalue(0);
        bar.update();
    }

    void takeFocus() {
        requestFocus();
        input().ifPresent(AnswerInput::focus);
    }

    Player player() {
        return picture.player();
    }

    List<Shortcut> shortcuts() {
        List<Shortcut> keys = new ArrayList<>(List.of(
                Shortcut.of(TEXT.get("key.next"), study::next, "Page Down"),
                Shortcut.of(TEXT.get("previous"), study::previous, "Page Up")));
        if (picture.isVisible()) {
            keys.addAll(List.of(
                    Shortcut.of(TEXT.get("key.step"), player()::forward, "Right"),
                    Shortcut.of(TEXT.get("key.back"), player()::back, "Left"),
                    Shortcut.of(TEXT.get("key.play"), this::playUnlessTyping, "Space"),
                    Shortcut.of(TEXT.get("key.start"), player()::toStart, "Home"),
                    Shortcut.of(TEXT.get("key.end"), player()::toEnd, "End"),
                    Shortcut.of(TEXT.get("try"), picture::tryIt, "F3")));
        }
        if (exercise != null) {
            keys.add(Shortcut.of(TEXT.get("hint"), exercise::hint, "F2"));
        }
        return keys;
    }

    private void show(ShownPage sitting) {
        OpenPage page = sitting.page();
        picture.open(sitting);
        Label title = Controls.text(page.page().title(), "heading");
        title.setId("page-title");
        if (study.index() == 0
                && !sitting.practice()
                && !page.lesson().summary().isEmpty()) {
            words.getChildren().add(Controls.text(page.lesson().summary(), "lead"));
        }
        words.getChildren().add(title);
        page.falseClaims().forEach(claim -> words.getChildren().add(problem(claim)));
        if (sitting.practice()) {
            words.getChildren().add(Controls.text(TEXT.get("practice.about"), "muted"));
        }
        page.prose().forEach(block -> words.getChildren().add(prose.of(block)));
        if (sitting.attempt() != null) {
            exercise = new ExerciseView(study, sitting, picture, prose, this::answered);
            words.getChildren().add(exercise);
            exercise.input().ifPresent(AnswerInput::focus);
        }
    }

    /** A stray space in front of an answer must not restart the picture that the question is about. */
    private void playUnlessTyping() {
        if (!(getScene().getFocusOwner() instanceof TextInputControl)) {
            player().togglePlay();
        }
    }

    private void answered() {
        bar.update();
        input().ifPresent(AnswerInput::focus);
        scroller.applyCss();
        scroller.layout();
        scroller.setVvalue(1);
    }

    /** Up and Down scroll the text from anywhere on the page, but they also move between buttons. */
    private void scroll(KeyEvent event) {
        boolean vertical = event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN;
        if (vertical && !(event.getTarget() instanceof ButtonBase button && button.isFocusVisible())) {
            scroller.scrollBy(event);
        }
    }

    /** Letters press an option. Enter hands in, or once that is done, turns the page. */
    private void enter(KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        if (event.getCode().isLetterKey()) {
            input().ifPresent(input -> input.press(event.getCode().getCode() - KeyCode.A.getCode()));
        } else if (event.getCode() == KeyCode.ENTER && !(event.getTarget() instanceof ButtonBase)) {
            input().ifPresentOrElse(AnswerInput::confirm, study::next);
        }
    }

    private Optional<AnswerInput> input() {
        return exercise == null ? Optional.empty() : exercise.input();
    }

    private void follow(StyledText link) {
        ShownPage sitting = study.sitting();
        PageRun run = sitting == null ? null : sitting.page().run();
        if (link.kind() == StyledText.Kind.MOMENT && sitting != null && run != null) {
            if (!player().playback().get().equals(run.playback())) {
                player().load(run.playback(), run.now());
            }
            player().glideTo(sitting.page().momentOf(link));
        } else if (link.kind() == StyledText.Kind.BENCHMARK) {
            app.openBenchmark(link.target());
        } else if (link.kind() == StyledText.Kind.LESSON) {
            study.openLesson(link.target().replaceFirst("\\.[^.]*$", ""));
        } else {
            // The address is shown first: a lesson may come from anyone.
            app.tell(
                    link.target(),
                    new App.Offer(TEXT.get("link.open"), () -> app.files().browse(link.target())),
                    new App.Offer(TEXT.get("link.copy"), () -> Controls.copy(link.target())));
        }
    }

    private double textWidth() {
        double em = Zoom.em(app.settings(), this);
        return picture.isVisible()
                ? Math.min(getWidth() / 2, Math.max(TEXT_EMS * em, getWidth() * 0.33))
                : Math.min(getWidth(), 2 * TEXT_EMS * em);
    }

    private static Label problem(BadInput problem) {
        Label label = Controls.text(problem.describe(), "feedback", "wrong");
        label.setId("problem");
        return label;
    }
}
