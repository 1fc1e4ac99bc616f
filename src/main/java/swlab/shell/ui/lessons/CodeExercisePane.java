package swlab.shell.ui.lessons;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.layout.Region;
import swlab.feature.code.Judgement;
import swlab.feature.code.Submission;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.CodeTask;
import swlab.shell.ui.code.CodeBench;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;

/** The editor of a code exercise. Each verdict goes into the learner's attempt. */
final class CodeExercisePane implements SidePane {
    private final CodeTask task;
    private final Attempt attempt;
    private final Runnable changed;
    private final CodeBench bench;

    CodeExercisePane(App app, ShownPage page, CodeTask task, Runnable changed) {
        this.task = task;
        this.attempt = requireNonNull(page.attempt());
        this.changed = changed;
        String name = task.problem().id() + "-" + page.page().page().fingerprint();
        this.bench = Controls.styled(new CodeBench(app, task, name, attempt::isFinished, this::judged), "beside");
    }

    ReadOnlyBooleanProperty showsRun() {
        return bench.showsRun();
    }

    /** Brings the lesson's text back, if the run has taken its place. */
    void showText() {
        bench.hideRun();
    }

    @Override
    public Region view() {
        return bench;
    }

    @Override
    public void follow(ShownPage page, boolean moving) {
        if (attempt.justRevealed()) {
            bench.showModel();
        }
    }

    @Override
    public List<Shortcut> shortcuts() {
        return bench.shortcuts();
    }

    @Override
    public void pause() {
        bench.pause();
    }

    @Override
    public void close() {
        bench.close();
    }

    private Judgement judged(Submission code, Judgement judgement) {
        if (!attempt.isFinished()) {
            attempt.ran(code, judgement);
            changed.run();
            if (attempt.isFinished()) {
                showText();
            }
        }
        // Naming the known mistake would find the bug for the learner.
        return task.kind() == CodeTask.Kind.FIX && !attempt.isFinished()
                ? new Judgement(
                        judgement.verdict(),
                        judgement.headline(),
                        judgement.message(),
                        judgement.line(),
                        judgement.counterexample(),
                        null,
                        judgement.growth())
                : judgement;
    }
}
