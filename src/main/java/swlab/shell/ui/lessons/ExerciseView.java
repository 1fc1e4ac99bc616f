package swlab.shell.ui.lessons;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Playback;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.CodeTask;
import swlab.feature.lesson.exercise.Feedback;
import swlab.feature.lesson.mistake.Diagnosis;
import swlab.feature.lesson.query.PageRun;
import swlab.shell.ui.kit.Controls;

/** An exercise: its question, the way to answer, and then feedback, hints and the explanation. */
final class ExerciseView extends VBox {
    private static final Messages TEXT = Messages.of(ExerciseView.class);

    private final CourseNavigator course;
    private final ShownPage page;
    private final Attempt attempt;
    private final SidePane picture;
    private final ProseView prose;
    private final Runnable changed;
    private final VBox asking = Controls.styled(new VBox(), "answers");
    private final VBox response = Controls.styled(new VBox(), "answers");
    private @Nullable AnswerInput input;
    private @Nullable Diagnosis mistake;
    private int asked = -1;

    /** Whether the picture shows the learner's version beside the right one, in place of the question. */
    private boolean comparing;

    ExerciseView(CourseNavigator course, ShownPage page, SidePane picture, ProseView prose, Runnable changed) {
        this.course = course;
        this.page = page;
        this.attempt = requireNonNull(page.attempt());
        this.picture = picture;
        this.prose = prose;
        this.changed = changed;
        setId("exercise");
        getStyleClass().add("exercise");
        String kind = requireNonNull(page.page().page().exercise()).task().keyword();
        getChildren()
                .addAll(
                        Controls.text(TEXT.get("kind." + kind), "kind"),
                        prose.flow(page.page().question(), "question"),
                        asking,
                        response);
        picture.onSpot(key -> {
            if (input != null && !comparing) {
                input.clicked(key);
            }
        });
        update();
    }

    Optional<AnswerInput> input() {
        return Optional.ofNullable(input);
    }

    /** The next hint, if there is one. */
    void hint() {
        if (attempt.hasHint() && !attempt.isFinished()) {
            attempt.hint();
            if (comparing) {
                stopComparing();
            }
            course.record();
            update();
            changed.run();
        }
    }

    /** To be called when the attempt has changed elsewhere than here. */
    void refresh() {
        course.record();
        update();
        changed.run();
    }

    private void submit(String answer) {
        try {
            Feedback verdict = attempt.answer(answer);
            mistake = verdict.diagnosis() == null ? mistake : verdict.diagnosis();
            moveOn();
        } catch (BadInput unreadable) {
            String reason = unreadable.reason();
            respond(feedback(reason.substring(0, 1).toUpperCase(Locale.ROOT) + reason.substring(1), "slip"));
            changed.run();
        }
    }

    private void reveal() {
        attempt.reveal();
        moveOn();
    }

    private void moveOn() {
        comparing = false;
        course.record();
        picture.follow(page, true);
        update();
        changed.run();
    }

    private void update() {
        if (asked != attempt.answered()) {
            asked = attempt.answered();
            ask();
        }
        Feedback last = attempt.last();
        if (last == null) {
            respond(null);
        } else if (attempt.justRevealed()) {
            respond(feedback(last.text(), "shown"));
        } else if (!last.right()) {
            respond(feedback("✗ " + TEXT.get("wrong") + " " + last.text(), "wrong"));
        } else {
            respond(feedback("✓ " + praise() + " " + last.text(), "right"));
        }
    }

    private String praise() {
        if (!attempt.isFinished()) {
            return TEXT.get("right");
        }
        if (attempt.peeked()) {
            return TEXT.get("peeked");
        }
        if (attempt.question() instanceof CodeTask) {
            return TEXT.get("code.right");
        }
        if (attempt.length() > 1) {
            return TEXT.get(attempt.status() == Attempt.Status.SOLVED ? "allRight" : "done", attempt.length());
        }
        return TEXT.get("rightWith", attempt.lastAnswerText().replaceFirst("\\.$", ""));
    }

