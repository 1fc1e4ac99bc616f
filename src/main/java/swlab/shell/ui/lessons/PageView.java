package swlab.shell.ui.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.StyledText;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.CodeTask;
import swlab.feature.lesson.query.ProgramRun;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Scroller;
import swlab.shell.ui.kit.Shortcut;

/** A lesson's page: a few sentences and perhaps an exercise, beside a picture or an editor. */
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
    private final VBox column;
    private final BooleanProperty shared = new SimpleBooleanProperty();
    private @Nullable SidePane side;
    private @Nullable ExerciseView exercise;

    PageView(App app, CourseNavigator study) {
        this.app = app;
        this.study = study;
        this.picture = new LivePicture(app, this::attemptChanged);
        this.bar = new PageBar(study);
        setId("lesson-page");
        setAlignment(Pos.TOP_CENTER);
        words.setId("words");
        Zoom.apply(app.settings(), this, words);
        lessonTitle.setId("lesson-title");
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setPrefHeight(0);
        Button toList = Controls.styled(Controls.button("to-course", TEXT.get("toCourse"), study::showList), "flat");
        column = new VBox(Controls.styled(Controls.row(toList, lessonTitle), "crumbs"), scroller, bar);
        column.prefWidthProperty()
                .bind(Bindings.createDoubleBinding(
                        this::textWidth,
                        widthProperty(),
                        heightProperty(),
                        shared,
                        app.settings().textScale()));
        column.setMinWidth(USE_PREF_SIZE);
        column.managedProperty().bind(column.visibleProperty());
        getChildren().add(column);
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
        close();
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

    void pause() {
        if (side != null) {
            side.pause();
        }
    }

    /** Lets go of what stands beside the text. A draft is saved first. */
    void close() {
        if (side != null) {
            side.close();
            getChildren().remove(side.view());
        }
        side = null;
        shared.set(false);
        column.visibleProperty().unbind();
        column.setVisible(true);
    }

    List<Shortcut> shortcuts() {
        List<Shortcut> keys = new ArrayList<>(List.of(
                Shortcut.of(TEXT.get("key.next"), study::next, "Page Down"),
                Shortcut.of(TEXT.get("previous"), study::previous, "Page Up")));
        if (side != null && shared.get()) {
            keys.addAll(side.shortcuts());
        }
        if (exercise != null) {
            keys.add(Shortcut.of(TEXT.get("hint"), this::hint, "F2"));
        }
        return keys;
    }

    private void show(ShownPage sitting) {
        OpenPage page = sitting.page();
        SidePane pane = sideFor(sitting);
        side = pane;
        if (page.run() != null || !pane.equals(picture)) {
            Region view = Controls.growing(pane.view());
            view.setPrefWidth(0);
            view.setMinSize(0, 0);
            getChildren().add(view);
            shared.set(true);
        }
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
            exercise = new ExerciseView(study, sitting, pane, prose, this::answered);
            words.getChildren().add(exercise);
            exercise.input().ifPresent(AnswerInput::focus);
        }
    }

    private SidePane sideFor(ShownPage sitting) {
        Attempt attempt = sitting.attempt();
        ProgramRun program = sitting.page().program();
        if (attempt != null && attempt.question() instanceof CodeTask task) {
            CodeExercisePane editor = new CodeExercisePane(app, sitting, task, this::attemptChanged);
            column.visibleProperty().bind(editor.showsRun().not());
            return editor;
        }
        if (program != null) {
            return new ProgramPicture(app, sitting, program);
        }
        picture.open(sitting);
        return picture;
    }

    private void attemptChanged() {
        if (exercise != null) {
            exercise.refresh();
        }
    }

    private void hint() {
        if (side instanceof CodeExercisePane editor) {
            editor.showText();
        }
        if (exercise != null) {
            exercise.hint();
        }
    }

    /** An editor has its own use for Enter, letters and arrows. */
    private boolean isEditing() {
        return side instanceof CodeExercisePane && side.view().isFocusWithin();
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
        if (vertical && !isEditing() && !(event.getTarget() instanceof ButtonBase button && button.isFocusVisible())) {
            scroller.scrollBy(event);
        }
    }

    /** Letters press an option. Enter hands in, or once that is done, turns the page. */
    private void enter(KeyEvent event) {
        if (isEditing()
                || event.getTarget() instanceof TextInputControl
                || event.isShortcutDown()
                || event.isAltDown()) {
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

        if (link.kind() == StyledText.Kind.MOMENT && sitting != null && side != null) {
            side.showMoment(sitting, link.target());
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
        return shared.get()
                ? Math.min(getWidth() / 2, Math.max(TEXT_EMS * em, getWidth() * 0.33))
                : Math.min(getWidth(), 2 * TEXT_EMS * em);
    }

    private static Label problem(BadInput problem) {
        Label label = Controls.text(problem.describe(), "feedback", "wrong");
        label.setId("problem");
        return label;
    }
}
