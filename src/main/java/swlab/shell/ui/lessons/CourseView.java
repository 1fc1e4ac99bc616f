package swlab.shell.ui.lessons;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.progress.Notebook;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.SpreadBar;

/** The lessons of a course as cards, each with how far the learner has come. */
final class CourseView extends VBox {
    private static final Messages TEXT = Messages.of(CourseView.class);
    private static final double CARD_EMS = 21;

    private final App app;
    private final CourseNavigator study;
    private final Runnable presentLecture;
    private final GridPane grid = Controls.styled(new GridPane(), "lesson-grid");
    private final ScrollPane scroller = Controls.scrolling(this);
    private final List<Node> cards = new ArrayList<>();

    CourseView(App app, CourseNavigator study, Runnable presentLecture) {
        this.presentLecture = presentLecture;
        this.app = app;
        this.study = study;
        setId("course");
        getStyleClass().add("course");
        Controls.whileShown(
                this, () -> arrange(false), widthProperty(), app.settings().textScale());
    }

    /** The list inside its scroll pane. */
    ScrollPane scroller() {
        return scroller;
    }

    void update() {
        Course course = study.course();
        cards.clear();
        course.entries().forEach(entry -> cards.add(card(entry, cards.size() + 1)));
        arrange(true);
        Label title = Controls.text(course.isBundled() ? TEXT.get("course.title") : course.name(), "heading");
        Label summary = Controls.text(summary(study), "muted");
        summary.setId("course-progress");
        HBox buttons = Controls.row();
        if (course.isBundled()) {
            buttons.getChildren()
                    .add(Controls.explained(
                            Controls.button("lecture", TEXT.get("lecture"), presentLecture),
                            TEXT.get("lecture.about")));
        }
        if (!Practice.topics(course).isEmpty()) {
            buttons.getChildren()
                    .add(Controls.explained(
                            Controls.menu("practise-all", TEXT.get("practise.all"), this::topics),
                            TEXT.get("practise.all.about")));
        }
        study.notebook()
                .bookmark(course.lessons())
                .ifPresent(place -> buttons.getChildren().add(onward(place)));
        getChildren().setAll(Controls.styled(new SpreadBar(new VBox(title, summary), buttons), "course-head"), grid);
    }

    /** "3 of 44 exercises solved", and for whom. */
    static String summary(CourseNavigator study) {
        List<Lesson> lessons = study.course().lessons();
        Notebook notebook = study.notebook();
        int solved = lessons.stream()
                .mapToInt(lesson -> notebook.count(lesson, Attempt.Status.SOLVED))
                .sum();
        int all = lessons.stream().mapToInt(lesson -> lesson.exercises().size()).sum();
        int outdated = lessons.stream()
                .mapToInt(lesson -> notebook.outdated(lesson).size())
                .sum();
        String summary = TEXT.get(
                notebook.student().isEmpty() ? "course.solved" : "course.solvedBy", solved, all, notebook.student());
        return outdated == 0 ? summary : TEXT.get("course.outdated", summary, outdated);
    }

    private List<MenuItem> topics() {
        List<MenuItem> items = new ArrayList<>();
        items.add(Controls.item(
                TEXT.get("practise.seen"),
                () -> study.practise(Practice.topicsSeen(study.course(), study.notebook()))));
        items.add(new SeparatorMenuItem());
        for (Lesson lesson : Practice.topics(study.course())) {
            String title = number(lesson) + ". " + lesson.title();
            items.add(Controls.item(
                    study.practice().needsWork(lesson) ? TEXT.get("practise.needed", title) : title,
                    () -> study.practise(List.of(lesson))));
        }
        return items;
    }

    private Button onward(Notebook.Bookmark place) {
        String key = study.notebook().lastPage(place.lesson()) < 0 ? "start" : "continue";
        return Controls.primary(
                "continue", TEXT.get(key, number(place.lesson()), place.page() + 1), () -> study.open(place));
    }

