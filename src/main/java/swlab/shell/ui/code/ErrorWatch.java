package swlab.shell.ui.code;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.util.Duration;
import swlab.engine.text.Messages;
import swlab.feature.code.CodeError;
import swlab.feature.code.Judge;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;

/** Compiles Java in each pause of the typing, underlines its errors and names the first. Python is never started unasked. */
final class ErrorWatch {
    private static final Duration PAUSE = Duration.millis(900);

    private final CodeEditor editor;
    private final ObservableValue<Submission> code;
    private final Job job;
    private final Label note = Controls.text("", "bad", "editor-note");
    private final PauseTransition pause = new PauseTransition(PAUSE);

    ErrorWatch(App app, CodeEditor editor, ObservableValue<Submission> code) {
        this.editor = editor;
        this.code = code;
        this.job = new Job(app);
        note.setId("editor-error");
        Controls.showWhen(note, note.textProperty().isNotEmpty());
        pause.setOnFinished(event -> check());
        code.addListener((property, old, now) -> {
            note.setText("");
            pause.playFromStart();
        });
    }

    Label note() {
        return note;
    }

    /** Until the next edit, because a verdict has more to say. */
    void rest() {
        pause.stop();
        note.setText("");
    }

    private void check() {
        Submission checked = code.getValue();
        if (checked.language() != Language.JAVA || checked.source().isBlank() || editor.getScene() == null) {
            return;
        }
        if (job.running().get()) {
            // Cancelling would end the compiler's process, which is slow to start again.
            pause.playFromStart();
            return;
        }
        job.start("", progress -> Judge.check(checked), errors -> show(checked, errors), refused -> {});
    }

    private void show(Submission checked, List<CodeError> errors) {
        if (checked.equals(code.getValue()) && !errors.isEmpty()) {
            editor.underline(errors);
            note.setText(Messages.of(ErrorWatch.class)
                    .get("atLine", errors.get(0).line(), errors.get(0).message()));
        }
    }
}
