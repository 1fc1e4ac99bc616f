package swlab.shell.ui.bench;

import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchProgress;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Benchmark;
import swlab.feature.bench.Reports;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;

/** Runs the model's plan as a job, and hands it each row as it comes. */
final class Runner {
    private static final Messages TEXT = Messages.of(Runner.class);

    private final App app;
    private final BenchModel model;
    private final Job job;
    private final StringProperty step = new SimpleStringProperty("");
    private @Nullable Benchmark current;
    private BenchResults before;

    Runner(App app, BenchModel model) {
        this.app = app;
        this.model = model;
        this.job = new Job(app);
        this.before = model.results();
        // An interrupt does not wake a thread that reads from a pipe; ending the child does.
        job.running().addListener((property, was, running) -> {
            if (!running && current != null) {
                current.cancel();
                current = null;
                model.restore(before);
            }
        });
    }

    Job job() {
        return job;
    }

    /** What the child is doing now. */
    ReadOnlyStringProperty step() {
        return step;
    }

    void start() {
        if (job.running().get()) {
            return;
        }
        Benchmark benchmark = new Benchmark(model.plan());
        current = benchmark;
        before = model.results();
        step.set("");
        job.start(
                TEXT.get("running"),
                share -> benchmark.run((progress, soFar) -> {
                    share.accept(progress.fraction());
                    Platform.runLater(() -> advance(benchmark, progress, soFar));
                }),
                this::finish);
    }

    /** Redraws only for a new row: painting competes with the child for the processor. */
    private void advance(Benchmark benchmark, BenchProgress progress, BenchResults soFar) {
        if (benchmark.equals(current)) {
            step.set(progress.describe());
            BenchResults shown = model.results();
            if (shown.rows().size() != soFar.rows().size() || shown.machine() == null) {
                model.keep(soFar);
            }
        }
    }

    private void finish(BenchResults results) {
        model.keep(results);
        if (!results.agrees()) {
            app.complain(new BadInput(Reports.check(results)));
        }
    }
}