    private int number(Lesson lesson) {
        return study.course().entries().stream().map(Course.Entry::id).toList().indexOf(lesson.id()) + 1;
    }

    /** One piece for each exercise. The card's text says the same in words. */
    private Node progress(Lesson lesson) {
        HBox pieces = Controls.styled(new HBox(), "progress-pieces");
        for (Page page : lesson.exercises()) {
            String status = study.notebook().status(lesson, page).name().toLowerCase(Locale.ROOT);
            pieces.getChildren().add(Controls.growing(Controls.styled(new Region(), status)));
        }
        return pieces;
    }

    private Node card(Course.Entry entry, int number) {
        Lesson lesson = entry.lesson();
        BadInput problem = entry.problem();
        String title = number + ". " + (lesson == null ? entry.id() : lesson.title());
        String summary = lesson != null ? lesson.summary() : problem == null ? "" : brief(problem);
        Label state = Controls.text(lesson == null ? TEXT.get("broken") : state(lesson), "small");
        state.setId("state-" + number);
        state.getStyleClass().add(lesson == null ? "bad" : study.notebook().isFinished(lesson) ? "good" : "muted");
        VBox card = Controls.styled(
                new VBox(Controls.text(title, "strong"), Controls.text(summary, "muted"), Controls.spacer(), state),
                "card",
                "lesson-card");
        if (lesson != null) {
            card.getChildren().add(progress(lesson));
        }
        card.setId("lesson-" + number);
        card.setFocusTraversable(true);
        card.setAccessibleRole(AccessibleRole.BUTTON);
        card.setAccessibleText(title + ". " + summary + " " + state.getText());
        card.setOnMouseClicked(event -> study.openLesson(entry.id()));
        card.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                event.consume();
                study.openLesson(entry.id());
            } else if (event.getCode().isArrowKey()) {
                event.consume();
                moveFocus(number - 1, event.getCode());
            }
        });
        return card;
    }

    private void moveFocus(int from, KeyCode arrow) {
        int stride = arrow == KeyCode.UP || arrow == KeyCode.DOWN
                ? grid.getColumnConstraints().size()
                : 1;
        int to = arrow == KeyCode.UP || arrow == KeyCode.LEFT ? from - stride : from + stride;
        if (to >= 0 && to < cards.size()) {
            cards.get(to).requestFocus();
            // As far down the list as the row is, which always brings it into view.
            int columns = grid.getColumnConstraints().size();
            int row = to / columns;
            int lastRow = (cards.size() - 1) / columns;
            scroller.setVvalue((double) row / Math.max(1, lastRow));
        }
    }

    private static String brief(BadInput problem) {
        return problem.line() == 0 ? problem.reason() : TEXT.get("card.problem", problem.line(), problem.reason());
    }

    private String state(Lesson lesson) {
        Notebook notebook = study.notebook();
        int exercises = lesson.exercises().size();
        int page = notebook.lastPage(lesson);
        if (page < 0) {
            return TEXT.get("card.new", lesson.pages().size(), exercises);
        }
        String where = notebook.isFinished(lesson)
                ? TEXT.get("card.finished")
                : TEXT.get("card.page", page + 1, lesson.pages().size());
        return exercises == 0
                ? where
                : where + " · " + TEXT.get("card.solved", notebook.count(lesson, Attempt.Status.SOLVED), exercises);
    }

    private void arrange(boolean afresh) {
        int columns = (int)
                Math.max(1, Math.min(3, getWidth() / (CARD_EMS * app.settings().em())));
        if (!afresh && columns == grid.getColumnConstraints().size()) {
            return;
        }
        ColumnConstraints even = new ColumnConstraints();
        even.setPercentWidth(100.0 / columns);
        grid.getChildren().clear();
        grid.getColumnConstraints().setAll(Collections.nCopies(columns, even));
        for (int i = 0; i < cards.size(); i++) {
            grid.add(cards.get(i), i % columns, i / columns);
        }
    }
}