    private void ask() {
        // The focused control is about to go, and the focus would jump to some other button.
        if (isFocusWithin()) {
            requestFocus();
        }
        picture.mark(Set.of());
        asking.getChildren().clear();
        input = attempt.isFinished() || attempt.question() instanceof CodeTask
                ? null
                : new AnswerInput(attempt.question(), this::submit, picture::mark);
        asking.setManaged(input != null);
        if (input == null) {
            return;
        }
        String count = attempt.length() > 1 ? " " + TEXT.get("moveCount", asked + 1, attempt.length()) : "";
        String prompt = attempt.question().prompt();
        if (!prompt.isEmpty()) {
            Label label = Controls.text(prompt + count, attempt.length() > 1 ? "strong" : "muted");
            label.setId("prompt");
            asking.getChildren().add(label);
        }
        asking.getChildren().add(input);
        input.focus();
    }

    private void respond(@Nullable Label feedback) {
        if (response.isFocusWithin()) {
            requestFocus();
            input().ifPresent(AnswerInput::focus);
        }
        List<Node> parts = new ArrayList<>();
        Optional.ofNullable(feedback).ifPresent(parts::add);
        if (attempt.isFinished() && !page.page().because().isEmpty()) {
            parts.add(prose.flow(page.page().because(), "because"));
        } else if (!attempt.isFinished()) {
            page.page()
                    .hints()
                    .subList(0, attempt.hintsShown())
                    .forEach(hint -> parts.add(prose.flow(hint, "hint-text")));
        }
        List<Button> offers = attempt.isFinished() ? afterwards() : help();
        if (!offers.isEmpty()) {
            parts.add(Controls.styled(Controls.flow(offers.toArray(Node[]::new)), "offers"));
        }
        response.getChildren().setAll(parts);
    }

    private List<Button> help() {
        List<Button> offers = new ArrayList<>();
        offers.add(
                attempt.hasHint()
                        ? Controls.button(
                                "hint", TEXT.get(attempt.hintsShown() == 0 ? "hint" : "anotherHint"), this::hint)
                        : Controls.button("reveal", TEXT.get("reveal"), this::reveal));
        Feedback last = attempt.last();
        Diagnosis latest = last == null ? null : last.diagnosis();
        if (latest != null) {
            offers.add(compareButton(latest));
        }
        return offers;
    }

    private List<Button> afterwards() {
        List<Button> offers = new ArrayList<>();
        if (!page.practice() && page.page().page().isPractisable()) {
            offers.add(Controls.button("practise", TEXT.get("practise"), () -> course.practisePage()));
        }
        Diagnosis earlier = mistake;
        if (earlier != null) {
            offers.add(compareButton(earlier));
        }
        return offers;
    }

    private Button compareButton(Diagnosis diagnosis) {
        return comparing
                ? Controls.button("compare-mine", TEXT.get("compare.back"), () -> {
                    stopComparing();
                    update();
                    changed.run();
                })
                : Controls.button("compare-mine", TEXT.get("compare.mine"), () -> compare(diagnosis));
    }

    private void compare(Diagnosis diagnosis) {
        Playback own = requireNonNull(page.page().run()).playback();
        PageRun both = diagnosis.comparison(own, attempt.isFinished());
        boolean sameValues =
                both.playback().operations().elements().equals(own.operations().elements());
        comparing = true;
        picture.play(both);
        String note = TEXT.get(sameValues ? "compare.same" : "compare.other");
        respond(feedback(diagnosis.mistake().belief() + " " + note, "shown"));
        changed.run();
    }

    private void stopComparing() {
        comparing = false;
        picture.follow(page, false);
    }

    private static Label feedback(String text, String style) {
        Label label = Controls.text(text.strip(), "feedback", style);
        label.setId("feedback");
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }
}
