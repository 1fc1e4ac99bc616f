package swlab.shell.ui.code;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import swlab.engine.text.Messages;
import swlab.feature.code.Judgement;
import swlab.feature.code.Verdict;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;

/** A card that tells what the judge made of some code, or why it could not be judged. It takes no room while it is empty. */
final class JudgementView extends VBox {
    private static final Messages TEXT = Messages.of(JudgementView.class);

    private final App app;
    private boolean linksLessons = true;

    JudgementView(App app) {
        this.app = app;
        setId("verdict");
        Controls.addStyles(this, JudgementView.class, "code.css");
        managedProperty().bind(visibleProperty());
        clear();
    }

    /** The owner's buttons, such as Show me, come before the link to the lesson on a known mistake. */
    public void show(Judgement judgement, List<Button> buttons) {
        Verdict verdict = judgement.verdict();
        Feather icon = switch (verdict) {
            case RIGHT -> Feather.CHECK;
            case WRONG -> Feather.X;
            case SLOW -> Feather.TRENDING_UP;
            case CRASHED -> Feather.ALERT_TRIANGLE;
            case STOPPED -> Feather.ALERT_OCTAGON;
            case REFUSED -> Feather.SLASH;
        };
        Judgement.KnownMistake mistake = judgement.mistake();
        FlowPane row = Controls.flow(buttons.toArray(Node[]::new));
        if (mistake != null && linksLessons) {
            row.getChildren().add(lessonButton(mistake.lesson()));
        }
        fill(
                verdict == Verdict.RIGHT ? "right" : verdict == Verdict.SLOW ? "slow" : "failed",
                icon,
                judgement.headline(),
                List.of(judgement.message(), mistake == null ? "" : mistake.explanation()),
                row);
    }

    /** For code that was not run: it does not compile, say, or Python is missing. */
    public void showObstacle(String headline, String reason, List<Button> buttons) {
        fill("obstacle", Feather.INFO, headline, List.of(reason), Controls.flow(buttons.toArray(Node[]::new)));
    }

    /** Greys the card while the code differs from what was judged. */
    public void setOutdated(boolean outdated) {
        getStyleClass().remove("outdated");
        if (outdated) {
            getStyleClass().add("outdated");
        }
        if (lookup("#verdict-outdated") instanceof Label note) {
            note.setVisible(outdated);
        }
    }

    /** For a card that is shown inside a lesson already. */
    void hideLessonLinks() {
        linksLessons = false;
    }

    public void clear() {
        getChildren().clear();
        setVisible(false);
    }

    private void fill(String tone, Feather icon, String headline, List<String> paragraphs, FlowPane buttons) {
        getStyleClass().setAll("verdict", tone);
        Label head = Controls.text(headline, "verdict-headline");
        head.setId("verdict-headline");
        head.setGraphic(new FontIcon(icon));
        Label outdated = Controls.text(TEXT.get("outdated"), "muted");
        outdated.setId("verdict-outdated");
        outdated.managedProperty().bind(outdated.visibleProperty());
        outdated.setVisible(false);
        getChildren().setAll(outdated, head);
        paragraphs.stream()
                .filter(text -> !text.isBlank())
                .forEach(text -> getChildren().add(Controls.text(text)));
        if (!buttons.getChildren().isEmpty()) {
            getChildren().add(buttons);
        }
        setVisible(true);
        setAccessibleText(headline + ". " + String.join(" ", paragraphs));
        buttons.getChildren().forEach(button -> button.setAccessibleHelp(getAccessibleText()));
    }

    /** The lesson's title follows a moment later, because the whole course is read to find it. */
    private Button lessonButton(String id) {
        Button button = Controls.button("verdict-lesson", TEXT.get("lesson.open"), () -> app.openLesson(id));
        button.setMinWidth(0);
        button.maxWidthProperty().bind(widthProperty().multiply(0.9));
        new Job(app)
                .start(
                        "",
                        progress -> Course.bundled()
                                .find(id)
                                .map(Course.Entry::lesson)
                                .map(Lesson::title),
                        found -> found.ifPresent(title -> button.setText(TEXT.get("lesson", title))));
        return button;
    }
}
