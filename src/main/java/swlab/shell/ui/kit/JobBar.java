package swlab.shell.ui.kit;

import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import swlab.engine.text.Messages;

/** What a job is doing, how far it is, and Cancel. It takes no room while the job is idle. */
public final class JobBar extends HBox {
    private static final double LEAST_BAR = 100;

    private final Label what = new Label();
    private final ProgressBar bar = new ProgressBar(0);

    public JobBar(Job job) {
        getStyleClass().addAll("row", "job-bar");
        what.textProperty().bind(job.what());
        bar.accessibleTextProperty().bind(job.what());
        // An indeterminate bar animates for ever, even unseen.
        bar.progressProperty()
                .bind(Bindings.when(job.running()).then(job.progress()).otherwise(0.0));
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setMinWidth(LEAST_BAR);
        setHgrow(bar, Priority.ALWAYS);
        getChildren()
                .addAll(
                        what,
                        bar,
                        Controls.button("cancel", Messages.of(JobBar.class).get("cancel"), job::cancel));
        Controls.showWhen(this, job.running());
    }

    /** Adds a label after the bar. Where room is short it is cut, and the job's name stays whole. */
    public JobBar withDetail(Label detail) {
        what.setMinWidth(USE_PREF_SIZE);
        detail.setMinWidth(0);
        getChildren().add(getChildren().indexOf(bar) + 1, detail);
        return this;
    }
}
