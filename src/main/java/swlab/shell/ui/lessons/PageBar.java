package swlab.shell.ui.lessons;

import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.text.Messages;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.exercise.Attempt;
import swlab.shell.ui.kit.Controls;

/** Previous, a mark for each page, and Next. */
final class PageBar extends HBox {
    private static final Messages TEXT = Messages.of(PageBar.class);

    private final CourseNavigator study;
    private final Button previous;
    private final Button next;
    private final FlowPane marks = Controls.styled(new FlowPane(), "page-marks");

    PageBar(CourseNavigator study) {
        this.study = study;
        this.previous =
                Controls.iconButton("previous-page", Feather.CHEVRON_LEFT, TEXT.get("previous"), study::previous);
        this.next = Controls.button("next-page", TEXT.get("next"), study::next);
        getStyleClass().addAll("row", "bar", "foot");
        marks.setMinWidth(0);
        getChildren().addAll(previous, Controls.growing(marks), next);
    }

    void update() {
        ShownPage sitting = study.sitting();
        Lesson lesson = study.lesson();
        boolean asking = sitting != null && sitting.isAsking();
        boolean practice = sitting != null && sitting.practice();
        boolean last = lesson == null || study.index() == lesson.pages().size() - 1;
        next.setText(TEXT.get(asking ? "skip" : practice ? "another" : last ? "finish" : "next"));
        next.getStyleClass().remove("accent");
        if (!asking) {
            next.getStyleClass().add("accent");
        }
        if (marks.isFocusWithin()) {
            next.requestFocus();
        }
        marks.getChildren().clear();
        if (practice) {
            Label streak = Controls.styled(
                    new Label(TEXT.get("streak", study.practice().streak())), "muted");
            streak.setId("streak");
            marks.getChildren().add(streak);
        } else if (lesson != null) {
            for (int page = 0; page < lesson.pages().size(); page++) {
                marks.getChildren().add(mark(lesson, page));
            }
        }
    }

    private Button mark(Lesson lesson, int index) {
        Page page = lesson.pages().get(index);
        Attempt.Status status =
                page.exercise() == null ? null : study.notebook().status(lesson, page);
        String sign = status == null
                ? "·"
                : switch (status) {
                    case OPEN -> "?";
                    case SOLVED -> "✓";
                    case REVEALED -> "–";
                };
        Button mark =
                Controls.styled(Controls.button("page-" + (index + 1), sign, () -> study.goTo(index)), "page-mark");
        mark.pseudoClassStateChanged(PseudoClass.getPseudoClass("current"), index == study.index());
        mark.pseudoClassStateChanged(PseudoClass.getPseudoClass("solved"), status == Attempt.Status.SOLVED);
        String meaning = TEXT.get("pageMark", index + 1, page.title())
                + (status == null ? "" : " " + TEXT.get("status." + status));
        mark.setAccessibleText(meaning);
        return Controls.explained(mark, meaning);
    }
}
